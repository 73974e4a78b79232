// Package driver serves one Go answer to the judge.
package driver

import (
	"io"
	"os"
	"runtime/debug"
	"strconv"
	"time"
)

const (
	requestsDescriptor = 3
	repliesDescriptor  = 4
	streamed           = 0
	timed              = 2
	groupLength        = time.Millisecond
)

// A stack grows by copying, which is slow and doubles its memory, so runaway recursion must overflow well before
// either limit.
func init() {
	debug.SetMaxStack(int(debug.SetMemoryLimit(-1) / 4))
}

// A worker gathers replies into groups.
type worker struct {
	entry          entry
	replies        *os.File
	lines          []byte
	count          int
	slowest, total time.Duration
}

var epoch = time.Now()

// now reads only the monotonic clock, at half the cost of time.Now.
func now() time.Duration {
	return time.Since(epoch)
}

func serve(entry entry) {
	w := worker{entry: entry, replies: os.NewFile(repliesDescriptor, "replies")}
	if err := entry.parse(); err != nil {
		w.lines = appendFault(w.lines, "environment", "0", err.Error())
		w.send()
		return
	}
	w.lines = append(w.lines, "ready"...)
	w.send()
	requests := os.NewFile(requestsDescriptor, "requests")
	for {
		header := readWords(requests, 3)
		pace, cases, length := header.next(), header.nextSize(), header.nextSize()
		switch body := readWords(requests, length); pace {
		case timed:
			w.timeCases(body, cases)
		case streamed:
			w.runCases(body, cases, groupLength)
		default:
			w.runCases(body, cases, 0)
		}
	}
}

// readWords ends the process once the requests have ended.
func readWords(requests io.Reader, count int) *words {
	bytes := make([]byte, count*wordSize)
	if _, err := io.ReadFull(requests, bytes); err != nil {
		os.Exit(0)
	}
	return &words{rest: bytes}
}

func (w *worker) runCases(body *words, cases int, groupLength time.Duration) {
	deadline := now() + groupLength
	for left := cases - 1; left >= 0; left-- {
		calls := w.entry.read(body, nil)
		var output []byte
		var end time.Duration
		start := now()
		if w.attempt(body, func() { output, end = w.entry.run(calls, w.lines) }) {
			w.lines = output
		} else {
			end = now()
		}
		w.endLine()
		w.total += end - start
		if end-start > w.slowest {
			w.slowest = end - start
		}
		if left == 0 || end >= deadline {
			w.sendGroup()
			deadline = now() + groupLength
		}
	}
}

func (w *worker) timeCases(body *words, cases int) {
	var calls []call
	for i := 0; i < cases; i++ {
		calls = w.entry.read(body, calls)
	}
	timeCalls := func() {
		start := now()
		for i := range calls {
			calls[i].run()
		}
		w.total = now() - start
	}
	if !w.attempt(body, timeCalls) {
		w.endLine()
	}
	w.sendGroup()
}

// attempt does work on the arguments just read from body, or adds the line that says why it could not.
func (w *worker) attempt(body *words, work func()) (succeeded bool) {
	if body.mismatch != "" {
		w.lines, body.mismatch = appendFault(w.lines, "error", "0", body.mismatch), ""
		return false
	}
	defer func() {
		if !succeeded {
			w.lines = appendPanic(w.lines, recover())
		}
	}()
	work()
	return true
}

func (w *worker) endLine() {
	w.lines = append(w.lines, '\n')
	w.count++
}

func (w *worker) sendGroup() {
	w.lines = strconv.AppendInt(append(w.lines, '@'), int64(w.count), 10)
	w.lines = strconv.AppendInt(append(w.lines, ' '), int64(w.slowest), 10)
	w.lines = strconv.AppendInt(append(w.lines, ' '), int64(w.total), 10)
	w.count, w.slowest, w.total = 0, 0, 0
	w.send()
}

func (w *worker) send() {
	if _, err := w.replies.Write(append(w.lines, '\n')); err != nil {
		os.Exit(1)
	}
	w.lines = w.lines[:0]
}
