long long** stackRows(long long** wide, int wideSize, int* wideColSize, int** narrow, int narrowSize,
                      int* narrowColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = wideSize + narrowSize;
    long long** rows = malloc(*returnSize * sizeof *rows);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++) {
        int width = (*returnColumnSizes)[i] = i < wideSize ? wideColSize[i] : narrowColSize[i - wideSize];
        rows[i] = malloc(width * sizeof **rows);
        for (int j = 0; j < width; j++) rows[i][j] = i < wideSize ? wide[i][width - 1 - j] : narrow[i - wideSize][j];
    }
    return rows;
}
