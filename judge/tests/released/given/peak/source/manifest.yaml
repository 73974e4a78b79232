entry:
  title: peak
  params:
    heights: {type: array, items: {type: int}}
  call:
    python3: Solution().peak({heights})
judge: {type: exact}
oracle:
  python3:
    call: Checker().check(heights, {result})
    checker: |
      class Checker:
          def check(self, heights, result):
              return heights[result] == max(heights)
tests:
  - {name: tie, in: {heights: [8, 2, 8]}, out: 0}
  - {name: rising, in: {heights: [1, 4]}, out: 1}
  - {name: late, in: {heights: [3, 2, 1, 6]}, out: 3}
