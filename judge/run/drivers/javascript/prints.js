// Carries an answer's prints. Node's own streams queue work for an event loop that a worker never returns to.
"use strict";

const { writeSync } = require("node:fs");

const BUFFERED_CHARACTERS = 8192;

let pending = "";
let limit = 0;

/** @param {number} descriptor @param {Buffer} bytes */
function writeAll(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length;) sent += writeSync(descriptor, bytes, sent);
}

function flush() {
  if (!pending) return;
  const bytes = Buffer.from(pending);
  pending = "";
  try {
    writeAll(1, bytes);
  } catch {
    // The answer closed the descriptor.
  }
}

/** Unbuffered, what an answer printed before it hung or died is not lost. @param {boolean} buffered */
function setBuffered(buffered) {
  limit = buffered ? BUFFERED_CHARACTERS : 0;
}

/** @param {string | Uint8Array} chunk */
function write(chunk) {
  pending += typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
  if (pending.length > limit) flush();
  return true;
}

/** Replaces both standard streams, which `console` looks up when it first prints. */
function capture() {
  /** @type {import("node:stream").Writable | undefined} */
  let stream;
  const get = () => (stream ??= Object.assign(new (require("node:stream").Writable)(), { write, fd: 1 }));
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { get, configurable: true });
}

module.exports = { capture, flush, setBuffered, writeAll };
