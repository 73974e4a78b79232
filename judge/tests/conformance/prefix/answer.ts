function dropLetter(letter: string, text: string[]): number {
  text.splice(0, text.length, ...text.filter((c) => c !== letter));
  return text.length;
}
