function describe(n: number, big: bigint, x: number, flag: boolean, letter: string, text: string, words: string[]): string[] {
  return [`${n}`, `${big + 0n}`, `${4 * x}`, flag ? "yes" : "no", letter, text, ...words];
}
