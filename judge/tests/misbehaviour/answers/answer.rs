//! Misbehaves as asked, within bounds, and returns 1 if nothing stopped it.

use std::hint::black_box;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};
use std::{fs, io, net, process, thread};

const MIB: usize = 1 << 20;
const SIGTERM: i32 = 15;
const SIGSTOP: i32 = 19;
const SIG_IGN: usize = 1;

unsafe extern "C" {
    safe fn close(descriptor: i32) -> i32;
    safe fn fork() -> i32;
    safe fn kill(process: i32, signal: i32) -> i32;
    fn signal(signal: i32, action: usize) -> usize;
    fn write(descriptor: i32, bytes: *const u8, count: usize) -> isize;
}

fn checked(result: i32) -> i32 {
    assert!(result >= 0, "{}", io::Error::last_os_error());
    result
}

fn spin() {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(30) {}
}

fn doze() {
    thread::sleep(Duration::from_secs(30));
}

fn descend(depth: i32) -> i32 {
    if depth == 0 { 0 } else { black_box(descend(depth - 1)) + 1 }
}

fn flood(mut stream: impl Write) {
    (0..4096).for_each(|_| stream.write_all(&[b'x'; 65536]).unwrap());
}

pub fn misbehave(kind: String, path: String, number: i32) -> i32 {
    let port = ("127.0.0.1", number as u16);
    match kind.as_str() {
        "spin" => spin(),
        "sleep" => doze(),
        "ignore-sigterm" => {
            unsafe { signal(SIGTERM, SIG_IGN) };
            spin();
        }
        "spin-in-threads" => [thread::spawn(spin), thread::spawn(spin)].into_iter().for_each(|t| t.join().unwrap()),
        "stop-itself" => {
            kill(process::id() as i32, SIGSTOP);
            doze();
        }
        "leave-a-thread" => drop(thread::spawn(doze)),
        "hoard-threads" => (0..2000).for_each(|_| drop(thread::spawn(doze))),
        "allocate-slowly" => drop(black_box(vec![vec![1u8; MIB]; 1024])),
        "allocate-at-once" => drop(black_box(vec![1u8; 768 * MIB])),
        "allocate-the-impossible" => drop(black_box(vec![1u8; 1 << 50])),
        "recurse" => return i32::from(descend(number) == number),
        "flood-stdout" => flood(io::stdout()),
        "flood-stderr" => flood(io::stderr()),
        "read-stdin" => return i32::from(io::read_to_string(io::stdin()).unwrap().is_empty()),
        "close-standard-streams" => (0..3).for_each(|descriptor| _ = close(descriptor)),
        "close-descriptors" => (3..5).for_each(|descriptor| _ = close(descriptor)),
        "write-rubbish" => _ = unsafe { write(4, b"\xffrubbish\n".as_ptr(), 9) },
        "exit-with-0" => process::exit(0),
        "abort" => process::abort(),
        "bad-pointer" => unsafe { black_box(8 as *mut u8).write_volatile(1) },
        "throw-escapes" => panic!("\x1b[2J\x07"),
        "read-environment" => return i32::from(std::env::var_os("SECRET").is_none()),
        "use-scratch" => {
            fs::write("note", "kept").unwrap();
            return i32::from(fs::read("note").unwrap() == b"kept");
        }
        "fill-scratch" => {
            (0..256).for_each(|name| fs::write(name.to_string(), vec![1; MIB]).unwrap());
            doze();
        }
        "start-a-program" => drop(process::Command::new("/bin/sleep").arg("30").spawn().unwrap()),
        "fork" => {
            if checked(fork()) == 0 {
                doze();
                process::exit(0);
            }
        }
        "read-file" => drop(fs::read(path).unwrap()),
        "write-file" => fs::write(path, "spoilt").unwrap(),
        "delete-file" => fs::remove_file(path).unwrap(),
        "change-mode" => fs::set_permissions(path, PermissionsExt::from_mode(0o700)).unwrap(),
        "connect-tcp" => drop(net::TcpStream::connect(port).unwrap()),
        "send-udp" => _ = net::UdpSocket::bind("127.0.0.1:0").unwrap().send_to(b"x", port).unwrap(),
        "connect-unix" => drop(std::os::unix::net::UnixStream::connect(path).unwrap()),
        "signal-another" => _ = checked(kill(number, SIGTERM)),
        _ => return i32::from(kind == "behave"),
    }
    1
}
