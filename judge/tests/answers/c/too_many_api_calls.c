// expect: wrong-answer
// bool isBadVersion(int version);

int firstBadVersion(int n) {
    int version = 1;
    while (!isBadVersion(version)) version++;
    return version;
}
