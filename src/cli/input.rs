//! Reads a file or standard input as text.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use encoding_rs::Encoding;

use crate::{fault::Locator, words::quoted};

const LIMIT_MIB: u64 = 128;

#[derive(clap::Args)]
pub struct Source {
    /// The file to read; standard input without one
    file: Option<PathBuf>,
    #[command(flatten)]
    charset: Charset,
}

#[derive(clap::Args)]
pub struct Charset {
    /// The text's encoding, such as latin1 or utf-16le. A byte-order mark overrules it
    #[arg(long, default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label(label.as_bytes()).ok_or_else(|| format!("{} is not an encoding", quoted(label)))
}

impl Source {
    pub fn standard_input(charset: Charset) -> Self {
        Self { file: None, charset }
    }

    /// The text, all of which must be in its encoding.
    pub fn read(&self) -> Result<String, String> {
        self.read_leniently().and_then(|(text, damage)| damage.map_or(Ok(text), Err))
    }

    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// What to call the input in a message.
    pub fn name(&self) -> String {
        self.path().map_or("input".to_owned(), |path| path.display().to_string())
    }

    /// The text, and a message if some of its bytes were not in its encoding.
    pub fn read_leniently(&self) -> Result<(String, Option<String>), String> {
        let (name, limit) = (self.name(), LIMIT_MIB << 20);
        let mut bytes = Vec::new();
        let read = match self.path() {
            Some(path) => File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)),
            None => io::stdin().take(limit + 1).read_to_end(&mut bytes),
        };
        if read.map_err(|error| format!("cannot read {name}: {error}"))? as u64 > limit {
            return Err(format!(
                "{name} is larger than the limit of {LIMIT_MIB} MiB. Split it into smaller files."
            ));
        }
        let (text, encoding, is_damaged) = self.charset.encoding.decode(&bytes);
        if text.contains('\0') {
            return Err(format!(
                "{name} holds NUL bytes, so it is not {} text. If it is UTF-16, add --encoding utf-16le.",
                encoding.name()
            ));
        }
        let damage = text.find('\u{fffd}').filter(|_| is_damaged).map(|at| {
            let (line, column) = Locator::new(&text).locate(at);
            format!(
                "{name}:{line}:{column}: this is not {} text. For an older file, add --encoding latin1.",
                encoding.name()
            )
        });
        Ok((text.into_owned(), damage))
    }
}
