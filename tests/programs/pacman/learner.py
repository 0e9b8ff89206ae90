# expect: accepted
from itertools import product

m, t = map(int, input().split())
pr, pc = (v - 1 for v in map(int, input().split()))
monsters = [[[0] * 8 for _ in range(4)] for _ in range(4)]
for _ in range(m):
    r, c, d = map(int, input().split())
    monsters[r - 1][c - 1][d - 1] += 1
corpse = [[0] * 4 for _ in range(4)]
dr, dc = [-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]
every = list(product(range(4), range(4), range(8)))


def move_monsters(turn):
    new = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    for r, c, d in every:
        for i in range(8):
            nd = (d + i) % 8
            nr, nc = r + dr[nd], c + dc[nd]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (pr, pc) and corpse[nr][nc] < turn:
                new[nr][nc][nd] += monsters[r][c][d]
                break
        else:
            new[r][c][d] += monsters[r][c][d]
    return new


def best_route():
    best, chosen = -1, None
    for ways in product((0, 2, 4, 6), repeat=3):
        r, c, route = pr, pc, []
        for d in ways:
            r, c = r + dr[d], c + dc[d]
            route.append((r, c))
        if all(0 <= r < 4 and 0 <= c < 4 for r, c in route):
            eaten = sum(sum(monsters[r][c]) for r, c in set(route))
            if eaten > best:
                best, chosen = eaten, route
    return chosen


for turn in range(1, t + 1):
    eggs = monsters
    monsters = move_monsters(turn)
    for pr, pc in best_route():
        if sum(monsters[pr][pc]):
            corpse[pr][pc] = turn + 2
            monsters[pr][pc] = [0] * 8
    for r, c, d in every:
        monsters[r][c][d] += eggs[r][c][d]
print(sum(monsters[r][c][d] for r, c, d in every))
