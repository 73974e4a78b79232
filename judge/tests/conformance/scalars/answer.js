var describe = function (n, big, x, flag, letter, text, words) {
  return [`${n}`, `${big}`, `${4 * x}`, flag === true ? "yes" : "no", letter, text, ...words];
};
