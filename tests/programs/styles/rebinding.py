# expect: accepted
# Every step returns a new board, and None is an empty cell.
import sys
from collections import deque

input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(arr, sx, sy, visited):
    color = arr[sx][sy]
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    blocks = [(sx, sy)]
    rainbows = []
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < N and 0 <= ny < N and not visited[nx][ny]:
                if arr[nx][ny] == color:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    blocks.append((nx, ny))
                elif arr[nx][ny] == 0:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    rainbows.append((nx, ny))
    # 무지개 블록은 다른 그룹에도 들어갈 수 있다
    for x, y in rainbows:
        visited[x][y] = False
    return [len(blocks) + len(rainbows), len(rainbows), sx, sy, blocks + rainbows]


def find_groups(arr):
    visited = [[False] * N for _ in range(N)]
    groups = []
    for i in range(N):
        for j in range(N):
            if arr[i][j] is not None and arr[i][j] > 0 and not visited[i][j]:
                group = bfs(arr, i, j, visited)
                if group[0] >= 2:
                    groups.append(group)
    groups.sort(reverse=True)
    return groups


def remove(arr, cells):
    new_arr = [line[:] for line in arr]
    for x, y in cells:
        new_arr[x][y] = None
    return new_arr


def gravity(arr):
    new_arr = [[None] * N for _ in range(N)]
    for j in range(N):
        bottom = N - 1
        for i in range(N - 1, -1, -1):
            if arr[i][j] == -1:
                new_arr[i][j] = -1
                bottom = i - 1
            elif arr[i][j] is not None:
                new_arr[bottom][j] = arr[i][j]
                bottom -= 1
    return new_arr


def rotate(arr):
    return list(map(list, zip(*arr)))[::-1]


N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
score = 0
while True:
    groups = find_groups(board)
    if len(groups) == 0:
        break
    score += groups[0][0] ** 2
    board = remove(board, groups[0][4])
    board = gravity(board)
    board = rotate(board)
    board = gravity(board)
print(score)
