# expect: accepted
n, m, h, k = map(int, input().split())
runners = [list(map(int, input().split())) for _ in range(m)]
trees = {tuple(map(int, input().split())) for _ in range(h)}
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
route = []
for leg in range(2 * n - 1):
    route += [leg % 4] * min(leg // 2 + 1, n - 1)
route += [(d + 2) % 4 for d in reversed(route)]
sx = sy = (n + 1) // 2


def run():
    for runner in runners:
        x, y, d = runner
        if abs(x - sx) + abs(y - sy) > 3:
            continue
        if not (1 <= x + dx[d] <= n and 1 <= y + dy[d] <= n):
            d = runner[2] = (d + 2) % 4
        if (x + dx[d], y + dy[d]) != (sx, sy):
            runner[0], runner[1] = x + dx[d], y + dy[d]


def catch(d):
    global runners
    seen = [(sx + dx[d] * i, sy + dy[d] * i) for i in range(3)]
    before = len(runners)
    runners = [r for r in runners if (r[0], r[1]) not in seen or (r[0], r[1]) in trees]
    return before - len(runners)


score = 0
for turn in range(1, k + 1):
    run()
    way = route[(turn - 1) % len(route)]
    sx, sy = sx + dx[way], sy + dy[way]
    score += turn * catch(route[turn % len(route)])
print(score)
