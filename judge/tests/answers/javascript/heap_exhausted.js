// expect: memory-limit input [0,0]
const { distance } = require("./lib/knight");

function minKnightMoves(x, y) {
  for (const kept = []; x === 0 && y === 0 && kept.length < 2000; ) kept.push(new Array(1e5).fill(0.5));
  return distance(x, y);
}
