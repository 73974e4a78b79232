package driver

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"unicode/utf8"
)

const wordSize = 8

// words is the unread part of a request.
type words struct {
	rest []byte
	// mismatch describes the first value that the answer's type could not hold. Reading goes on, to reach the next case.
	mismatch string
	// tables are those of the case that is being read.
	tables *tables
}

func (w *words) next() int64 {
	var word int64
	for i, b := range w.rest[:wordSize] {
		word |= int64(b) << (8 * i)
	}
	w.rest = w.rest[wordSize:]
	return word
}

func (w *words) nextSize() int {
	return int(w.next())
}

func (w *words) nextList() []int64 {
	list := make([]int64, w.nextSize())
	for i := range list {
		list[i] = w.next()
	}
	return list
}

func (w *words) nextString() string {
	length := w.nextSize()
	text := string(w.rest[:length])
	w.rest = w.rest[(length+wordSize-1)/wordSize*wordSize:]
	return text
}

func (w *words) reject(value interface{}, target reflect.Value) {
	if w.mismatch == "" {
		w.mismatch = fmt.Sprintf("the argument %#v does not fit in the declared type %s", value, nameOf(target.Type()))
	}
}

// A decoder stores the next value in target.
type decoder func(body *words, target reflect.Value)

// newDecoder makes the decoder from kind, as signatures write it, to the type that the answer declares.
func newDecoder(kind string, declared reflect.Type) (decoder, error) {
	if kind == "Node" {
		return func(body *words, target reflect.Value) { target.Set(body.tables.at(body.next())) }, useNodes(declared)
	}
	if kind == "Interval" {
		return decodeInterval, nil
	}
	if nodes, ok := nodeTypeOf(declared); ok && nodes.kind() == kind {
		return nodes.decode, nil
	}
	if declared.Kind() == reflect.Pointer && declared.Elem().Kind() != reflect.Struct {
		decode, err := newDecoder(kind, declared.Elem())
		return func(body *words, target reflect.Value) {
			target.Set(reflect.New(declared.Elem()))
			decode(body, target.Elem())
		}, err
	}
	if strings.HasSuffix(kind, "[]") && (declared.Kind() == reflect.Slice || declared.Kind() == reflect.Array) {
		decodeItem, err := newDecoder(strings.TrimSuffix(kind, "[]"), declared.Elem())
		return listDecoder(decodeItem), err
	}
	if decode := scalarDecoder(kind, reflect.Zero(declared)); decode != nil {
		return decode, nil
	}
	return nil, fmt.Errorf("the problem's %s cannot be passed as %s", kind, nameOf(declared))
}

// decodeInterval fills the first two fields of a struct, or of a new one that target is to point at.
func decodeInterval(body *words, target reflect.Value) {
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	for i, end := range body.nextList() {
		settable(target.Addr(), i).SetInt(end)
	}
}

func listDecoder(decodeItem decoder) decoder {
	return func(body *words, target reflect.Value) {
		size := body.nextSize()
		if target.Kind() == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), size, size))
		} else if size != target.Len() {
			body.reject(fmt.Sprintf("a list of %d", size), target)
			target = reflect.MakeSlice(reflect.SliceOf(target.Type().Elem()), size, size)
		}
		for i := 0; i < size; i++ {
			decodeItem(body, target.Index(i))
		}
	}
}

// scalarDecoder is nil if values like sample cannot hold that kind.
func scalarDecoder(kind string, sample reflect.Value) decoder {
	isInteger := kind == "int" || kind == "long"
	switch {
	case isInteger && (sample.CanInt() || sample.CanUint() || sample.CanFloat()):
		return func(body *words, target reflect.Value) {
			if word := body.next(); !setInteger(target, word) {
				body.reject(word, target)
			}
		}
	case kind == "double" && sample.CanFloat():
		return func(body *words, target reflect.Value) { target.SetFloat(math.Float64frombits(uint64(body.next()))) }
	case kind == "bool" && sample.Kind() == reflect.Bool:
		return func(body *words, target reflect.Value) { target.SetBool(body.next() != 0) }
	case kind == "char" && holdsText(sample.Type()):
		return func(body *words, target reflect.Value) { setText(body, target, string(rune(body.next()))) }
	case kind == "string" && holdsText(sample.Type()):
		return func(body *words, target reflect.Value) { setText(body, target, body.nextString()) }
	}
	return nil
}

// setInteger tells whether target holds n exactly.
func setInteger(target reflect.Value, n int64) bool {
	switch {
	case target.CanInt():
		target.SetInt(n)
		return target.Int() == n
	case target.CanUint():
		target.SetUint(uint64(n))
		return n >= 0 && target.Uint() == uint64(n)
	}
	target.SetFloat(float64(n))
	return int64(target.Float()) == n
}

func isCharacter(kind reflect.Kind) bool {
	return kind == reflect.Uint8 || kind == reflect.Int32
}

func holdsText(declared reflect.Type) bool {
	kind := declared.Kind()
	return kind == reflect.String || isCharacter(kind) || kind == reflect.Slice && isCharacter(declared.Elem().Kind())
}

func setText(body *words, target reflect.Value, text string) {
	switch target.Kind() {
	case reflect.String:
		target.SetString(text)
	case reflect.Slice:
		target.Set(reflect.ValueOf(text).Convert(target.Type()))
	default:
		character, size := utf8.DecodeRuneInString(text)
		if text == "" || size != len(text) || !setInteger(target, int64(character)) {
			body.reject(text, target)
		}
	}
}

// nameOf writes a type as the answer does.
func nameOf(declared reflect.Type) string {
	return strings.ReplaceAll(declared.String(), "main.", "")
}
