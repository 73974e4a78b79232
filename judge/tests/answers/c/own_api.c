// expect: accepted
static bool isBadVersion(int version) { return version >= 4; }

int firstBadVersion(int n) {
    int good = 0;
    while (n - good > 1) {
        int middle = good + (n - good) / 2;
        if (isBadVersion(middle)) n = middle;
        else good = middle;
    }
    return n;
}

int main(void) { printf("%d\n", firstBadVersion(5)); }
