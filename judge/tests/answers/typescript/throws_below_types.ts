// expect: runtime-error line 15 input [0,0]
interface Table {
  rows: number[][];
}

enum Side {
  Left,
  Right,
}

function minKnightMoves(
  x: number,
  y: number,
): number {
  return ({ rows: [] } as Table).rows[x + Side.Left][y];
}
