# expect: accepted
from collections import deque

k, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(5)]
supply = deque(map(int, input().split()))


def rotated(grid, top, left):
    new = [row[:] for row in grid]
    for i in range(3):
        for j in range(3):
            new[top + j][left + 2 - i] = grid[top + i][left + j]
    return new


def relics(grid):
    seen, found = set(), []
    for start in ((r, c) for r in range(5) for c in range(5)):
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for r, c in group:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < 5 and 0 <= nc < 5 and (nr, nc) not in seen and grid[nr][nc] == grid[r][c]:
                    seen.add((nr, nc))
                    group.append((nr, nc))
        if len(group) >= 3:
            found += group
    return found


def best_rotation():
    best, chosen = 0, None
    for times in range(1, 4):
        for left in range(3):
            for top in range(3):
                grid = board
                for _ in range(times):
                    grid = rotated(grid, top, left)
                value = len(relics(grid))
                if value > best:
                    best, chosen = value, grid
    return chosen


def refill():
    for c in range(5):
        for r in range(4, -1, -1):
            if board[r][c] == 0:
                board[r][c] = supply.popleft()


scores = []
for _ in range(k):
    board = best_rotation()
    if board is None:
        break
    score = 0
    while True:
        cells = relics(board)
        if not cells:
            break
        for r, c in cells:
            board[r][c] = 0
        score += len(cells)
        refill()
    scores.append(score)
print(*scores)
