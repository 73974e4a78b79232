// expect: accepted entries 3
const { distance } = require("./lib/knight.js");

exports.minKnightMoves_1 = (x, y) => distance(x, y);
module.exports.min_knight_moves_2 = function (x, y) {
  return distance(y, x);
};
class Solution {
  static minKnightMoves(x, y) {
    return this.#solve(x, y);
  }
  static #solve = distance;
}
