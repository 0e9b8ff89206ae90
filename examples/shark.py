# A solution to BOJ 21609 with one mistake, for `gridjudge check` to find.
BLACK, RAINBOW, EMPTY = -1, 0, -2
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def group_at(row, column):
    cells, seen = [(row, column)], {(row, column)}
    for r, c in cells:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen:
                if board[nr][nc] in (RAINBOW, board[row][column]):
                    cells.append((nr, nc))
                    seen.add((nr, nc))
    colored = [(r, c) for r, c in cells if board[r][c] != RAINBOW]
    return len(cells), len(cells) - len(colored), min(colored), cells


def fall():
    for c in range(n):
        floor = n - 1
        for r in range(n - 1, 0, -1):
            if board[r][c] == BLACK:
                floor = r - 1
            elif board[r][c] != EMPTY:
                board[r][c], board[floor][c] = EMPTY, board[r][c]
                floor -= 1


score = 0
while True:
    groups = [group_at(r, c) for r in range(n) for c in range(n) if board[r][c] > 0]
    if not groups or max(groups)[0] < 2:
        break
    size, _, _, cells = max(groups)
    for r, c in cells:
        board[r][c] = EMPTY
    score += size * size
    fall()
    board = [list(row) for row in zip(*board)][::-1]
    fall()
print(score)
