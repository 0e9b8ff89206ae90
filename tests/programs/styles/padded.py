# expect: accepted
# One board with a black border, changed in place; a recursive search; 6 is an empty cell.
import sys

sys.setrecursionlimit(10000)
EMPTY = 6

n, m = map(int, input().split())
arr = [[-1] * (n + 2)]
for _ in range(n):
    arr.append([-1] + list(map(int, input().split())) + [-1])
arr.append([-1] * (n + 2))


def dfs(r, c, color, group):
    group.add((r, c))
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        if (nr, nc) in group:
            continue
        if arr[nr][nc] == color or arr[nr][nc] == 0:
            dfs(nr, nc, color, group)


def find():
    seen = set()
    best = set()
    best_key = (0, 0, 0, 0)
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            if (r, c) in seen or not 1 <= arr[r][c] <= m:
                continue
            group = set()
            dfs(r, c, arr[r][c], group)
            seen |= group
            rainbow = 0
            for x, y in group:
                if arr[x][y] == 0:
                    rainbow += 1
            key = (len(group), rainbow, r, c)
            if key > best_key:
                best_key = key
                best = group
    return best


def gravity():
    for c in range(1, n + 1):
        for r in range(n - 1, 0, -1):
            if arr[r][c] == -1 or arr[r][c] == EMPTY:
                continue
            nr = r
            while arr[nr + 1][c] == EMPTY:
                arr[nr + 1][c] = arr[nr][c]
                arr[nr][c] = EMPTY
                nr += 1


def rotate():
    tmp = [line[:] for line in arr]
    for r in range(1, n + 1):
        for c in range(1, n + 1):
            arr[n + 1 - c][r] = tmp[r][c]


ans = 0
while True:
    target = find()
    if len(target) < 2:
        break
    # 블록 제거
    for r, c in target:
        arr[r][c] = EMPTY
    ans += len(target) * len(target)
    gravity()
    rotate()
    gravity()
print(ans)
