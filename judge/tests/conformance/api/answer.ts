var solution = function (knows: any) {
  return function (n: number): number {
    const people = [...Array(n).keys()];
    return people.findIndex((a) => people.every((b) => a === b || (knows(b, a) === true && knows(a, b) === false)));
  };
};
