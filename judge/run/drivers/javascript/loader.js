// Loads an answer and its helper files, which the judge has rewritten line for line as plain scripts.
"use strict";

const { readFileSync, statSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const { compileFunction } = require("node:vm");
const { absent, classes, requirePackage, supplyNames, supplyShell } = require("./environment.js");
const { Fault } = require("./faults.js");
const lowered = require("./lowered.js");

/** @typedef {{ exports: any }} Module */

/** The judge stores the script for the helper `a.ts` as `a.ts.js`; these lead from how it is imported to that. */
const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", "/index.js", "/index.ts"];

/** @type {Map<string, Module>} */
const helpers = new Map();
/** What `require.main` is. @type {Module | undefined} */
let mainModule;

/** Runs the answer, and gives what each of `names` means at its end. @param {string} file @param {string[]} names */
async function loadAnswer(file, names) {
  const module = { exports: {} };
  const meaning = (/** @type {string} */ name) => `typeof ${name} === "undefined" ? undefined : ${name}`;
  const classes = `{ Interval, ListNode, TreeNode, Node: ${meaning("Node")}, _Node: ${meaning("_Node")} }`;
  const epilogue = `return [[${names.map(meaning)}], ${classes}];`;
  const [own, nodeClasses] = (await runAnswer(file, module, epilogue)) ?? [[], {}];
  const exported = /** @type {any} */ (module.exports);
  const wrapped = [Reflect.get(globalThis, "$judgeWrapped")?.()];
  const found = names.map((name, i) => wrapped[i] ?? own[i] ?? exported[name] ?? exported.default ?? exported);
  return { found, nodeClasses };
}

/** @param {string} file @param {string[]} words Its arguments. */
async function runProgram(file, words) {
  supplyShell();
  process.argv.splice(1, Infinity, file, ...words);
  mainModule = { exports: {} };
  await runAnswer(file, mainModule, "");
}

/** @param {string} file @param {Module} module @param {string} epilogue */
function runAnswer(file, module, epilogue) {
  const source = readFileSync(file, "utf8");
  supplyNames();
  return run(file, module, source, `return async function () {${source}\n;${epilogue}}`);
}

/**
 * `wrapped` holds `source` in a function of its own, where it may declare `module` or `require` again.
 * @param {string} file @param {Module} module @param {string} source @param {string} wrapped
 */
function run(file, module, source, wrapped) {
  const require = (/** @type {string} */ name) =>
    name.startsWith(".") ? requireHelper(dirname(file), name) : requirePackage(name);
  require.main = mainModule;
  const scope = {
    module,
    exports: module.exports,
    require,
    __filename: file,
    __dirname: dirname(file),
    ...lowered.scope(file, module, require),
  };
  let define;
  try {
    define = compileFunction(wrapped, Object.keys(scope), { filename: file });
  } catch (error) {
    throw syntaxFault(file, source, /** @type {Error} */ (error));
  }
  return define(...Object.values(scope)).call(module.exports);
}

/** @param {string} file @param {string} source @param {Error} error What compiling it in its wrapper threw. */
function syntaxFault(file, source, error) {
  try {
    compileFunction(source, [], { filename: file });
  } catch (unwrapped) {
    // Without the wrapper a stray or missing brace is reported on the right line, but `await` is refused.
    if (unwrapped instanceof Error && !/\bawait\b/.test(String(unwrapped.stack))) error = unwrapped;
  }
  const found = Number(/:(\d+)\n/.exec(String(error.stack))?.[1] ?? 0);
  const line = Math.min(found, source.trimEnd().split("\n").length);
  const message = `${error.name}: ${error.message}`;
  if (!helpers.has(file)) return new Fault("compile", message, line);
  return new Fault("compile", `${basename(file, ".js")}, line ${line}: ${message}`);
}

/** @param {string} folder @param {string} name */
function requireHelper(folder, name) {
  const path = join(folder, name);
  const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")];
  const file = candidates.map((stem) => `${stem}.js`).find((file) => statSync(file, { throwIfNoEntry: false }));
  if (!file) return absent(`${name} is not in the answer's own folder`, classes);
  let module = helpers.get(file);
  if (!module) {
    helpers.set(file, (module = { exports: {} }));
    const source = readFileSync(file, "utf8");
    run(file, module, source, `return function () {${source}\n}`);
  }
  return module.exports;
}

module.exports = { loadAnswer, runProgram };
