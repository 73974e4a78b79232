// Says what went wrong, and where in the answer.
"use strict";

const { inspect } = require("node:util");

const ANSWER_LINE = /judged-answer\.js:(\d+)/;
const CALLER = /^\s+at (?:async |new )?([^\s(]+) .*\(/;
const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded|Maximum BigInt size/;
const LONGEST_MESSAGE = 2000;
// Each error that an answer makes pays for this many frames.
const DEEPEST_TRACE = 100;

/**
 * What the answer seems to use that this version lacks: how each would fail, and what to say then.
 * @type {[string, string][]}
 */
const LACKS = JSON.parse(process.env.JUDGE_LACKS ?? "[]");

Error.stackTraceLimit = DEEPEST_TRACE;

/** A fault that the driver itself found. */
class Fault extends Error {
  /** @param {"error" | "compile" | "environment" | "wrong"} kind @param {string} message @param {number} [line] */
  constructor(kind, message, line) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}

/** @param {unknown} error @returns {{ kind: string, stack: string, message: string }} */
function describe(error) {
  const fault = asThrown(error);
  const lack = LACKS.find(([failure]) => new RegExp(failure).test(fault.message));
  return lack ? { kind: "environment", stack: fault.stack, message: lack[1] } : fault;
}

/** @param {unknown} error @returns {ReturnType<typeof describe>} */
function asThrown(error) {
  if (!(error instanceof Error)) return { kind: "error", stack: "0", message: `it threw ${show(error)}` };
  const stack = stackOf(error);
  if (error instanceof Fault) return { kind: error.kind, stack: String(error.line ?? stack), message: error.message };
  const message = `${error.name}: ${error.message}`.slice(0, LONGEST_MESSAGE);
  if (error instanceof RangeError && message.includes("call stack size")) {
    return { kind: "stack", stack, message: `stack overflow (${message})` };
  }
  return { kind: error instanceof RangeError && OUT_OF_MEMORY.test(message) ? "memory" : "error", stack, message };
}

/** The answer's own calls as the judge reads them, innermost first. @param {Error} error */
function stackOf(error) {
  const frames = String(error.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  const own = frames.flatMap((frame) => {
    const line = ANSWER_LINE.exec(frame)?.[1];
    const name = CALLER.exec(frame)?.[1].split(".").pop() ?? "";
    return line ? [`${line}:${/^[\p{ID_Continue}$#]+$/u.test(name) ? name : ""}`] : [];
  });
  return ["0", ...own, ...(frames.length >= DEEPEST_TRACE ? ["~"] : [])].join();
}

/** Any value, briefly and on one line. @param {unknown} value */
function show(value) {
  return inspect(value, { maxArrayLength: 20, maxStringLength: 100 }).replace(/\s+/g, " ").slice(0, 200);
}

/** Makes `process.exit` fail the call in which it happens, and leave the worker alive. */
function forbidExit() {
  process.exit = (code) => {
    throw new Fault("error", `it called process.exit(${code ?? 0}) instead of returning`);
  };
}

module.exports = { Fault, describe, forbidExit, show };
