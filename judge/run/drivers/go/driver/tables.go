package driver

import (
	"fmt"
	"os"
	"reflect"
	"sort"
	"strconv"
	"strings"
)

var (
	// declaredNodes is the name of the problem's class of nodes, then its links.
	declaredNodes = strings.Split(os.Getenv("JUDGE_NODES"), ",")
	apiName       = strings.Split(os.Getenv("JUDGE_API"), ":")[0]
	// tableNodes is the answer's own type for them, once a parameter has said what it is.
	tableNodes struct {
		nodeType
		pointer reflect.Type
	}
	// running holds the tables of the case that is being run.
	running *tables
)

// wrong is what the API panics with once it has been called too often.
type wrong string

// tables start a case where the problem presents its arguments.
type tables struct {
	nodes, watched []reflect.Value
	// steps holds the limit on calls, then pairs of a key and a result.
	steps []int64
	calls int64
}

// useNodes finds the problem's fields in the type that the answer declares.
func useNodes(pointer reflect.Type) error {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return fmt.Errorf("the problem's node cannot be passed as %s", nameOf(pointer))
	}
	var fields []int
	for _, name := range append([]string{"val"}, declaredNodes[1:]...) {
		name = strings.TrimSuffix(name, "[]")
		field, ok := pointer.Elem().FieldByNameFunc(func(own string) bool { return strings.EqualFold(own, name) })
		if !ok {
			return fmt.Errorf("%s has no field %s", nameOf(pointer), name)
		}
		fields = append(fields, field.Index[0])
	}
	tableNodes.nodeType, tableNodes.pointer = nodeType{value: fields[0], links: fields[1:]}, pointer
	return nil
}

// readTables is nil if the problem has none.
func readTables(body *words) *tables {
	if len(declaredNodes) == 1 && apiName == "" {
		return nil
	}
	t := new(tables)
	if len(declaredNodes) > 1 {
		t.readNodes(body)
	}
	if apiName != "" {
		t.steps = body.nextList()
	}
	return t
}

func (t *tables) readNodes(body *words) {
	body.next()
	watched := body.nextList()
	t.nodes = make([]reflect.Value, body.nextSize())
	for i := range t.nodes {
		t.nodes[i] = reflect.New(tableNodes.pointer.Elem())
	}
	for _, node := range t.nodes {
		settable(node, tableNodes.value).SetInt(body.next())
		for _, link := range tableNodes.links {
			field := settable(node, link)
			if field.Kind() != reflect.Slice {
				field.Set(t.at(body.next()))
				continue
			}
			for _, position := range body.nextList() {
				field.Set(reflect.Append(field, t.at(position)))
			}
		}
	}
	for _, position := range watched {
		t.watched = append(t.watched, t.at(position))
	}
}

func (t *tables) at(position int64) reflect.Value {
	if position < 0 {
		return reflect.Zero(tableNodes.pointer)
	}
	return t.nodes[position]
}

// appendReport writes every node that result, which may be absent, and the watched arguments lead to.
func (t *tables) appendReport(out []byte, result reflect.Value) []byte {
	origins, positions := map[uintptr]int{}, map[uintptr]int{0: -1}
	for position, node := range t.nodes {
		origins[node.Pointer()] = position + 1
	}
	var found []reflect.Value
	out = append(out, '[')
	put := func(word int) { out = append(strconv.AppendInt(out, int64(word), 10), ',') }
	putNode := func(node reflect.Value) {
		if _, known := positions[node.Pointer()]; !known {
			positions[node.Pointer()], found = len(found), append(found, node)
		}
		put(positions[node.Pointer()])
	}
	if !result.IsValid() {
		result = t.at(-1)
	}
	for _, root := range append([]reflect.Value{result}, t.watched...) {
		putNode(root)
	}
	for i := 0; i < len(found); i++ {
		node := found[i].Elem()
		put(origins[found[i].Pointer()] - 1)
		put(int(node.Field(tableNodes.value).Int()))
		for _, link := range tableNodes.links {
			field := node.Field(link)
			if field.Kind() != reflect.Slice {
				putNode(field)
				continue
			}
			put(field.Len())
			for j := 0; j < field.Len(); j++ {
				putNode(field.Index(j))
			}
		}
	}
	return append(out[:len(out)-1], ']')
}

// Ask gives the API's result at the last key that is not above key, or else its first.
func Ask(key int) int {
	steps := running.steps
	if running.calls++; running.calls > steps[0] {
		panic(wrong(fmt.Sprintf("it called %s more than %d times", apiName, steps[0])))
	}
	last := sort.Search(len(steps)/2-1, func(i int) bool { return steps[3+2*i] > int64(key) })
	return int(steps[2+2*last])
}
