# expect: accepted
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]


def at(r, c):
    return a[r][c] if 0 <= r < n and 0 <= c < m else -9999


best = 0
for r in range(n):
    for c in range(m):
        for y, x in ((0, 1), (1, 0)):
            domino = at(r, c) + at(r + y, c + x)
            if domino + 2000 <= best:
                continue
            around = sorted([at(r - y, c - x), at(r + 2 * y, c + 2 * x), at(r + x, c + y),
                             at(r - x, c - y), at(r + 1, c + 1), at(r + y - x, c + x - y)])
            best = max(best, domino + around[5] + around[4])
print(best)
