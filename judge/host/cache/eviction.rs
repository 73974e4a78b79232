//! Keeps the cache within its size, without removing what a running judge uses.
//!
//! Each judge lists the slots that it uses in a lease, which it keeps locked for as long as it lives.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use judge_cases::sorting::Arrange;
use tempfile::NamedTempFile;

use super::SEAL;
use crate::host::sandbox::folders;

/// A new layout gets a new name, so that two versions of the judge can share a cache.
const LAYOUT: &str = "judge-v1";
const SLOTS: &str = "slots";
const LEASES: &str = "leases";

/// Measuring the cache is slow, so it waits for some growth. This file has a byte for each unit added since.
const GROWTH: &str = "growth";
const GROWTH_UNIT: u64 = 16 << 10;

/// The slots on disk, and this judge's lease on some of them.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    limit: u64,
    lease: NamedTempFile,
}

impl Store {
    pub fn open(folder: &Path, limit: u64) -> io::Result<Store> {
        fs::create_dir_all(folder.join(LAYOUT).join(LEASES))?;
        let folder = folder.canonicalize()?;
        let gate = gate(&folder)?;
        gate.lock_shared()?;
        let lease = tempfile::Builder::new().append(true).tempfile_in(folder.join(LAYOUT).join(LEASES))?;
        lease.as_file().lock()?;
        Ok(Store { folder, limit, lease })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn usage(&self) -> (u64, u64) {
        (self.list(SLOTS).map(|slot| folders::weight(&slot)).sum(), self.limit)
    }

    /// The slot with this name, which will not be evicted while this judge runs.
    pub fn claim(&self, name: &str) -> io::Result<PathBuf> {
        let slot = self.part(SLOTS).join(name);
        let claim = || {
            // The user may have cleared the cache under a judge that is watching a file.
            fs::create_dir_all(self.part(SLOTS))?;
            let gate = gate(&self.folder)?;
            gate.lock_shared()?;
            self.lease.as_file().write_all(format!("{name}\n").as_bytes())?;
            if slot.is_file() {
                fs::remove_file(&slot)?;
            }
            fs::create_dir_all(&slot)
        };
        claim().map(|()| slot)
    }

    /// Records that `bytes` were added, and evicts if it is time to.
    pub fn note_growth(&self, bytes: u64) {
        if let Ok(mut growth) = File::options().append(true).create(true).open(self.part(GROWTH)) {
            let _ = growth.write_all(&vec![b'.'; bytes.div_ceil(GROWTH_UNIT) as usize]);
        }
        self.evict_if_due();
    }

    /// Leaves room for the growth that will pass before the next look.
    fn evict_if_due(&self) {
        let headroom = self.limit / 16;
        let grown = fs::metadata(self.part(GROWTH)).map_or(0, |growth| growth.len() * GROWTH_UNIT);
        if grown > headroom && self.evict_down_to(self.limit - headroom) {
            let _ = fs::remove_file(self.part(GROWTH));
        }
    }

    /// Removes the least recently used slots that nobody holds, and says whether that left at most `target` bytes.
    pub fn evict_down_to(&self, target: u64) -> bool {
        let last_use = |slot: &Path| fs::metadata(slot.join(SEAL)).and_then(|seal| seal.modified()).ok();
        let mut slots: Vec<(Option<SystemTime>, u64, PathBuf)> =
            self.list(SLOTS).map(|slot| (last_use(&slot), folders::weight(&slot), slot)).collect();
        slots.arrange();
        let mut total: u64 = slots.iter().map(|(_, weight, _)| weight).sum();
        let Ok(_gate) = gate(&self.folder).and_then(|gate| gate.lock().map(|()| gate)) else { return false };
        let Ok(held) = self.held() else { return false };
        for (_, weight, slot) in slots {
            if total > target && !slot.file_name().is_some_and(|name| held.contains(&*name.to_string_lossy())) {
                folders::remove(&slot);
                total -= weight;
            }
        }
        total <= target
    }

    /// The names of the slots that running judges use. It also removes the leases of judges that were killed.
    fn held(&self) -> io::Result<HashSet<String>> {
        let mut held = HashSet::new();
        for path in self.list(LEASES) {
            let lease = match File::open(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                opened => opened?,
            };
            match lease.try_lock_shared() {
                Ok(()) => folders::remove(&path),
                Err(TryLockError::WouldBlock) => held.extend(io::read_to_string(lease)?.lines().map(String::from)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Ok(held)
    }

    fn part(&self, name: &str) -> PathBuf {
        self.folder.join(LAYOUT).join(name)
    }

    fn list(&self, part: &str) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.part(part)).into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

impl Drop for Store {
    /// One run may use more than the limit, and only now can that go.
    fn drop(&mut self) {
        let _ = self.lease.as_file().set_len(0);
        self.evict_if_due();
    }
}

/// The file that is locked shared to take a lease or add to one, and exclusively to evict.
fn gate(folder: &Path) -> io::Result<File> {
    File::options().read(true).append(true).create(true).open(folder.join(LAYOUT).join("gate"))
}
