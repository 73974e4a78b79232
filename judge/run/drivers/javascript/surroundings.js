// What a served program has in place of its process: the usual ways to read and print, and nothing that outlasts it.
"use strict";

const { Console } = require("node:console");
const { EOL } = require("node:os");
const { createInterface } = require("node:readline");
const { Readable, Writable } = require("node:stream");
const { format, inspect } = require("node:util");

const MOST_BYTES = [16 << 20, 256 << 10];
/** As Node reads a file. */
const CHUNK_BYTES = 64 << 10;

/** Without a reply, the judge runs the case in a process of its own. @returns {never} */
function giveUp() {
  return process.exit(1);
}

/** `members`, where to use or to set any other gives up. @template {object} T @param {T} members @returns {T} */
function only(members) {
  return new Proxy(members, {
    get: (_, name) => (name in members || name === "__esModule" ? Reflect.get(members, name) : giveUp()),
    set: giveUp,
  });
}

class Surroundings {
  /** @param {Buffer} input @param {string[]} argv */
  constructor(input, argv) {
    this.input = input;
    this.argv = argv;
    this.position = 0;
    /** Standard output and standard error. @type {Buffer[][]} */
    this.written = [[], []];
    this.sizes = [0, 0];
    this.hasExited = false;
    this.process = this.makeProcess();
  }

  /** @param {number} most */
  read(most) {
    const bytes = this.input.subarray(this.position, this.position + most);
    this.position += bytes.length;
    return bytes;
  }

  /** @param {unknown} descriptor @param {unknown} text @param {unknown[]} options */
  write(descriptor, text, ...options) {
    if ((descriptor !== 1 && descriptor !== 2) || options.length) return giveUp();
    const [bytes, stream] = [Buffer.from(/** @type {string} */ (text)), descriptor - 1];
    if (!this.hasExited) this.written[stream].push(bytes);
    if ((this.sizes[stream] += bytes.length) > MOST_BYTES[stream]) giveUp();
    return bytes.length;
  }

  /** @param {unknown} file @param {any} [options] */
  readFile(file, options) {
    if (file !== 0 && file !== "/dev/stdin") return giveUp();
    // Opening the file again starts from its beginning.
    const bytes = file === 0 ? this.read(Infinity) : this.input;
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? bytes.toString(/** @type {BufferEncoding} */ (encoding)) : Buffer.from(bytes);
  }

  makeProcess() {
    const stdin = new Readable({
      read: () => setImmediate(() => stdin.push(this.position < this.input.length ? this.read(CHUNK_BYTES) : null)),
    });
    const [stdout, stderr] = [1, 2].map((fd) => {
      const stream = new Writable({
        write: (chunk, _, done) => {
          this.write(fd, chunk);
          done();
        },
      });
      return Object.assign(stream, { fd });
    });
    const exit = (/** @type {unknown} */ status) => {
      if (status && !this.hasExited) giveUp();
      this.hasExited = true;
      throw new Error("the program has exited");
    };
    const { platform, version, hrtime, memoryUsage, nextTick } = process;
    const shared = { platform, version, hrtime, memoryUsage, nextTick, env: { ...process.env } };
    return only({ ...shared, stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr, exit, argv: this.argv });
  }

  /** @param {string} name */
  require(name) {
    switch (name.replace(/^node:/, "")) {
      case "fs":
        return only({ readFileSync: this.readFile.bind(this), writeSync: this.write.bind(this) });
      case "readline":
        return only({ createInterface });
      case "process":
        return this.process;
      case "os":
        return only({ EOL });
      case "util":
        return only({ format, inspect });
      default:
        return giveUp();
    }
  }

  globals() {
    const console = new Console(this.process.stdout, this.process.stderr);
    /** @type {Iterator<string> | undefined} */
    let lines;
    const readline = () => {
      lines ??= String(this.readFile(0))
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .values();
      return lines.next().value;
    };
    const timers = { setTimeout, clearTimeout, setImmediate, clearImmediate, queueMicrotask };
    return { ...timers, Buffer, performance, console, process: this.process, print: console.log, readline };
  }
}

module.exports = { Surroundings, giveUp };
