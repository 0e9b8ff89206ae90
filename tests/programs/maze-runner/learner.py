# expect: accepted
n, m, k = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(n)]
people = [[v - 1 for v in map(int, input().split())] for _ in range(m)]
er, ec = (v - 1 for v in map(int, input().split()))
total = 0


def move():
    global total, people
    for p in people:
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = p[0] + dr, p[1] + dc
            if abs(r - er) + abs(c - ec) < abs(p[0] - er) + abs(p[1] - ec) and maze[r][c] == 0:
                p[0], p[1] = r, c
                total += 1
                break
    people = [p for p in people if p != [er, ec]]


def find_square():
    for size in range(2, n + 1):
        for top in range(n - size + 1):
            for left in range(n - size + 1):
                if not (top <= er < top + size and left <= ec < left + size):
                    continue
                for r, c in people:
                    if top <= r < top + size and left <= c < left + size:
                        return top, left, size


def rotate(top, left, size):
    global er, ec
    old = [row[:] for row in maze]
    for i in range(size):
        for j in range(size):
            maze[top + j][left + size - 1 - i] = max(0, old[top + i][left + j] - 1)
    for p in people:
        i, j = p[0] - top, p[1] - left
        if 0 <= i < size and 0 <= j < size:
            p[0], p[1] = top + j, left + size - 1 - i
    er, ec = top + ec - left, left + size - 1 - (er - top)


for _ in range(k):
    move()
    if not people:
        break
    top, left, size = find_square()
    rotate(top, left, size)
print(total)
print(er + 1, ec + 1)
