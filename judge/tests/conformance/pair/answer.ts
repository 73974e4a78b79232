function encode(strs: string[]): string {
  return strs.map((word) => encodeURIComponent(word) + ",").join("");
}

function decode(s: string): string[] {
  return s.split(",").slice(0, -1).map(decodeURIComponent);
}
