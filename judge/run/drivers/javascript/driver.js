// Serves one JavaScript or TypeScript answer to the judge.
"use strict";

const { readSync } = require("node:fs");
const { performance } = require("node:perf_hooks");
const { describe, forbidExit } = require("./faults.js");
const { loadAnswer, runProgram } = require("./loader.js");
const prints = require("./prints.js");
const { Tables, ask, hasTables } = require("./tables.js");
const { Words, useNodeClasses, encode, parseMember } = require("./values.js");

/** @typedef {import("./values.js").Member} Member */
/** @typedef {InstanceType<typeof Words>} Request */

/**
 * @typedef {object} Entry
 * @property {(words: Request) => any[]} read
 * @property {(input: any[]) => any} call
 * @property {(input: any[], result: any) => string} encode
 */

const REQUESTS = 3;
const REPLIES = 4;
const STEPWISE = 1;
const TIMED = 2;
const GROUP_MILLISECONDS = 1;

const now = performance.now.bind(performance);
const exit = process.exit.bind(process);

/** @param {string[]} lines */
function send(lines) {
  prints.flush();
  prints.writeAll(REPLIES, Buffer.from(`${lines.join("\n")}\n`));
}

/** @param {string[]} lines @param {number} slowest @param {number} total Both in milliseconds. */
function sendGroup(lines, slowest, total) {
  lines.push(`@${lines.length} ${Math.round(slowest * 1e6)} ${Math.round(total * 1e6)}`);
  send(lines);
}

/** @param {unknown} error @param {Request} [words] */
function fault(error, words) {
  const { kind, stack, message } = describe(error);
  const needsNote = words?.gaveBigInt && message.includes("BigInt");
  const note = needsNote ? " (an argument beyond 2^53 is passed as a BigInt, since a number would round it)" : "";
  return `!${kind} ${stack} ${JSON.stringify(message + note)}`;
}

/** @param {Member} member @param {Entry["call"]} call @returns {Entry} */
function functionEntry(member, call) {
  const { inPlace, countsPrefix, result: type } = member;
  return {
    read: (words) => words.arguments(member),
    call,
    encode(input, result) {
      const output = inPlace === null ? result : input[inPlace];
      // What follows the prefix may have no JSON form.
      return encode(countsPrefix ? [result ?? null, output.slice(0, Number(result) || 0)] : output, type);
    },
  };
}

/** @param {any} Class @param {Member[]} members @returns {Entry} */
function designEntry(Class, members) {
  return {
    read: (words) =>
      words.list(() => {
        const member = members[words.integer()];
        return { member, input: words.arguments(member) };
      }),
    call(calls) {
      const object = new Class(...calls[0].input);
      // Each result is encoded at once, since a later call may change a list that this one returned.
      return calls.map(({ member, input }, i) => (i ? encode(object[member.name](...input), member.result) : "null"));
    },
    encode: (_, /** @type {string[]} */ results) => results.find((json) => json[0] === "?") ?? `[${results.join()}]`,
  };
}

/** An entry whose cases start with tables. @param {Entry} entry @param {string} type The output's. @returns {Entry} */
function presentedEntry(entry, type) {
  return {
    read: (words) => [words.tables(), entry.read(words)],
    call([tables, input]) {
      Tables.current = tables;
      return entry.call(input);
    },
    encode([tables, input], result) {
      if (type !== "Node" && type !== "Watched") return entry.encode(input, result);
      return tables.report(type === "Node" ? result : null);
    },
  };
}

/**
 * The second function is given what the first returns.
 * @param {() => any} make @param {Member[]} members @param {boolean} sharesObject
 */
function pairEntry(make, [, first, second], sharesObject) {
  return functionEntry({ ...first, result: second.result }, (input) => {
    const sender = make();
    const data = sender[first.name](...input);
    return (sharesObject ? sender : make())[second.name](data);
  });
}

