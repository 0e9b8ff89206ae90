# expect: accepted
n, m, k, term = map(int, input().split())
trees = [list(map(int, input().split())) for _ in range(n)]
poison = [[0] * n for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]


def sides(r, c):
    return [(a, b) for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= a < n and 0 <= b < n]


def grow():
    for r, c in cells:
        if trees[r][c] > 0:
            trees[r][c] += sum(trees[a][b] > 0 for a, b in sides(r, c))


def seed(year):
    old = [row[:] for row in trees]
    for r, c in cells:
        if old[r][c] > 0:
            free = [(a, b) for a, b in sides(r, c) if old[a][b] == 0 and poison[a][b] < year]
            for a, b in free:
                trees[a][b] += old[r][c] // len(free)


def covered(r, c):
    found = [(r, c)]
    for dr, dc in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        for step in range(1, k + 1):
            a, b = r + dr * step, c + dc * step
            if not (0 <= a < n and 0 <= b < n) or trees[a][b] < 0:
                break
            found.append((a, b))
            if trees[a][b] == 0:
                break
    return found


def spray(year):
    best, where = 0, []
    for r, c in cells:
        if trees[r][c] > 0:
            found = covered(r, c)
            killed = sum(trees[a][b] for a, b in found)
            if killed > best:
                best, where = killed, found
    for a, b in where:
        trees[a][b] = 0
        poison[a][b] = year + term
    return best


total = 0
for year in range(1, m + 1):
    grow()
    seed(year)
    total += spray(year)
print(total)
