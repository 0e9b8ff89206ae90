"""The largest sum of a run of numbers."""
n = int(input())
numbers = list(map(int, input().split()))
best = running = numbers[0]
for number in numbers[1:]:
    running = max(number, running + number)
    best = max(best, running)
print(best)
