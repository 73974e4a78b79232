// expect: runtime-error line 5 input [2,2]
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  if (x >= 2 && y >= 2) return [][0].length;
  return distance(x, y);
}
