# expect: accepted
n, m, f = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(n)]
east, west, south, north, top = [[list(map(int, input().split())) for _ in range(m)] for _ in range(5)]
R, C = min((r, c) for r in range(n) for c in range(n) if floor[r][c] == 3)

# Each cell is the point at its centre, in half cells. Neighbours are 2 apart, along a face or round an edge.
cells = {(2 * r + 1, 2 * c + 1, 0): floor[r][c] for r in range(n) for c in range(n)}
for i in range(m):
    for j in range(m):
        z = 2 * (m - i) - 1
        cells[2 * (R + i) + 1, 2 * (C + j) + 1, 2 * m] = top[i][j]
        cells[2 * (R + m), 2 * (C + j) + 1, z] = south[i][j]
        cells[2 * R, 2 * (C + m - j) - 1, z] = north[i][j]
        cells[2 * (R + m - j) - 1, 2 * (C + m), z] = east[i][j]
        cells[2 * (R + j) + 1, 2 * C, z] = west[i][j]

closes = {}
for _ in range(f):
    r, c, d, v = map(int, input().split())
    turn = 0
    while 0 <= r < n and 0 <= c < n and floor[r][c] == 0:
        at = (2 * r + 1, 2 * c + 1, 0)
        closes[at] = min(closes.get(at, turn), turn)
        r, c, turn = r + (0, 0, 1, -1)[d], c + (1, -1, 0, 0)[d], turn + v

span = range(-2, 3)
steps = [(x, y, z) for x in span for y in span for z in span if abs(x) + abs(y) + abs(z) == 2]
queue = [at for at in cells if cells[at] == 2]
time = {queue[0]: 0}
answer = -1
for at in queue:
    if cells[at] == 4:
        answer = time[at]
        break
    for x, y, z in steps:
        to = (at[0] + x, at[1] + y, at[2] + z)
        if cells.get(to) in (0, 4) and to not in time and time[at] + 1 < closes.get(to, 10**9):
            time[to] = time[at] + 1
            queue.append(to)
print(answer)
