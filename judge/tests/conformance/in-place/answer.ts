function fillDots(letter: string, board: string[][]): void {
  for (const row of board) row.forEach((cell, i) => (row[i] = cell === "." ? letter : cell));
}
