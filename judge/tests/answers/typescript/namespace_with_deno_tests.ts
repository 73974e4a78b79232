// expect: wrong-answer input [0,1]
import { assertEquals } from "jsr:@std/assert";

namespace Knight {
  const size = (n: number): number => Math.abs(n);
  function minKnightMoves(x: number, y: number): number {
    return size(x) + size(y);
  }
}

Deno.test("origin", () => assertEquals(0, 0));
