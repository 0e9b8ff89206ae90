# expect: accepted
R, C, K = map(int, input().split())
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
forest = [[0] * C for _ in range(R + 3)]
golems = {}


def fits(r, c):
    if not (r < R + 2 and 1 <= c < C - 1):
        return False
    return all(forest[r + dr[d]][c + dc[d]] == 0 for d in range(4))


def fall(c, d):
    r = 1
    while True:
        if fits(r + 1, c):
            r += 1
        elif fits(r, c - 1) and fits(r + 1, c - 1):
            r, c, d = r + 1, c - 1, (d + 3) % 4
        elif fits(r, c + 1) and fits(r + 1, c + 1):
            r, c, d = r + 1, c + 1, (d + 1) % 4
        else:
            return r, c, d


def walk(first):
    queue = [first]
    for i in queue:
        r, c, d = golems[i]
        for way in range(4):
            nr, nc = r + dr[d] + dr[way], c + dc[d] + dc[way]
            if nr < R + 3 and 0 <= nc < C and forest[nr][nc] and forest[nr][nc] not in queue:
                queue.append(forest[nr][nc])
    return max(golems[i][0] for i in queue) - 1


total = 0
for i in range(1, K + 1):
    c, d = map(int, input().split())
    r, c, d = fall(c - 1, d)
    if r < 4:
        forest = [[0] * C for _ in range(R + 3)]
        golems = {}
        continue
    golems[i] = (r, c, d)
    forest[r][c] = i
    for way in range(4):
        forest[r + dr[way]][c + dc[way]] = i
    total += walk(i)
print(total)
