# expect: accepted
# Classes; the rotation and the fall after it are one pass; -2 is an empty cell.
from collections import deque


class Group:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.cells = [(row, col)]
        self.rainbow = 0

    def key(self):
        return len(self.cells), self.rainbow, self.row, self.col


class Game:
    def __init__(self, n, grid):
        self.n = n
        self.grid = grid
        self.score = 0

    def spread(self, row, col, mark):
        color = self.grid[row][col]
        group = Group(row, col)
        mark[row][col] = color
        queue = deque(group.cells)
        while queue:
            r, c = queue.popleft()
            for nr, nc in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if min(nr, nc) < 0 or max(nr, nc) >= self.n:
                    continue
                if mark[nr][nc] == color or self.grid[nr][nc] not in (0, color):
                    continue
                if self.grid[nr][nc] == 0:
                    group.rainbow += 1
                mark[nr][nc] = color
                group.cells.append((nr, nc))
                queue.append((nr, nc))
        return group

    def biggest(self):
        mark = [[0] * self.n for _ in range(self.n)]
        groups = []
        for i in range(self.n):
            for j in range(self.n):
                if self.grid[i][j] > 0 and mark[i][j] == 0:
                    groups.append(self.spread(i, j, mark))
        return max(groups, key=Group.key, default=None)

    def erase(self, group):
        for r, c in group.cells:
            self.grid[r][c] = -2
        self.score += len(group.cells) ** 2

    def fall(self):
        for c in range(self.n):
            gap = 0
            for r in reversed(range(self.n)):
                if self.grid[r][c] == -2:
                    gap += 1
                elif self.grid[r][c] == -1:
                    gap = 0
                elif gap > 0:
                    self.grid[r + gap][c] = self.grid[r][c]
                    self.grid[r][c] = -2

    def turn_and_fall(self):
        # 회전하면 i행이 i열이 되고, 왼쪽이 바닥이 된다
        turned = [[-2] * self.n for _ in range(self.n)]
        for i in range(self.n):
            floor = self.n - 1
            for j in range(self.n):
                if self.grid[i][j] == -2:
                    continue
                if self.grid[i][j] == -1:
                    floor = self.n - 1 - j
                turned[floor][i] = self.grid[i][j]
                floor -= 1
        self.grid = turned


def main():
    n, m = map(int, input().split())
    game = Game(n, [list(map(int, input().split())) for _ in range(n)])
    while True:
        group = game.biggest()
        if group is None or len(group.cells) < 2:
            break
        game.erase(group)
        game.fall()
        game.turn_and_fall()
    print(game.score)


if __name__ == "__main__":
    main()
