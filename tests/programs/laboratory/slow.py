# expect: time-limit
# Every set of three walls is tried in all six orders.
import copy
from collections import deque

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]


def safe():
    tmp = copy.deepcopy(lab)
    queue = deque((i, j) for i in range(n) for j in range(m) if tmp[i][j] == 2)
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < m and tmp[nr][nc] == 0:
                tmp[nr][nc] = 2
                queue.append((nr, nc))
    return sum(row.count(0) for row in tmp)


def build(walls):
    if walls == 3:
        return safe()
    best = 0
    for i in range(n):
        for j in range(m):
            if lab[i][j] == 0:
                lab[i][j] = 1
                best = max(best, build(walls + 1))
                lab[i][j] = 0
    return best


print(build(0))
