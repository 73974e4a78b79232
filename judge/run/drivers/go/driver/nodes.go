package driver

import (
	"math"
	"reflect"
	"strings"
	"unsafe"
)

const noNode = math.MinInt64

// A nodeType gives the fields of a linked list's or a tree's nodes, whether the type is ours or the answer's.
type nodeType struct {
	value int
	// links holds Next, or Left and Right.
	links []int
}

var nodeTypes = map[reflect.Type]nodeType{}

// nodeTypeOf tells whether pointer points to nodes.
func nodeTypeOf(pointer reflect.Type) (nodeType, bool) {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return nodeType{}, false
	}
	nodes, known := nodeTypes[pointer]
	if !known {
		nodes = inspect(pointer)
		nodeTypes[pointer] = nodes
	}
	return nodes, nodes.value >= 0 && nodes.links != nil
}

func inspect(pointer reflect.Type) nodeType {
	nodes := nodeType{value: -1}
	links := map[string]int{}
	for i := pointer.Elem().NumField() - 1; i >= 0; i-- {
		if field := pointer.Elem().Field(i); field.Type == pointer {
			links[strings.ToLower(field.Name)] = i
		} else if reflect.Zero(field.Type).CanInt() {
			nodes.value = i
		}
	}
	left, hasLeft := links["left"]
	right, hasRight := links["right"]
	if next, hasNext := links["next"]; hasLeft && hasRight {
		nodes.links = []int{left, right}
	} else if hasNext {
		nodes.links = []int{next}
	}
	return nodes
}

func (t nodeType) kind() string {
	if len(t.links) == 1 {
		return "ListNode"
	}
	return "TreeNode"
}

func (t nodeType) noun() string {
	if len(t.links) == 1 {
		return "a linked list"
	}
	return "a tree"
}

// settable is a node's field, even one with a lower-case name.
func settable(node reflect.Value, index int) reflect.Value {
	field := node.Elem().Field(index)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// decode fills the open links in level order, starting with target itself.
func (t nodeType) decode(body *words, target reflect.Value) {
	open := []reflect.Value{target}
	for left := body.nextSize(); left > 0; left-- {
		if value := body.next(); value != noNode {
			node := reflect.New(target.Type().Elem())
			settable(node, t.value).SetInt(value)
			open[0].Set(node)
			for _, link := range t.links {
				open = append(open, settable(node, link))
			}
		}
		open = open[1:]
	}
}

// appendValues writes the values in level order, with null for a missing child and none at the end.
func (t nodeType) appendValues(out []byte, root reflect.Value) []byte {
	seen := map[uintptr]struct{}{}
	separator, end := byte('['), len(out)
	level, next := []reflect.Value{root}, []reflect.Value{}
	for depth := 0; len(level) > 0; depth++ {
		// Subtrees may be shared, so a cycle shows as more levels than there are nodes.
		if depth > len(seen) || len(level) > 1000*len(seen)+100_000 {
			panic(foreign(t.noun() + " with a cycle"))
		}
		for _, node := range level {
			out, separator = append(out, separator), ','
			if node.IsNil() {
				out = append(out, "null"...)
				continue
			}
			seen[node.Pointer()] = struct{}{}
			out = appendJSON(out, node.Elem().Field(t.value), false, 0)
			end = len(out)
			for _, link := range t.links {
				next = append(next, node.Elem().Field(link))
			}
		}
		level, next = next, level[:0]
	}
	return append(out[:end], ']')
}
