var fillDots = function (letter, board) {
  for (const row of board) row.forEach((cell, i) => (row[i] = cell === "." ? letter : cell));
};
