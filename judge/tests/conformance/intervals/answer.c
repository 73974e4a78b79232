static int byStart(const void* a, const void* b) {
    return **(int* const*)a - **(int* const*)b;
}

int coveredTime(int** intervals, int intervalsSize, int* intervalsColSize) {
    qsort(intervals, intervalsSize, sizeof *intervals, byStart);
    int total = 0, reach = 0;
    for (int i = 0; i < intervalsSize; i++) {
        int start = intervals[i][0], end = intervals[i][1];
        if (end <= reach) continue;
        total += end - (start > reach ? start : reach);
        reach = end;
    }
    return total;
}
