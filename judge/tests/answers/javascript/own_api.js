// expect: accepted
const isBadVersion = (version) => version >= 4;

function firstBadVersion(n) {
  let good = 0;
  while (n - good > 1) {
    const middle = Math.floor((good + n) / 2);
    if (isBadVersion(middle)) n = middle;
    else good = middle;
  }
  return n;
}

console.log(firstBadVersion(5));
