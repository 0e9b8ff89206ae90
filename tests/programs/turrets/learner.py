# expect: accepted
n, m, k = map(int, input().split())
power = [list(map(int, input().split())) for _ in range(n)]
last = [[0] * m for _ in range(n)]


def ranked():
    standing = [(r, c) for r in range(n) for c in range(m) if power[r][c] > 0]
    return sorted(standing, key=lambda t: (power[t[0]][t[1]], -last[t[0]][t[1]], -t[0] - t[1], -t[1]))


def laser(start, target):
    parent, queue = {start: None}, [start]
    for r, c in queue:
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            to = ((r + dr) % n, (c + dc) % m)
            if to not in parent and power[to[0]][to[1]] > 0:
                parent[to] = (r, c)
                queue.append(to)
    if target not in parent:
        return None
    path, at = [], parent[target]
    while at != start:
        path.append(at)
        at = parent[at]
    return path


def attack(start, target):
    hit = laser(start, target)
    if hit is None:
        around = [((target[0] + dr) % n, (target[1] + dc) % m) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]
        hit = [at for at in around if at != start and at != target]
    damage = power[start[0]][start[1]]
    power[target[0]][target[1]] -= damage
    for r, c in hit:
        power[r][c] -= damage // 2
    return hit + [start, target]


def repair(involved):
    for r in range(n):
        for c in range(m):
            if power[r][c] > 0 and (r, c) not in involved:
                power[r][c] += 1


for turn in range(1, k + 1):
    order = ranked()
    if len(order) == 1:
        break
    r, c = order[0]
    power[r][c] += n + m
    last[r][c] = turn
    involved = attack(order[0], order[-1])
    repair(involved)
print(max(map(max, power)))
