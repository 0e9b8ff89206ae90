# expect: accepted
size, n, q = map(int, input().split())
board = [[2] * (size + 2)]
board += [[2] + list(map(int, input().split())) + [2] for _ in range(size)]
board += [[2] * (size + 2)]
knights = {i: list(map(int, input().split())) for i in range(1, n + 1)}
full = {i: knight[4] for i, knight in knights.items()}
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]


def count(r, c, h, w, kind):
    return sum(row[c:c + w].count(kind) for row in board[r:r + h])


def gather(first, d):
    group = [first]
    for i in group:
        r, c, h, w, _ = knights[i]
        r, c = r + dr[d], c + dc[d]
        if count(r, c, h, w, 2):
            return []
        for j, (r2, c2, h2, w2, _) in knights.items():
            if j not in group and r < r2 + h2 and r2 < r + h and c < c2 + w2 and c2 < c + w:
                group.append(j)
    return group


for _ in range(q):
    first, d = map(int, input().split())
    if first not in knights:
        continue
    group = gather(first, d)
    for i in group:
        knights[i][0] += dr[d]
        knights[i][1] += dc[d]
    for i in group[1:]:
        knights[i][4] -= count(*knights[i][:4], 1)
        if knights[i][4] <= 0:
            del knights[i]
print(sum(full[i] - knight[4] for i, knight in knights.items()))
