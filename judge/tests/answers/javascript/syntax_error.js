// expect: compile-error line 5
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  if (x === 0 return 0;
  return distance(x, y);
}
