int dropLetter(char letter, char* text, int textSize) {
    int kept = 0;
    for (int i = 0; i < textSize; i++) {
        if (text[i] != letter) text[kept++] = text[i];
    }
    return kept;
}
