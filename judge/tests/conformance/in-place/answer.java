class Solution {
    public void fillDots(char letter, char[][] board) {
        for (char[] row : board) {
            for (int i = 0; i < row.length; i++) {
                if (row[i] == '.') row[i] = letter;
            }
        }
    }
}
