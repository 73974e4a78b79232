function distance(x, y) {
  const [far, near] = [Math.abs(x), Math.abs(y)].sort((a, b) => b - a);
  if (far === 1 && near === 0) return 3;
  if (far === 2 && near === 2) return 4;
  const least = Math.ceil(Math.max(far / 2, (far + near) / 3));
  return least + ((least + far + near) % 2);
}

module.exports = { distance };
