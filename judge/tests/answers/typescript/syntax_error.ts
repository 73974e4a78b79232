// expect: compile-error line 4
function minKnightMoves(x: number, y: number): number {
  const far: number = Math.abs(x);
  const near: number = Math.abs(y;
  return far + near;
}
