// expect: accepted
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, paper) = (numbers[0], numbers[1], &numbers[2..]);
    // Four cells of a 4x4 box are a tetromino when at least three pairs of them touch.
    let touching = |mask: u32| (mask & mask >> 4).count_ones() + (mask & mask >> 1 & 0x7777).count_ones();
    let mut best = 0;
    for mask in (0..1u32 << 16).filter(|&k| k.count_ones() == 4 && touching(k) >= 3 && k & 0xf != 0 && k & 0x1111 != 0) {
        let cells: Vec<_> = (0..16).filter(|bit| mask >> bit & 1 == 1).map(|bit| (bit / 4, bit % 4)).collect();
        for r in 0..n {
            for c in 0..m {
                if cells.iter().all(|&(y, x)| r + y < n && c + x < m) {
                    best = best.max(cells.iter().map(|&(y, x)| paper[(r + y) * m + c + x]).sum());
                }
            }
        }
    }
    println!("{best}");
}