/** @param {string} file @param {string} kind @param {string} className @param {Member[]} members */
async function load(file, kind, className, members) {
  const [member, ...methods] = members;
  const path = className ? className.split(".") : [];
  const [outermost, ...inner] = kind === "function" || kind === "curried" ? [...path, member.name] : path;
  const names = outermost ? [outermost] : methods.map(({ name }) => name);
  const { found, nodeClasses } = await loadAnswer(file, names);
  useNodeClasses(nodeClasses);
  const functions = Object.fromEntries(names.map((name, i) => [name, found[i]]));
  let [owner, target] = [undefined, outermost ? found[0] : functions];
  for (const name of inner) [owner, target] = [target, target[name]];
  if (kind === "class") return designEntry(target, members);
  const make = () => (target.prototype ? new target() : target);
  if (kind.endsWith("pair")) return pairEntry(make, members, kind === "shared-pair");
  if (kind === "curried") return functionEntry(member, (input) => target(ask)(...input));
  if (kind === "method") return functionEntry(member, (input) => new target()[member.name](...input));
  return functionEntry(member, (input) => target.apply(owner, input));
}

/** @param {Entry} entry @param {Request} words @param {number} count @param {number} groupMilliseconds */
function runCases(entry, words, count, groupMilliseconds) {
  for (let left = count; left > 0;) {
    const lines = [];
    const deadline = now() + groupMilliseconds;
    let slowest = 0;
    let total = 0;
    let end;
    do {
      const input = entry.read(words);
      const start = now();
      try {
        words.checkFit();
        const result = entry.call(input);
        end = now();
        lines.push(entry.encode(input, result));
      } catch (error) {
        end = now();
        lines.push(fault(error, words));
      }
      if (end - start > slowest) slowest = end - start;
      total += end - start;
    } while (--left > 0 && end < deadline);
    sendGroup(lines, slowest, total);
  }
}

/** Results that escape to here cannot be optimised away. */
const kept = [undefined];

/** @param {Entry} entry @param {Request} words @param {number} count */
function timeCases(entry, words, count) {
  const inputs = Array.from({ length: count }, () => entry.read(words));
  const start = now();
  try {
    words.checkFit();
    for (let i = 0; i < count; i++) kept[0] = entry.call(inputs[i]);
    sendGroup([], 0, now() - start);
  } catch (error) {
    sendGroup([fault(error, words)], 0, 0);
  }
}

/** The next `count` words; the process ends when the requests do. @param {number} count */
function receive(count) {
  const bytes = Buffer.allocUnsafeSlow(8 * count);
  for (let filled = 0; filled < bytes.length;) {
    filled += readSync(REQUESTS, bytes, filled, bytes.length - filled, null) || exit(0);
  }
  return new Words(bytes);
}

/** Never yields, so that no timer or listener that the answer left behind runs. @param {Entry} entry */
function serve(entry) {
  send(["ready"]);
  for (;;) {
    const header = receive(3);
    const [pace, count, words] = [header.integer(), header.integer(), receive(header.integer())];
    prints.setBuffered(pace !== STEPWISE);
    if (pace === TIMED) timeCases(entry, words, count);
    else runCases(entry, words, count, pace === STEPWISE ? 0 : GROUP_MILLISECONDS);
  }
}

/** Ends a whole program with a last line that the judge reads. @param {unknown} error */
function crash(error) {
  const { kind, stack, message } = describe(error);
  prints.writeAll(2, Buffer.from(`Stopped (${kind}, line ${stack}): ${message}\n`));
  exit(1);
}

const [file, kind, className, ...members] = process.argv.slice(2);
if (kind === "program" && process.env.JUDGE_SERVES) {
  require("./cases.js").serve(file, members.length > 0);
} else if (kind === "program") {
  process.on("uncaughtException", crash);
  runProgram(file, members).catch(crash);
} else {
  prints.capture();
  forbidExit();
  // The file's own asynchronous tests may fail while it loads.
  process.on("unhandledRejection", () => {});
  const parsed = members.map(parseMember);
  const probed = process.env.JUDGE_PROBE ? require("./probe.js").probed : (/** @type {Entry} */ entry) => entry;
  const start = (/** @type {Entry} */ entry) =>
    serve(probed(hasTables ? presentedEntry(entry, parsed[parsed.length - 1].result) : entry));
  load(file, kind, className, parsed).then(start, (error) => {
    send([fault(error)]);
    exit(0);
  });
}
