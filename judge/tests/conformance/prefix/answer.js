var dropLetter = function (letter, text) {
  const kept = text.filter((c) => c !== letter);
  text.forEach((_, i) => (text[i] = kept[i]));
  return kept.length;
};
