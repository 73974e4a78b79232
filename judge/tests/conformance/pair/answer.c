char* encode(char** strs, int strsSize) {
    size_t size = 1;
    for (int i = 0; i < strsSize; i++) size += strlen(strs[i]) + 21;
    char *text = calloc(size, 1), *end = text;
    for (int i = 0; i < strsSize; i++) end += sprintf(end, "%zu:%s", strlen(strs[i]), strs[i]);
    return text;
}

char** decode(char* s, int* returnSize) {
    char** words = malloc((strlen(s) + 1) * sizeof *words);
    for (*returnSize = 0; *s;) {
        long length = strtol(s, &s, 10);
        words[(*returnSize)++] = strndup(s + 1, length);
        s += length + 1;
    }
    return words;
}
