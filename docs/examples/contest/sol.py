n = int(input())
best = ending = 0
for x in map(int, input().split()):
    ending = max(x, ending + x)
    best = max(best, ending)
print(best)
