use std::sync::mpsc;
use std::thread;

use super::*;

const MIB: usize = 1 << 20;

/// The entry for `key`, which holds a mebibyte, and whether it had to be built.
fn fetch(cache: &Cache, key: &str) -> (PathBuf, bool) {
    let mut built = false;
    let folder = cache.entry(&[key], |folder| {
        built = true;
        fs::write(folder.join("program"), vec![1; MIB])
    });
    (folder.unwrap().join("program"), built)
}

/// A cache with room for three entries.
fn open(root: &tempfile::TempDir) -> Cache {
    Cache::open_in(root.path(), 4 * MIB as u64).unwrap()
}

#[test]
fn an_entry_is_built_once_and_a_failure_is_not_kept() {
    let root = tempfile::tempdir().unwrap();
    let failed =
        open(&root).entry(&["a"], |folder| fs::write(folder.join("half"), "").and(Err(io::Error::other("no"))));
    assert_eq!(failed.unwrap_err().to_string(), "no");
    let (program, built) = fetch(&open(&root), "a");
    assert!(built && !program.with_file_name("half").exists());
    assert_eq!(fetch(&open(&root), "a"), (program, false));
}

#[test]
fn a_damaged_entry_is_built_again() {
    fn writable(program: &Path) -> io::Result<File> {
        File::options().write(true).open(program)
    }
    let damages: [fn(&Path) -> io::Result<()>; 6] = [
        |program| fs::remove_file(program),
        |program| writable(program)?.set_len(100),
        |program| {
            writable(program)
                .and_then(|file| file.write_all_at(b"x", 1 << 19).and(file.set_modified(SystemTime::now())))
        },
        |program| {
            let (file, time) = (writable(program)?, program.metadata()?.modified()?);
            file.write_all_at(b"\0", MIB as u64 - 1).and(file.set_modified(time))
        },
        |program| fs::write(program.parent().unwrap().with_file_name(SEAL), "rubbish"),
        |program| fs::remove_dir_all(program.parent().unwrap()).and(fs::write(program.parent().unwrap(), "")),
    ];
    let root = tempfile::tempdir().unwrap();
    let cache = open(&root);
    let (program, _) = fetch(&cache, "a");
    for damage in damages {
        damage(&program).unwrap();
        assert!(fetch(&cache, "a").1);
        assert!(fs::read(&program).unwrap() == vec![1; MIB]);
    }
}

#[test]
fn a_second_judge_waits_for_a_build_instead_of_repeating_it() {
    let root = tempfile::tempdir().unwrap();
    let (started, has_started) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(|| {
            open(&root).entry(&["slow"], |folder| {
                started.send(()).unwrap();
                thread::sleep(std::time::Duration::from_millis(100));
                fs::write(folder.join("program"), "first")
            })
        });
        has_started.recv().unwrap();
        assert_eq!(fs::read(fetch(&open(&root), "slow").0).unwrap(), b"first");
    });
}

#[test]
fn the_least_recently_used_go_first_kept_folders_included() {
    let root = tempfile::tempdir().unwrap();
    let kept = open(&root).kept_folder("go").unwrap();
    fs::write(kept.join("object"), vec![1; MIB]).unwrap();
    let [a, b, _, c, d] = ["a", "b", "a", "c", "d"].map(|key| fetch(&open(&root), key).0);
    assert_eq!([kept, a, b, c, d].map(|path| path.exists()), [false, true, false, true, true]);
}

#[test]
fn what_a_running_judge_uses_stays_until_it_ends() {
    let root = tempfile::tempdir().unwrap();
    let running = open(&root);
    let used = ["a", "b", "c", "d", "e"].map(|key| fetch(&running, key).0);
    fetch(&open(&root), "other");
    assert!(used.iter().all(|program| program.exists()));
    drop(running);
    assert_eq!(used.map(|program| program.exists()), [false, false, true, true, true]);
}

#[test]
fn a_killed_judge_holds_nothing() {
    let root = tempfile::tempdir().unwrap();
    let (program, _) = fetch(&open(&root), "a");
    let lease = root.path().join("judge-v1/leases/killed");
    fs::write(&lease, program.ancestors().nth(2).unwrap().file_name().unwrap().as_encoded_bytes()).unwrap();
    assert!(open(&root).store.evict_down_to(0));
    assert!(!program.exists() && !lease.exists());
}
