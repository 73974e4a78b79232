package driver

import (
	"reflect"
	"strconv"
	"strings"
	"time"
)

// A Frame is a pointer to a new struct with a field for each argument of one call, and then any Result.
type Frame = interface{}

// A Member is a function, a constructor or a method of the answer.
type Member struct {
	// Signature is "name:types:output:in place:declared".
	Signature string
	// Prepare makes a frame, and a function that calls the answer with it.
	Prepare func() (Frame, func())

	decoders []decoder
	// outputField is the field of the frame that holds the result afterwards, or -1.
	outputField int
	// listField is the field whose first items the output counts, or -1.
	listField int
	isTextual bool
	// reportsNodes says that the output is a table of nodes.
	reportsNodes bool
}

// ServeFunction answers requests with calls of one function.
func ServeFunction(function Member) {
	serve(entry{members: []Member{function}})
}

// ServeDesign answers requests with sequences of calls. The constructor comes first.
func ServeDesign(members ...Member) {
	serve(entry{members: members, isDesign: true})
}

type entry struct {
	members  []Member
	isDesign bool
}

// A call is ready to run, with its arguments decoded.
type call struct {
	member *Member
	frame  Frame
	run    func()
	tables *tables
}

// parse reads each member's signature, and finds a decoder for every parameter.
func (e entry) parse() error {
	for m := range e.members {
		member := &e.members[m]
		frame, _ := member.Prepare()
		fields, parts := reflect.TypeOf(frame).Elem(), strings.Split(member.Signature, ":")
		member.isTextual = strings.HasPrefix(parts[2], "char") || strings.HasPrefix(parts[2], "string")
		member.outputField, member.listField = -1, -1
		if result, ok := fields.FieldByName("Result"); ok {
			member.outputField = result.Index[0]
		}
		member.reportsNodes = parts[2] == "Node" || parts[2] == "Watched"
		if member.reportsNodes && member.outputField >= 0 {
			if err := useNodes(fields.Field(member.outputField).Type); err != nil {
				return err
			}
		}
		if inPlace, err := strconv.Atoi(parts[3]); err == nil && parts[3][0] == '+' {
			member.listField = inPlace
		} else if err == nil {
			member.outputField = inPlace
		}
		for i, kind := range strings.FieldsFunc(parts[1], func(c rune) bool { return c == ',' }) {
			decode, err := newDecoder(kind, fields.Field(i).Type)
			if err != nil {
				return err
			}
			member.decoders = append(member.decoders, decode)
		}
	}
	return nil
}

// read appends the calls of the next case.
func (e entry) read(body *words, calls []call) []call {
	if !e.isDesign {
		return append(calls, e.members[0].read(body))
	}
	for left := body.nextSize(); left > 0; left-- {
		calls = append(calls, e.members[body.nextSize()].read(body))
	}
	return calls
}

// run appends one case's output, and tells when its last call ended.
func (e entry) run(calls []call, out []byte) ([]byte, time.Duration) {
	if !e.isDesign {
		calls[0].run()
		end := now()
		return calls[0].appendOutput(out), end
	}
	separator := byte('[')
	for _, call := range calls {
		call.run()
		// Encoded at once, since a later call may change a slice that this one returned.
		out, separator = call.appendOutput(append(out, separator)), ','
	}
	return append(out, ']'), now()
}

func (m *Member) read(body *words) call {
	frame, run := m.Prepare()
	if body.tables = readTables(body); body.tables != nil {
		tables, bare := body.tables, run
		run = func() {
			running = tables
			bare()
		}
	}
	fields := reflect.ValueOf(frame).Elem()
	for i, decode := range m.decoders {
		decode(body, fields.Field(i))
	}
	return call{m, frame, run, body.tables}
}

func (c call) appendOutput(out []byte) []byte {
	fields := reflect.ValueOf(c.frame).Elem()
	if c.member.reportsNodes {
		return c.tables.appendReport(out, fields.FieldByName("Result"))
	}
	if c.member.outputField < 0 {
		return append(out, "null"...)
	}
	if c.member.listField < 0 {
		return appendJSON(out, fields.Field(c.member.outputField), c.member.isTextual, 0)
	}
	out = appendJSON(append(out, '['), fields.Field(c.member.outputField), false, 0)
	return append(appendJSON(append(out, ','), fields.Field(c.member.listField), c.member.isTextual, 0), ']')
}
