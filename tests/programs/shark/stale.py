# expect: wrong-answer
# A solution to 21609 with one common mistake, for `gridjudge check` to find.
import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def bfs(x, y, visited):
    color = board[x][y]
    queue, blocks, rainbows = deque([(x, y)]), [(x, y)], []
    visited[x][y] = True
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny] and board[nx][ny] in (0, color):
                visited[nx][ny] = True
                queue.append((nx, ny))
                (blocks if board[nx][ny] else rainbows).append((nx, ny))
    return [len(blocks) + len(rainbows), len(rainbows), blocks + rainbows]


def gravity():
    for x in range(n - 2, -1, -1):
        for y in range(n):
            r = x
            while board[r][y] > -1 and r + 1 < n and board[r + 1][y] == -2:
                board[r + 1][y], board[r][y] = board[r][y], -2
                r += 1


score = 0
while True:
    visited = [[False] * n for _ in range(n)]
    groups = [bfs(x, y, visited) for x in range(n) for y in range(n) if board[x][y] > 0 and not visited[x][y]]
    groups = sorted((group for group in groups if group[0] >= 2), reverse=True)
    if not groups:
        break
    for x, y in groups[0][2]:
        board[x][y] = -2
    score += groups[0][0] ** 2
    gravity()
    board = [list(row) for row in zip(*board)][::-1]
    gravity()
print(score)
