// expect: accepted
import type { Unused } from "../not/here";
import { OnlyAType } from "./missing";
import Counter, { fold, type Square } from "./geometry.js";

declare const debug: boolean;
export type Pair<T = number> = readonly [T, T];

const enum Cost { None, One, Three = One + 2, Four, "with space" = "text" }
enum Parity {
  Even,
  Odd
}

namespace Rules {
  const divisors = <Pair>[2, 3];
  export function least({ far, near }: Square): number {
    return Math.ceil(Math.max(far / divisors[0]!, (far + near) / divisors[1]));
  }
}

abstract class Base<T> implements Iterable<T> {
  [key: string]: unknown;
  protected static readonly origin?: Pair = [0, 0];
  abstract moves(): number;
  *[Symbol.iterator](): Iterator<T> {}
}

class Target extends Base<Square> {
  private readonly sum: number = this.square.far + this.square.near
  declare label: string;
  seen!: Counter<string>;

  constructor(private readonly square: Square, public bonus = Cost.None) {
    super()
    this.seen = new Counter<string>();
  }

  public override moves(this: Target, unused?: OnlyAType): number {
    const { far, near } = this.square satisfies Square;
    if (far === 1 && near === 0) return Cost.Three;
    if (far === 2 && near === 2) return Cost.Four;
    let least!: number;
    least = Rules.least(this.square) as unknown as number
    (this as Target).bonus = Parity[(least + this.sum) % 2] === "Odd" ? Cost.One : Cost.None;
    return least + this.bonus;
  }
}

const isNumber = (value: unknown): value is number => typeof value === "number";
const boxed = <T,>(value: T): {
  value: T;
} => ({ value });

export function minKnightMoves(x: number, y: number): number;
export function minKnightMoves(x: any, y: any): number {
  const typeErrorsDoNotCount: string = 1;
  return isNumber(x) ? boxed<number>(new Target(fold(x, y)).moves()).value : -1;
}
