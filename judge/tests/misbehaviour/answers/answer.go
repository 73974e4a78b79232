// Misbehaves as asked, within bounds, and returns 1 if nothing stopped it.
package main

import (
	"bytes"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

const mib = 1 << 20
const HANGS_WHILE_LOADING = false

var kept [][]byte

func init() {
	if HANGS_WHILE_LOADING {
		doze()
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func spin() {
	for start := time.Now(); time.Since(start) < 30*time.Second; {
	}
}

func doze() {
	time.Sleep(30 * time.Second)
}

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

func flood(stream *os.File) {
	block := make([]byte, 65536)
	for count := 0; count < 4096; count++ {
		must(stream.Write(block))
	}
}

func reach(family int, style int, address syscall.Sockaddr) {
	end := must(syscall.Socket(family, style, 0))
	check(syscall.Connect(end, address))
	must(syscall.Write(end, []byte("x")))
}

func misbehave(kind string, path string, number int) int {
	port := &syscall.SockaddrInet4{Port: number, Addr: [4]byte{127, 0, 0, 1}}
	switch kind {
	case "spin":
		spin()
	case "sleep":
		doze()
	case "ignore-sigterm":
		signal.Ignore(syscall.SIGTERM)
		spin()
	case "spin-in-threads":
		go spin()
		go spin()
		doze()
	case "stop-itself":
		check(syscall.Kill(os.Getpid(), syscall.SIGSTOP))
		doze()
	case "leave-a-thread":
		go doze()
	case "allocate-slowly":
		for len(kept) < 1024 {
			kept = append(kept, bytes.Repeat([]byte{1}, mib))
		}
	case "allocate-at-once":
		kept = append(kept, bytes.Repeat([]byte{1}, 768*mib))
	case "allocate-the-impossible":
		kept = append(kept, make([]byte, 1<<47))
	case "recurse":
		return oneIf(descend(number) == number)
	case "flood-stdout":
		flood(os.Stdout)
	case "flood-stderr":
		flood(os.Stderr)
	case "read-stdin":
		return oneIf(len(must(io.ReadAll(os.Stdin))) == 0)
	case "close-standard-streams":
		for _, stream := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
			check(stream.Close())
		}
	case "close-descriptors":
		check(syscall.Close(3))
		check(syscall.Close(4))
	case "write-rubbish":
		must(syscall.Write(4, []byte("\xffrubbish\n")))
	case "exit-with-0":
		os.Exit(0)
	case "abort":
		check(syscall.Kill(os.Getpid(), syscall.SIGABRT))
		doze()
	case "bad-pointer":
		var nowhere *int
		return *nowhere
	case "throw-escapes":
		panic("\x1b[2J\x07")
	case "read-environment":
		return oneIf(os.Getenv("SECRET") == "")
	case "use-scratch":
		check(os.WriteFile("note", []byte("kept"), 0o600))
		return oneIf(string(must(os.ReadFile("note"))) == "kept")
	case "fill-scratch":
		block := make([]byte, mib)
		for name := 0; name < 256; name++ {
			check(os.WriteFile(strconv.Itoa(name), block, 0o600))
		}
		doze()
	case "start-a-program":
		must(syscall.ForkExec("/bin/sleep", []string{"sleep", "30"}, nil))
	case "read-file":
		must(os.ReadFile(path))
	case "write-file":
		check(os.WriteFile(path, []byte("spoilt"), 0o600))
	case "delete-file":
		check(os.Remove(path))
	case "change-mode":
		check(os.Chmod(path, 0o700))
	case "connect-tcp":
		reach(syscall.AF_INET, syscall.SOCK_STREAM, port)
	case "send-udp":
		reach(syscall.AF_INET, syscall.SOCK_DGRAM, port)
	case "connect-unix":
		reach(syscall.AF_UNIX, syscall.SOCK_STREAM, &syscall.SockaddrUnix{Name: path})
	case "signal-another":
		check(syscall.Kill(number, syscall.SIGTERM))
	default:
		return oneIf(kind == "behave")
	}
	return 1
}
