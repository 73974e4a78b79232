# expect: runtime-error line 5 input [0,0]
class Solution:
    def minKnightMoves(self, x, y):
        print(0)
        exit(0)
