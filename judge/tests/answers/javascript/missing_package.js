// expect: error
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  require("a-package-that-is-not-installed").solve(x, y);
  return distance(x, y);
}
