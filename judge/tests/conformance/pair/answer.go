type Codec struct{}

func (codec *Codec) Encode(strs []string) string {
	var text strings.Builder
	for _, word := range strs {
		text.WriteString(word + "\xff")
	}
	return text.String()
}

func (codec *Codec) Decode(strs string) []string {
	words := strings.Split(strs, "\xff")
	return words[:len(words)-1]
}
