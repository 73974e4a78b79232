//! Reads a file of samples line by line. Their code waits on disk, so that a file of any size can be judged by task.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::os::unix::fs::FileExt;

use anyhow::{Context, anyhow, bail, ensure};
use judge_cases::text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::source::Shard;
use crate::report::units::bytes;

/// Room for the largest answer, and for a model's reasoning beside it.
const LONGEST_LINE: u64 = 16 << 20;
const LONGEST_TASK_ID: usize = 1000;
/// A file in UTF-16 is decoded in one piece.
const LARGEST_UTF_16: u64 = 256 << 20;

/// What a line gives as its answer.
#[derive(Serialize, Deserialize)]
pub enum Code {
    Solution(String),
    Completion { text: String, prompt: Option<String> },
}

/// A line that holds a sample, and where its code waits.
pub struct Line {
    pub number: u64,
    start: u64,
    length: usize,
}

/// One shard of a file.
pub struct SampleFile {
    /// Each `task_id` with its samples, in the order of the file.
    pub tasks: Vec<(String, Vec<Line>)>,
    /// The lines that are no samples, each with why.
    pub faults: Vec<(u64, String)>,
    /// These two are of all shards, and leave out blank lines and line ends.
    pub lines: u64,
    pub hash: String,
    spool: File,
}

impl SampleFile {
    pub fn read(name: &str, shard: Option<Shard>) -> anyhow::Result<SampleFile> {
        let file = File::open(name).map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => anyhow!("there is no file {name}"),
            _ => anyhow!("cannot read {name}: {error}"),
        })?;
        let read = in_utf_8(file).and_then(|reader| SampleFile::of(reader, shard));
        let file = read.with_context(|| format!("cannot read {name}"))?;
        ensure!(file.lines > 0, "{name} has no samples");
        Ok(file)
    }

    fn of(mut reader: Box<dyn BufRead>, shard: Option<Shard>) -> anyhow::Result<SampleFile> {
        let mut spool = tempfile::tempfile().context("cannot make a temporary file")?;
        let (mut tasks, mut places, mut faults) = (Vec::<(String, Vec<Line>)>::new(), HashMap::new(), Vec::new());
        let (mut hasher, mut lines, mut start, mut raw) = (blake3::Hasher::new(), 0, 0, Vec::new());
        for number in 1.. {
            raw.clear();
            if reader.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut raw)? == 0 {
                break;
            }
            let is_too_long = raw.len() as u64 > LONGEST_LINE && !raw.ends_with(b"\n");
            if is_too_long {
                ensure!(!raw.contains(&0), "it is not text");
                reader.skip_until(b'\n')?;
            }
            let line = text::decode(&raw);
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
            if line.is_empty() {
                continue;
            }
            hasher.update(format!("{number} {line}\n").as_bytes());
            lines += 1;
            if !Shard::includes(shard, lines - 1) {
                continue;
            }
            match if is_too_long { Err(anyhow!("it is longer than {}", bytes(LONGEST_LINE))) } else { parse(line) } {
                Ok((task_id, code)) => {
                    let code = serde_json::to_vec(&code)?;
                    spool.write_all(&code).context("cannot write to a temporary file")?;
                    let place = *places.entry(task_id.clone()).or_insert(tasks.len());
                    tasks.resize_with(tasks.len().max(place + 1), || (task_id.clone(), Vec::new()));
                    tasks[place].1.push(Line { number, start, length: code.len() });
                    start += code.len() as u64;
                }
                Err(fault) => faults.push((number, fault.to_string())),
            }
        }
        Ok(SampleFile { tasks, faults, lines, hash: hasher.finalize().to_hex()[..16].to_owned(), spool })
    }

    pub fn code(&self, line: &Line) -> anyhow::Result<Code> {
        let mut code = vec![0; line.length];
        self.spool.read_exact_at(&mut code, line.start)?;
        Ok(serde_json::from_slice(&code)?)
    }
}

fn in_utf_8(file: File) -> anyhow::Result<Box<dyn BufRead>> {
    let mut reader = BufReader::new(file);
    match reader.fill_buf()? {
        [0x1f, 0x8b, ..] => bail!("it is compressed: unpack it first"),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, 1..=255, ..] | [1..=255, 0, ..] => {
            let mut whole = Vec::new();
            reader.take(LARGEST_UTF_16 + 1).read_to_end(&mut whole)?;
            ensure!(whole.len() as u64 <= LARGEST_UTF_16, "it is over {}: save it as UTF-8", bytes(LARGEST_UTF_16));
            Ok(Box::new(Cursor::new(text::decode(&whole))))
        }
        _ => Ok(Box::new(reader)),
    }
}

/// The keys that mean something here. Files have many others.
#[derive(Deserialize)]
struct Keys {
    task_id: Option<Value>,
    solution: Option<Value>,
    completion: Option<Value>,
    prompt: Option<Value>,
}

fn parse(line: &str) -> anyhow::Result<(String, Code)> {
    ensure!(line.starts_with('{'), "it is not a JSON object: each line must hold one whole sample");
    let Keys { task_id, solution, completion, prompt } = serde_json::from_str(line).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        anyhow!("it is not valid JSON: {}, in column {}", error.to_string().trim_end_matches(&place), error.column())
    })?;
    let task_id = match task_id {
        Some(Value::String(id)) if id.len() > LONGEST_TASK_ID => bail!("its task_id is too long"),
        Some(Value::String(id)) if !id.trim().is_empty() => id.trim().to_owned(),
        Some(Value::Number(id)) => id.to_string(),
        Some(_) => bail!("its task_id is neither a name nor a number"),
        None => bail!("it has no task_id"),
    };
    let code = match (solution, completion) {
        (Some(Value::String(text)), _) => Code::Solution(text),
        (Some(_), _) => bail!("its solution is not a string"),
        (None, Some(Value::String(text))) => {
            Code::Completion { text, prompt: prompt.as_ref().and_then(Value::as_str).map(str::to_owned) }
        }
        (None, Some(_)) => bail!("its completion is not a string"),
        (None, None) => bail!("it has neither a solution nor a completion"),
    };
    Ok((task_id, code))
}
