// expect: accepted
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const a = lines.slice(1).map((line) => line.split(" ").map(Number));
const at = (r, c) => (r >= 0 && r < n && c >= 0 && c < m ? a[r][c] : -9999);
let best = 0;
for (let r = 0; r < n; r++) {
  for (let c = 0; c < m; c++) {
    for (const [y, x] of [[0, 1], [1, 0]]) {
      // A domino and the best two of its six neighbours.
      const around = [at(r - y, c - x), at(r + 2 * y, c + 2 * x)];
      for (const s of [-1, 1]) around.push(at(r + s * x, c + s * y), at(r + y + s * x, c + x + s * y));
      around.sort((p, q) => q - p);
      best = Math.max(best, at(r, c) + at(r + y, c + x) + around[0] + around[1]);
    }
  }
}
console.log(best);
