# expect: time-limit
# Right, but it goes over the whole board after every search, even for a lone country.
n, low, high = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]

days = 0
while True:
    label = [[0] * n for _ in range(n)]
    count = 0
    for x in range(n):
        for y in range(n):
            if label[x][y]:
                continue
            count += 1
            label[x][y] = count
            union = [(x, y)]
            for r, c in union:
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= nr < n and 0 <= nc < n and not label[nr][nc]:
                        if low <= abs(board[r][c] - board[nr][nc]) <= high:
                            label[nr][nc] = count
                            union.append((nr, nc))
            mean = sum(board[r][c] for r, c in union) // len(union)
            for i in range(n):
                for j in range(n):
                    if label[i][j] == count:
                        board[i][j] = mean
    if count == n * n:
        break
    days += 1
print(days)
