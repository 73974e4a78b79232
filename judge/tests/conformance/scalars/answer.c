static char* decimal(long long n) {
    char* text = malloc(24);
    sprintf(text, "%lld", n);
    return text;
}

char** describe(int n, long long big, double x, bool flag, char letter, char* text, char** words, int wordsSize,
                int* returnSize) {
    char* first[] = {decimal(n), decimal(big), decimal(4 * x), flag ? "yes" : "no", strndup(&letter, 1), text};
    *returnSize = 6 + wordsSize;
    char** parts = memcpy(malloc(*returnSize * sizeof *parts), first, sizeof first);
    memcpy(parts + 6, words, wordsSize * sizeof *parts);
    return parts;
}
