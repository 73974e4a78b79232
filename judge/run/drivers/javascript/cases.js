// Serves a whole program: each case gets a context of its own, and stand-ins for the process and its streams.
"use strict";

const { readFileSync, readSync } = require("node:fs");
const { dirname } = require("node:path");
const { Script, createContext } = require("node:vm");
const lowered = require("./lowered.js");
const { writeAll } = require("./prints.js");
const { Surroundings, giveUp } = require("./surroundings.js");

const REQUESTS = 3;
const REPLIES = 4;

/** A context's globals are slow to look up, so those that loops use are passed as parameters. */
const BUILT_INS = "Math, Number, String, Array, Object, BigInt, Map, Set, Infinity, parseInt, parseFloat";

/** @param {number} length */
function read(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length;) filled += readSync(REQUESTS, bytes, filled, length - filled, null) || giveUp();
  return bytes;
}

function receive() {
  return read(Number(read(8).readBigInt64LE()));
}

/** @param {InstanceType<typeof Surroundings>} ended */
function reply({ written }) {
  const [output, prints] = written.map((chunks) => Buffer.concat(chunks));
  // The judge measures time and memory itself.
  const header = BigInt64Array.from([0, 0, 0, output.length, prints.length], BigInt);
  writeAll(REPLIES, Buffer.concat([Buffer.from(header.buffer), output, prints]));
}

/** @param {string} file @param {boolean} takesWords */
function serve(file, takesWords) {
  /** @param {InstanceType<typeof Surroundings>} surroundings */
  const scopeIn = (surroundings) => {
    const module = { exports: {} };
    const require = Object.assign((/** @type {string} */ name) => surroundings.require(name), { main: module });
    const names = { module, exports: module.exports, require, __filename: file, __dirname: dirname(file) };
    return { ...names, ...lowered.scope(file, module, require) };
  };
  let current = new Surroundings(Buffer.alloc(0), []);
  const body = `return async function () {${readFileSync(file, "utf8")}\n}`;
  const define = `function (${Object.keys(scopeIn(current))}) {${body}}`;
  const wrapped = `globalThis.global = globalThis; ((${BUILT_INS}) => ${define})(${BUILT_INS})`;
  const script = new Script(wrapped, { filename: file });

  const onError = () => current.hasExited || giveUp();
  const runNext = () => {
    const input = receive();
    const words = takesWords ? input.toString().trim().split(/\s+/) : [];
    current = new Surroundings(input, [process.argv[0], file, ...words]);
    const context = createContext(current.globals());
    const scope = scopeIn(current);
    const main = script.runInContext(context)(...Object.values(scope));
    main.call(scope.exports).catch(onError);
  };
  process.on("uncaughtException", onError);
  // This is when a process of its own would have ended.
  process.on("beforeExit", () => {
    reply(current);
    setImmediate(runNext);
  });
  receive(); // a filter for processes, and none is started
  runNext();
}

module.exports = { serve };
