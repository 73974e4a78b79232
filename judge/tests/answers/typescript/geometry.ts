export interface Square {
  far: number;
  near: number;
}

export const fold = (x: number, y: number): Square => {
  const [far, near] = [x, y].map(Math.abs).sort((a, b) => b - a) as [number, number];
  return { far, near };
};

export default class Counter<T> extends Map<T, number> {}
