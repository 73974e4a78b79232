// expect: wrong-answer
/**
 * @param {function} isBadVersion()
 * @return {function}
 */
var solution = function (isBadVersion) {
  /**
   * @param {integer} n
   * @return {integer}
   */
  return function (n) {
    let version = 1;
    while (!isBadVersion(version)) version++;
    return version;
  };
};
