// expect: runtime-error input [0,0]
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  if (x === 0 && y === 0) return 1 + minKnightMoves(x, y);
  return distance(x, y);
}
