function minKnightMoves(x, y) {
    const high = Math.max(Math.abs(x), Math.abs(y)), low = Math.min(Math.abs(x), Math.abs(y));
    if (high === 1 && low === 0) return 3;
    if (high === 2 && low === 2) return 4;
    const moves = Math.ceil(Math.max(high / 2, (high + low) / 3));
    return moves + (moves + high + low) % 2;
}
