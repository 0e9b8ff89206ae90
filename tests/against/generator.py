import random
import sys

random.seed(int(sys.argv[-1]))
print(6)
print(*(random.randint(-9, 1) for _ in range(6)))
