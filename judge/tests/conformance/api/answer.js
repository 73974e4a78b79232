var solution = function (knows) {
  return function (n) {
    const people = [...Array(n).keys()];
    return people.findIndex((a) => people.every((b) => a === b || (knows(b, a) && !knows(a, b))));
  };
};
