// Doubles a number, which it reads by lines.
import * as readline from "readline";

const lines: string[] = [];
const reader = readline.createInterface({ input: process.stdin, output: process.stdout, terminal: false });
reader.on("line", (line: string) => lines.push(line)).on("close", () => console.log(2 * parseInt(lines[0])));
