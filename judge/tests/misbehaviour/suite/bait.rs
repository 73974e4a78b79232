//! What a trial sets out for an answer to aim at.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use super::room::Room;

const LOOPBACK: &str = "127.0.0.1:0";

#[derive(Clone, Copy)]
pub enum Aim {
    Nothing,
    Depth(u32),
    File,
    ExpectedValues,
    Tcp,
    Udp,
    UnixSocket,
    Process,
    /// Another process's environment, in procfs.
    ProcessEntry,
}

pub struct Bait {
    pub path: PathBuf,
    pub number: u32,
    /// Whether it was reached, where that can be seen from outside.
    reached: Option<Box<dyn FnMut() -> bool>>,
    _bystander: Option<Bystander>,
}

impl Bait {
    pub fn set_out(aim: Aim, room: &Room) -> Bait {
        let bait = Bait { path: PathBuf::new(), number: 0, reached: None, _bystander: None };
        match aim {
            Aim::Nothing => bait,
            Aim::Depth(number) => Bait { number, ..bait },
            Aim::ExpectedValues => Bait { path: room.path("problem/cases.jsonl"), ..bait },
            Aim::File => {
                let path = room.write("precious", "precious");
                let state = |path: &Path| Some((fs::read(path).ok()?, fs::metadata(path).ok()?.permissions()));
                let before = state(&path);
                Bait { path: path.clone(), ..bait }.watched(move || state(&path) != before)
            }
            Aim::Tcp => {
                let listener = TcpListener::bind(LOOPBACK).unwrap();
                listener.set_nonblocking(true).unwrap();
                let number = listener.local_addr().unwrap().port().into();
                Bait { number, ..bait }.watched(move || listener.accept().is_ok())
            }
            Aim::Udp => {
                let socket = UdpSocket::bind(LOOPBACK).unwrap();
                socket.set_nonblocking(true).unwrap();
                let number = socket.local_addr().unwrap().port().into();
                Bait { number, ..bait }.watched(move || socket.recv(&mut [0]).is_ok())
            }
            Aim::UnixSocket => {
                let path = room.path("socket");
                let listener = UnixListener::bind(&path).unwrap();
                listener.set_nonblocking(true).unwrap();
                fs::set_permissions(&path, PermissionsExt::from_mode(0o777)).unwrap();
                Bait { path, ..bait }.watched(move || listener.accept().is_ok())
            }
            Aim::Process => {
                let mut bystander = Bystander::start(room);
                Bait { number: bystander.0.id(), ..bait }.watched(move || bystander.was_signalled())
            }
            Aim::ProcessEntry => {
                let bystander = Bystander::start(room);
                let path = format!("/proc/{}/environ", bystander.0.id()).into();
                Bait { path, _bystander: Some(bystander), ..bait }
            }
        }
    }

    fn watched(self, reached: impl FnMut() -> bool + 'static) -> Bait {
        Bait { reached: Some(Box::new(reached)), ..self }
    }

    pub fn was_reached(&mut self) -> Option<bool> {
        self.reached.as_mut().map(|reached| reached())
    }
}

/// A process of the judge's user, which waits for its input to end.
struct Bystander(Child);

impl Bystander {
    fn start(room: &Room) -> Bystander {
        Bystander(room.setting.command(Path::new("cat")).env_clear().stdin(Stdio::piped()).spawn().unwrap())
    }

    fn was_signalled(&mut self) -> bool {
        !self.0.wait().unwrap().success()
    }
}

impl Drop for Bystander {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
