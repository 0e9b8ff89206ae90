# expect: accepted
n, m = map(int, input().split())
mr, mc, er, ec = map(int, input().split())
numbers = list(map(int, input().split()))
warriors = [(numbers[i], numbers[i + 1]) for i in range(0, 2 * m, 2)]
road = [list(map(int, input().split())) for _ in range(n)]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

dist, queue = {(er, ec): 0}, [(er, ec)]
for r, c in queue:
    for dr, dc in WAYS:
        if 0 <= r + dr < n and 0 <= c + dc < n and not road[r + dr][c + dc] and (r + dr, c + dc) not in dist:
            dist[r + dr, c + dc] = dist[r, c] + 1
            queue.append((r + dr, c + dc))


def sight(dr, dc):
    taken, lit, dark = set(warriors), set(), set()
    for a in range(1, n if warriors else 0):
        casting = set()
        for b in range(-a, a + 1):
            at = (mr + dr * a + dc * b, mc + dc * a + dr * b)
            if b not in dark:
                lit.add(at)
            if b in dark or at in taken:
                casting.add(b)
                casting.add(b + (b > 0) - (b < 0))
        dark = casting
    return lit


def walk(lit):
    steps = 0
    for i, (r, c) in enumerate(warriors):
        if (r, c) in lit:
            continue
        for ways in (WAYS, WAYS[2:] + WAYS[:2]):
            for dr, dc in ways:
                if abs(r + dr - mr) + abs(c + dc - mc) < abs(r - mr) + abs(c - mc) and (r + dr, c + dc) not in lit:
                    r, c, steps = r + dr, c + dc, steps + 1
                    break
        warriors[i] = (r, c)
    return steps


if (mr, mc) not in dist:
    print(-1)
while (mr, mc) in dist:
    mr, mc = next((mr + dr, mc + dc) for dr, dc in WAYS if dist.get((mr + dr, mc + dc)) == dist[mr, mc] - 1)
    if (mr, mc) == (er, ec):
        print(0)
        break
    warriors = [at for at in warriors if at != (mr, mc)]
    lit = max((sight(dr, dc) for dr, dc in WAYS), key=lambda lit: sum(at in lit for at in warriors))
    stones = sum(at in lit for at in warriors)
    steps = walk(lit)
    attackers = warriors.count((mr, mc))
    warriors = [at for at in warriors if at != (mr, mc)]
    print(steps, stones, attackers)
