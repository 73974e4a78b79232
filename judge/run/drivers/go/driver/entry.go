package driver

import (
	"reflect"
	"strings"
	"time"
)

// A Frame is a pointer to a new struct with a field for each argument of one call, and then one for its result.
type Frame = interface{}

// A Member is a function, a constructor or a method of the answer.
type Member struct {
	// Parameters holds the problem's types, as signatures write them, between spaces.
	Parameters string
	// Output is the problem's type for the result.
	Output string
	// OutputField is the field of the frame that holds the result afterwards, or -1.
	OutputField int
	// Prepare makes a frame, and a function that calls the answer with it.
	Prepare func() (Frame, func())

	decoders []decoder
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
}

// check finds a decoder for every parameter.
func (e entry) check() error {
	for m := range e.members {
		member := &e.members[m]
		frame, _ := member.Prepare()
		for i, kind := range strings.Fields(member.Parameters) {
			decode, err := newDecoder(kind, reflect.TypeOf(frame).Elem().Field(i).Type)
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
	fields := reflect.ValueOf(frame).Elem()
	for i, decode := range m.decoders {
		decode(body, fields.Field(i))
	}
	return call{m, frame, run}
}

func (c call) appendOutput(out []byte) []byte {
	if c.member.OutputField < 0 {
		return append(out, "null"...)
	}
	textual := strings.HasPrefix(c.member.Output, "char") || strings.HasPrefix(c.member.Output, "string")
	return appendJSON(out, reflect.ValueOf(c.frame).Elem().Field(c.member.OutputField), textual, 0)
}
