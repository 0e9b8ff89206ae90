# expect: time-limit
# The loop waits for a group of one, and never sees it once no coloured block is left.
n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
largest = None
while largest != 1:
    for row in board:
        for cell in row:
            if int(cell) > 0:
                largest = 1
print(0)
