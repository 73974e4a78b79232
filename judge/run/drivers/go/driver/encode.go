package driver

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

const deepest = 50

// foreign shows a result that has no JSON form. The encoder panics with it.
type foreign string

// appendJSON writes value as what it is. Bytes and runes are characters where the problem's result is textual.
func appendJSON(out []byte, value reflect.Value, textual bool, depth int) []byte {
	switch kind := value.Kind(); {
	case textual && isCharacter(kind):
		return appendQuoted(out, string(rune(value.Convert(reflect.TypeOf(rune(0))).Int())))
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case value.CanFloat():
		return appendFloat(out, value.Float())
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case kind == reflect.String && utf8.ValidString(value.String()):
		return appendQuoted(out, value.String())
	case kind == reflect.String:
		panic(foreign(fmt.Sprintf("%.100q, which is not UTF-8", value)))
	case depth == deepest:
		panic(foreign("a list that contains itself"))
	case kind == reflect.Slice || kind == reflect.Array:
		return appendList(out, value, textual, depth)
	case kind != reflect.Pointer && kind != reflect.Interface:
		panic(foreign("a value of type " + nameOf(value.Type())))
	case value.IsNil():
		return append(out, "null"...)
	}
	if nodes, ok := nodeTypeOf(value.Type()); ok {
		return nodes.appendValues(out, value)
	}
	return appendJSON(out, value.Elem(), textual, depth+1)
}

func appendList(out []byte, list reflect.Value, textual bool, depth int) []byte {
	out = append(out, '[')
	for i := 0; i < list.Len(); i++ {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSON(out, list.Index(i), textual, depth+1)
	}
	return append(out, ']')
}

// appendFloat always writes a point or an exponent, so that the number is not taken for an integer.
func appendFloat(out []byte, number float64) []byte {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		panic(foreign(fmt.Sprint(number)))
	}
	start := len(out)
	if out = strconv.AppendFloat(out, number, 'g', -1, 64); !bytes.ContainsAny(out[start:], ".e") {
		return append(out, ".0"...)
	}
	return out
}

func appendQuoted(out []byte, text string) []byte {
	out = append(out, '"')
	for _, character := range text {
		switch {
		case character < ' ':
			out = fmt.Appendf(out, `\u%04x`, character)
		case character == '"' || character == '\\':
			out = append(out, '\\', byte(character))
		default:
			out = utf8.AppendRune(out, character)
		}
	}
	return append(out, '"')
}
