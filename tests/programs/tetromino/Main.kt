// expect: accepted
fun main() {
    val reader = System.`in`.bufferedReader()
    val (n, m) = reader.readLine().trim().split(" ").map { it.toInt() }
    val paper = List(n) { reader.readLine().trim().split(" ").map { it.toInt() }.toIntArray() }
    fun at(r: Int, c: Int) = if (r in 0 until n && c in 0 until m) paper[r][c] else -9999
    var best = 0
    for (r in 0 until n) for (c in 0 until m) for (y in 0..1) {
        val x = 1 - y
        val around = intArrayOf(
            at(r - y, c - x), at(r + 2 * y, c + 2 * x), at(r + x, c + y),
            at(r - x, c - y), at(r + 1, c + 1), at(r + y - x, c + x - y),
        )
        around.sort()
        best = maxOf(best, at(r, c) + at(r + y, c + x) + around[5] + around[4])
    }
    println(best)
}
