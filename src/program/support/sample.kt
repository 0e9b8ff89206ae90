fun main() = println(2 * readLine()!!.toInt())
