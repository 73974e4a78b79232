// expect: wrong-answer input [1,0]
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  if (x === 1) return NaN;
  return distance(x, y);
}
