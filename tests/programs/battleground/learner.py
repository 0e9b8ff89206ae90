# expect: accepted
n, m, k = map(int, input().split())
guns = [[[v] if v else [] for v in map(int, input().split())] for _ in range(n)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]


class Player:
    def __init__(self, x, y, d, s):
        self.x, self.y, self.d, self.s = x - 1, y - 1, d, s
        self.gun = self.points = 0


players = [Player(*map(int, input().split())) for _ in range(m)]


def other(p, x, y):
    for q in players:
        if q is not p and (q.x, q.y) == (x, y):
            return q


def inside(x, y):
    return 0 <= x < n and 0 <= y < n


def rearm(p):
    pile = guns[p.x][p.y]
    if p.gun:
        pile.append(p.gun)
    pile.sort()
    p.gun = pile.pop() if pile else 0


def step(p):
    if not inside(p.x + dx[p.d], p.y + dy[p.d]):
        p.d = (p.d + 2) % 4
    p.x, p.y = p.x + dx[p.d], p.y + dy[p.d]


def flee(p):
    if p.gun:
        guns[p.x][p.y].append(p.gun)
    p.gun = 0
    while not inside(p.x + dx[p.d], p.y + dy[p.d]) or other(p, p.x + dx[p.d], p.y + dy[p.d]):
        p.d = (p.d + 1) % 4
    p.x, p.y = p.x + dx[p.d], p.y + dy[p.d]


for _ in range(k):
    for p in players:
        step(p)
        q = other(p, p.x, p.y)
        if q is None:
            rearm(p)
            continue
        winner, loser = (p, q) if (p.s + p.gun, p.s) > (q.s + q.gun, q.s) else (q, p)
        winner.points += winner.s + winner.gun - loser.s - loser.gun
        flee(loser)
        rearm(loser)
        rearm(winner)
print(*(p.points for p in players))
