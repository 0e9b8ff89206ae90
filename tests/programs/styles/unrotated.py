# expect: accepted
# No functions and no rotation: gravity turns instead; 100 is an empty cell.
from collections import deque

N, M = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]

# 아래, 왼쪽, 위, 오른쪽
dr = [1, 0, -1, 0]
dc = [0, -1, 0, 1]

# order[d]: d번 돌린 격자를 읽는 순서
order = [[], [], [], []]
for i in range(N):
    for j in range(N):
        order[0].append((i, j))
        order[1].append((j, N - 1 - i))
        order[2].append((N - 1 - i, N - 1 - j))
        order[3].append((N - 1 - j, i))

down = 0
answer = 0
while True:
    # 1. 가장 큰 그룹 찾기
    visited = [[False] * N for _ in range(N)]
    best = []
    best_rainbow = 0
    for i, j in order[down]:
        if visited[i][j] or A[i][j] <= 0 or A[i][j] == 100:
            continue
        visited[i][j] = True
        q = deque([(i, j)])
        cells = []
        while q:
            r, c = q.popleft()
            cells.append((r, c))
            for d in range(4):
                nr = r + dr[d]
                nc = c + dc[d]
                if nr < 0 or nr >= N or nc < 0 or nc >= N:
                    continue
                if not visited[nr][nc] and (A[nr][nc] == 0 or A[nr][nc] == A[i][j]):
                    visited[nr][nc] = True
                    q.append((nr, nc))
        rainbow = 0
        for r, c in cells:
            if A[r][c] == 0:
                rainbow += 1
                visited[r][c] = False
        if len(cells) > len(best) or (len(cells) == len(best) and rainbow >= best_rainbow):
            best = cells
            best_rainbow = rainbow
    if len(best) < 2:
        break

    # 2. 제거
    for r, c in best:
        A[r][c] = 100
    answer += len(best) ** 2

    # 3. 중력, 방향을 바꿔서 한 번 더
    for step in range(2):
        down = (down + step) % 4
        for r, c in reversed(order[down]):
            if A[r][c] == -1 or A[r][c] == 100:
                continue
            while True:
                nr = r + dr[down]
                nc = c + dc[down]
                if not (0 <= nr < N and 0 <= nc < N) or A[nr][nc] != 100:
                    break
                A[nr][nc], A[r][c] = A[r][c], 100
                r, c = nr, nc

print(answer)
