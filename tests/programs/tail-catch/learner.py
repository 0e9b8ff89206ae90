# expect: accepted
n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def sides(r, c):
    near = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
    return [(a, b) for a, b in near if 0 <= a < n and 0 <= b < n and grid[a][b]]


def read_team(r, c):
    team = [(r, c)] + [(a, b) for a, b in sides(r, c) if grid[a][b] == 2]
    while grid[team[-1][0]][team[-1][1]] != 3:
        team += [at for at in sides(*team[-1]) if at != team[-2]]
    return team


def paint(team):
    for r, c in team:
        grid[r][c] = 2
    grid[team[0][0]][team[0][1]] = 1
    grid[team[-1][0]][team[-1][1]] = 3


def move(team):
    r, c = team.pop()
    grid[r][c] = 4
    team[:0] = [at for at in sides(*team[0]) if at != team[1]]
    paint(team)


def throw(turn):
    side, i = divmod(turn % (4 * n), n)
    for j in range(n):
        at = [(i, j), (n - 1 - j, i), (n - 1 - i, n - 1 - j), (j, n - 1 - i)][side]
        for team in teams:
            if at in team:
                place = team.index(at) + 1
                team.reverse()
                paint(team)
                return place * place
    return 0


teams = [read_team(r, c) for r in range(n) for c in range(n) if grid[r][c] == 1]
score = 0
for turn in range(k):
    for team in teams:
        move(team)
    score += throw(turn)
print(score)
