# expect: accepted
n, m, p, C, D = map(int, input().split())
rr, rc = map(int, input().split())
board = [[0] * (n + 1) for _ in range(n + 1)]
pos = [None] * (p + 1)
for _ in range(p):
    i, r, c = map(int, input().split())
    pos[i] = (r, c)
    board[r][c] = i
score, wake, alive = [0] * (p + 1), [0] * (p + 1), [False] + [True] * p


def inside(r, c):
    return 1 <= r <= n and 1 <= c <= n


def dist(r, c):
    return (r - rr) ** 2 + (c - rc) ** 2


def hit(i, dr, dc, power, turn):
    score[i] += power
    wake[i] = turn + 2
    board[pos[i][0]][pos[i][1]] = 0
    r, c = rr + dr * power, rc + dc * power
    while i:
        if not inside(r, c):
            alive[i] = False
            break
        pos[i] = (r, c)
        board[r][c], i = i, board[r][c]
        r, c = r + dr, c + dc


def move_rudolph(turn):
    global rr, rc
    targets = [pos[i] for i in range(1, p + 1) if alive[i]]
    r, c = min(targets, key=lambda at: (dist(*at), -at[0], -at[1]))
    dr, dc = (r > rr) - (r < rr), (c > rc) - (c < rc)
    rr, rc = rr + dr, rc + dc
    if board[rr][rc]:
        hit(board[rr][rc], dr, dc, C, turn)


def move_santa(i, turn):
    r, c = pos[i]
    best, way = dist(r, c), None
    for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
        if inside(r + dr, c + dc) and not board[r + dr][c + dc] and dist(r + dr, c + dc) < best:
            best, way = dist(r + dr, c + dc), (dr, dc)
    if way is None:
        return
    if best == 0:
        hit(i, -way[0], -way[1], D, turn)
    else:
        board[r][c] = 0
        pos[i] = (r + way[0], c + way[1])
        board[r + way[0]][c + way[1]] = i


for turn in range(1, m + 1):
    if not any(alive):
        break
    move_rudolph(turn)
    for i in range(1, p + 1):
        if alive[i] and wake[i] <= turn:
            move_santa(i, turn)
    for i in range(1, p + 1):
        score[i] += alive[i]
print(*score[1:])
