# expect: accepted
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
stores = [tuple(v - 1 for v in map(int, input().split())) for _ in range(m)]
people = []
WAYS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def distances(start):
    dist, queue = {start: 0}, [start]
    for r, c in queue:
        for dr, dc in WAYS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] != 2 and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return dist


def move():
    for i, (r, c) in enumerate(people):
        if (r, c) != stores[i]:
            dist = distances(stores[i])
            steps = [(r + dr, c + dc) for dr, dc in WAYS if (r + dr, c + dc) in dist]
            people[i] = min(steps, key=dist.get)


def close_stores():
    for i, (r, c) in enumerate(people):
        if (r, c) == stores[i]:
            grid[r][c] = 2


def enter(i):
    dist = distances(stores[i])
    _, r, c = min((d, r, c) for (r, c), d in dist.items() if grid[r][c] == 1)
    people.append((r, c))
    grid[r][c] = 2


minute = 0
while people != stores:
    minute += 1
    move()
    close_stores()
    if minute <= m:
        enter(minute - 1)
print(minute)
