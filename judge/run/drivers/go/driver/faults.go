package driver

import (
	"fmt"
	"runtime"
	"strings"
)

const answerFile = "/judged_answer.go"

// appendPanic writes the reply for a case that panicked. It must run while the panic's frames are on the stack.
func appendPanic(out []byte, cause interface{}) []byte {
	if shown, ok := cause.(foreign); ok {
		return append(append(out, '?'), shown...)
	}
	if broken, ok := cause.(wrong); ok {
		return appendFault(out, "wrong", answerLine(), string(broken))
	}
	return appendFault(out, "error", answerLine(), fmt.Sprintf("panic: %.1000s", fmt.Sprint(cause)))
}

func appendFault(out []byte, kind string, line int, message string) []byte {
	return appendQuoted(fmt.Appendf(out, "!%s %d ", kind, line), message)
}

// answerLine is the innermost line of the answer on the stack, or 0.
func answerLine() int {
	counters := make([]uintptr, 100)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, answerFile) {
			return frame.Line
		}
	}
	return 0
}
