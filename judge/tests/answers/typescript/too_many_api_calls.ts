// expect: wrong-answer
var solution = function (isBadVersion: any) {
  return function (n: number): number {
    let version = 1;
    while (!isBadVersion(version)) version++;
    return version;
  };
};
