//! The files of one program in a package.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::run::language::SourceFile;

/// A program, by its files.
#[derive(Default)]
pub struct Code(Vec<SourceFile>);

impl Code {
    pub fn file(name: impl Into<PathBuf>, text: impl Into<String>) -> Code {
        Code::default().with(name, text)
    }

    pub fn with(mut self, name: impl Into<PathBuf>, text: impl Into<String>) -> Code {
        let mut text = text.into().replace("\r\n", "\n");
        text.extend((!text.ends_with('\n')).then_some('\n'));
        self.0.push(SourceFile { name: name.into(), text });
        self
    }

    pub fn with_all(self, files: &[SourceFile]) -> Code {
        files.iter().fold(self, |code, file| code.with(&file.name, &file.text))
    }

    /// Writes the program into `folder` as `name`: a lone `main` is renamed, and anything else becomes a folder.
    pub fn write(&self, folder: &Path, name: &str) -> io::Result<()> {
        match &self.0[..] {
            [SourceFile { name: own, text }] if own.file_stem().is_some_and(|stem| stem == "main") => {
                let name = Path::new(name).with_added_extension(own.extension().unwrap_or_default());
                SourceFile { name, text: text.clone() }.write_into(folder)
            }
            _ => self.write_files(&folder.join(name)),
        }
    }

    /// Writes each file into `folder` under its own name.
    pub fn write_files(&self, folder: &Path) -> io::Result<()> {
        for file in &self.0 {
            file.write_into(folder)?;
            if file.name.extension().is_none() {
                fs::set_permissions(folder.join(&file.name), Permissions::from_mode(0o755))?;
            }
        }
        Ok(())
    }
}
