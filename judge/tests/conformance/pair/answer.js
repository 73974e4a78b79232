var encode = function (strs) {
  return JSON.stringify(strs);
};

var decode = function (s) {
  return JSON.parse(s);
};
