// Says what went wrong, and where in the answer.
"use strict";

const { inspect } = require("node:util");

const ANSWER_LINE = /judged-answer\.js:(\d+)/;
const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded|Maximum BigInt size/;
const LONGEST_MESSAGE = 2000;

/**
 * What the answer seems to use that this version lacks: how each would fail, and what to say then.
 * @type {[string, string][]}
 */
const LACKS = JSON.parse(process.env.JUDGE_LACKS ?? "[]");

// Enough to reach the answer's own frame from inside a helper or a package.
Error.stackTraceLimit = 50;

/** A fault that the driver itself found. */
class Fault extends Error {
  /** @param {"error" | "compile" | "environment" | "wrong"} kind @param {string} message @param {number} [line] */
  constructor(kind, message, line) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}

/** @param {unknown} error @returns {{ kind: string, line: number, message: string }} */
function describe(error) {
  const fault = asThrown(error);
  const lack = LACKS.find(([failure]) => new RegExp(failure).test(fault.message));
  return lack ? { kind: "environment", line: fault.line, message: lack[1] } : fault;
}

/** @param {unknown} error @returns {ReturnType<typeof describe>} */
function asThrown(error) {
  if (!(error instanceof Error)) return { kind: "error", line: 0, message: `it threw ${show(error)}` };
  const line = Number(ANSWER_LINE.exec(String(error.stack))?.[1] ?? 0);
  if (error instanceof Fault) return { kind: error.kind, line: error.line ?? line, message: error.message };
  const message = `${error.name}: ${error.message}`.slice(0, LONGEST_MESSAGE);
  if (error instanceof RangeError && message.includes("call stack size")) {
    return { kind: "stack", line, message: `stack overflow (${message})` };
  }
  return { kind: error instanceof RangeError && OUT_OF_MEMORY.test(message) ? "memory" : "error", line, message };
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
