# expect: time-limit
# Tries every sequence of tilts, each on a deep copy of the board.
from copy import deepcopy

n, m = map(int, input().split())
start = [list(input().strip()) for _ in range(n)]


def tilt(board, dr, dc):
    fallen = ""
    for i in range(n)[:: dr and -dr or 1]:
        for j in range(m)[:: dc and -dc or 1]:
            marble = board[i][j]
            if marble in "RB":
                board[i][j] = "."
                r, c = i, j
                while board[r + dr][c + dc] == ".":
                    r, c = r + dr, c + dc
                if board[r + dr][c + dc] == "O":
                    fallen += marble
                else:
                    board[r][c] = marble
    return fallen


def search(board, count):
    best = 11
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        after = deepcopy(board)
        fallen = tilt(after, dr, dc)
        if fallen == "R":
            return count
        if not fallen and count < 10:
            best = min(best, search(after, count + 1))
    return best


best = search(start, 1)
print(best if best <= 10 else -1)
