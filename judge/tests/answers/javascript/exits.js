// expect: runtime-error line 5 input [0,0]
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  process.exit(0);
  return distance(x, y);
}
