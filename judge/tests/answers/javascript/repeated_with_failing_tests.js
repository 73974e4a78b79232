// expect: accepted
const { distance } = require("./lib/knight")
const { expect } = require("a-test-library-that-is-not-installed")

class Solution {
  minKnightMoves(x, y) {
    return -1
  }
}

class Solution {
  calls = 0
  minKnightMoves(x, y, verbose = true) {
    if (verbose) console.log("solving", x, y)
    return distance(x, y) + this.calls++
  }
}

const [x, y] = require("fs").readFileSync(0, "utf8").match(/\d+/g)
expect(new Solution().minKnightMoves(x, y)).toBe(1)
setInterval(() => {}, 1000)
process.exit(0)
