// expect: accepted
const { distance } = require("./lib/knight");

{
  const minKnightMoves = (x, y) => -1;
}

(() => {
  const minKnightMoves = (x, y) => distance(x, y);
  if (minKnightMoves(2, 1) !== 7) throw new Error("a mistaken test");
})();
