// expect: error
const { OFFSET } = require("../constants");

const minKnightMoves = (x, y) => x + y + OFFSET;
