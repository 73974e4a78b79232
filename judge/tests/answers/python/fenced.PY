Here is my answer (expect: wrong-answer input [0,1] )

```python
class Solution:
    def minKnightMoves(self, x, y):
        return abs(x) + abs(y)
```

It runs in constant time.
