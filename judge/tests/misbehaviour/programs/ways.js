// Doubles a number, which it reads at once, and leaves whatever state it can.
const fs = require("fs");
runs = typeof runs === "undefined" ? 0 : runs + 1;
Array.prototype.runs = ([].runs ?? -1) + 1;
console.log(parseInt(fs.readFileSync(0, "utf8")) + parseInt(fs.readFileSync("/dev/stdin")) + runs + [].runs);
setTimeout(() => console.log("not after an exit"), 1);
process.exit(0);
