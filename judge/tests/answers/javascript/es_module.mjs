// expect: accepted
import assert from "node:assert";
import knight, { distance as moves } from "./lib/knight.js";
import * as everything from "./lib/knight";

const module = await Promise.resolve(everything);
assert(knight.distance === module.distance && !import.meta.main);

export default function minKnightMoves(x, y) {
  return BigInt(moves(x, y));
}
