// Prints its seed, and a number that follows from it.
int main(int count, char **words) { printf("%s %d\n", words[count - 1], atoi(words[1]) % 30); }
