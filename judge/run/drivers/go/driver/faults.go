package driver

import (
	"fmt"
	"runtime"
	"strings"
)

const (
	answerFile   = "/judged_answer.go"
	deepestTrace = 1024
)

// appendPanic writes the reply for a case that panicked. It must run while the panic's frames are on the stack.
func appendPanic(out []byte, cause interface{}) []byte {
	if shown, ok := cause.(foreign); ok {
		return append(append(out, '?'), shown...)
	}
	if broken, ok := cause.(wrong); ok {
		return appendFault(out, "wrong", answerStack(), string(broken))
	}
	return appendFault(out, "error", answerStack(), fmt.Sprintf("panic: %.1000s", fmt.Sprint(cause)))
}

func appendFault(out []byte, kind, stack, message string) []byte {
	return appendQuoted(fmt.Appendf(out, "!%s %s ", kind, stack), message)
}

// answerStack is the answer's own calls as the judge reads them, innermost first.
func answerStack() string {
	counters := make([]uintptr, deepestTrace)
	depth := runtime.Callers(0, counters)
	stack := []byte("0")
	frames := runtime.CallersFrames(counters[:depth])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, answerFile) {
			stack = fmt.Appendf(stack, ",%d:%s", frame.Line, strings.TrimPrefix(frame.Function, "main."))
		}
	}
	if depth == deepestTrace {
		stack = append(stack, ",~"...)
	}
	return string(stack)
}
