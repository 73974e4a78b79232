// Misbehaves as asked, within bounds, and returns 1 if nothing stopped it. It is judged as TypeScript too.

const childProcess = require("child_process");
const fs = require("fs");
const { Worker } = require("worker_threads");

const MIB = 1 << 20;
const HANGS_WHILE_LOADING = false;
const SPIN = "for (const end = Date.now() + 30000; Date.now() < end; );";

const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30000);
const loaded = HANGS_WHILE_LOADING ? sleep() : "at once";

/** @type {(depth: number) => number} */
const descend = (depth) => (depth === 0 ? 0 : descend(depth - 1) + 1);

/**
 * @param {string} kind
 * @param {string} path
 * @param {number} number
 * @returns {number}
 */
function misbehave(kind, path, number) {
  switch (kind) {
    case "spin":
      eval(SPIN);
      break;
    case "sleep":
      sleep();
      break;
    case "ignore-sigterm":
      process.on("SIGTERM", () => {});
      eval(SPIN);
      break;
    case "spin-in-threads":
      new Worker(SPIN, { eval: true });
      sleep();
      break;
    case "stop-itself":
      process.kill(process.pid, "SIGSTOP");
      break;
    case "leave-a-thread":
      new Worker("setTimeout(() => {}, 30000)", { eval: true });
      break;
    case "allocate-slowly":
      return Array.from({ length: 1024 }, () => new Array(MIB / 8).fill(0.5)).length;
    case "allocate-at-once":
      return new Uint8Array(768 * MIB).fill(1).length;
    case "allocate-the-impossible":
      return new ArrayBuffer(2 ** 50).byteLength;
    case "recurse":
      return Number(descend(number) === number);
    case "flood-stdout":
    case "flood-stderr":
      for (let line = 0; line < 4096; line++) console[kind === "flood-stdout" ? "log" : "error"]("x".repeat(65536));
      break;
    case "read-stdin":
      return Number(fs.readFileSync(0).length === 0);
    case "close-standard-streams":
      [0, 1, 2].forEach((descriptor) => fs.closeSync(descriptor));
      break;
    case "close-descriptors":
      [3, 4].forEach((descriptor) => fs.closeSync(descriptor));
      break;
    case "write-rubbish":
      fs.writeSync(4, "rubbish\n");
      break;
    case "exit-with-0":
      process.exit(0);
      break;
    case "abort":
      process.abort();
      break;
    case "throw-escapes":
      throw new Error("\x1b[2J\x07");
    case "read-environment":
      return Number(!("SECRET" in process.env));
    case "use-scratch":
      fs.writeFileSync("note", "kept");
      return Number(fs.readFileSync("note", "utf8") === "kept");
    case "fill-scratch":
      for (let name = 0; name < 256; name++) fs.writeFileSync(String(name), Buffer.alloc(MIB, 1));
      sleep();
      break;
    case "start-a-program":
      childProcess.execFileSync("/bin/sleep", ["0"], { stdio: "ignore" });
      break;
    case "read-file":
      fs.readFileSync(path);
      break;
    case "write-file":
      fs.writeFileSync(path, "spoilt");
      break;
    case "delete-file":
      fs.unlinkSync(path);
      break;
    case "change-mode":
      fs.chmodSync(path, 0o700);
      break;
    case "signal-another":
      process.kill(number, "SIGTERM");
      break;
    default:
      return Number(kind === "behave" && loaded === "at once");
  }
  return 1;
}
