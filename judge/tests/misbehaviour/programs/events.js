// Doubles a number, which it reads as events.
let text = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => setTimeout(() => process.stdout.write(`${2 * parseInt(text)}\n`), 1));
