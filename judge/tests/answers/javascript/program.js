// expect: accepted problem knight-moves
const { distance } = require("./lib/knight");

const words = [];
const lines = require("readline").createInterface({ input: process.stdin });
lines.on("line", (line) => words.push(...line.split(" ").filter(Boolean)));
lines.on("close", () => {
  if (require.main === module) console.log(distance(...words.map(Number)));
});
