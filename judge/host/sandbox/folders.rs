//! Measures and removes folders that other programs have filled.

use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt;

/// The bytes that a folder takes, counting a block for even an empty file.
pub fn weight(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
    entries.map(|found| (found.blocks() * 512).max(4096)).sum()
}

/// Whether the disk that holds `folder` would be as good as full with `bytes` more on it.
pub fn lacks_room(folder: &Path, bytes: u64) -> bool {
    // Some file systems give zero for the totals that they do not track.
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        let free = disk.f_bavail.saturating_mul(disk.f_frsize);
        (disk.f_blocks > 0 && free < bytes + (256 << 10)) || (disk.f_files > 0 && disk.f_favail < 8)
    })
}

/// Removes whatever is at `path` if it can, even a folder whose own folders were made read-only.
pub fn remove(path: &Path) {
    match fs::remove_dir_all(path).map_err(|error| error.kind()) {
        Err(ErrorKind::NotADirectory) => _ = fs::remove_file(path),
        Err(ErrorKind::PermissionDenied) => {
            unlock(path);
            _ = fs::remove_dir_all(path);
        }
        _ => {}
    }
}

fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, PermissionsExt::from_mode(0o700));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_type().is_ok_and(|ty| ty.is_dir())).for_each(|entry| unlock(&entry.path()));
}
