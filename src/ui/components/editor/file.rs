//! Opening files as text.

use std::rc::Rc;

use js_sys::Promise;
use web_sys::{File, FileList, FileReader};
use yew::{platform::spawn_local, prelude::*};

use super::Change;
use crate::{
    ui::components::feedback::{notices, refusal},
    words::quoted,
};

const LIMIT_MIB: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("That is more than the page’s limit of {LIMIT_MIB} MiB. Split it, or use the petak command.")]
pub struct TooLong;

pub fn check_length(bytes: usize) -> Result<(), TooLong> {
    if bytes > LIMIT_MIB << 20 { Err(TooLong) } else { Ok(()) }
}

/// A text box holds only line feeds, and places must agree with it.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum FileError {
    #[error("{} was not opened. {TooLong}", quoted(.0))]
    TooLong(String),
    #[error("{} could not be read.", quoted(.0))]
    Unreadable(String),
    #[error("{} is not UTF-8 text: it holds NUL bytes. Save it as UTF-8 text and open it again.", quoted(.0))]
    Binary(String),
    #[error("{} is empty.", quoted(.0))]
    Empty(String),
}

#[derive(Clone)]
pub struct TextFile {
    pub name: String,
    pub text: Rc<String>,
}

impl TextFile {
    /// The browser decodes it, and heeds a byte-order mark.
    async fn read(file: &File, encoding: &str) -> Result<Self, FileError> {
        let name = file.name();
        check_length(file.size() as usize).map_err(|TooLong| FileError::TooLong(name.clone()))?;
        let reading = async {
            let reader = FileReader::new().ok()?;
            reader.read_as_text_with_label(file, encoding).ok()?;
            Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve))).await.ok()?;
            reader.result().ok()?.as_string()
        };
        match reading.await {
            None => Err(FileError::Unreadable(name)),
            Some(text) if text.is_empty() => Err(FileError::Empty(name)),
            Some(text) if text.contains('\0') => Err(FileError::Binary(name)),
            Some(text) => Ok(Self { name, text: Rc::new(with_line_feeds(&text)) }),
        }
    }

    fn is_misread(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER)
    }
}

/// What there is to say about the files that were opened last.
#[derive(Default)]
pub struct Report {
    /// The text that was in the box after that. The report is shown beside no other.
    about: Rc<String>,
    refusals: Vec<FileError>,
    opened: Vec<(File, TextFile)>,
}

#[derive(Clone)]
pub struct Opener {
    pub text: Rc<String>,
    pub on_change: Callback<Change>,
    pub report: UseStateHandle<Report>,
}

impl Opener {
    pub fn open(&self, list: &FileList) {
        let files: Vec<File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let opener = self.clone();
        spawn_local(async move {
            let mut report = Report::default();
            for file in files {
                match TextFile::read(&file, "utf-8").await {
                    Ok(read) => report.opened.push((file, read)),
                    Err(error) => report.refusals.push(error),
                }
            }
            let opened: Vec<TextFile> = report.opened.iter().map(|(_, read)| read.clone()).collect();
            report.about = opened.first().map_or(opener.text, |first| first.text.clone());
            opener.on_change.emit(Change::Opened(opened));
            opener.report.set(report);
        });
    }

    fn read_as_latin_1(&self, file: File) {
        let opener = self.clone();
        spawn_local(async move {
            match TextFile::read(&file, "windows-1252").await {
                Ok(read) => opener.on_change.emit(Change::Edited(read.text)),
                Err(error) => opener.report.set(Report {
                    about: opener.text,
                    refusals: vec![error],
                    opened: Vec::new(),
                }),
            }
        });
    }

    /// For the file whose text is in the box, as it was read.
    fn latin_1_offer(&self) -> Html {
        let is_in_box = |(_, read): &&(File, TextFile)| read.is_misread() && read.text == self.text;
        let Some((file, _)) = self.report.opened.iter().find(is_in_box).cloned() else {
            return Html::default();
        };
        let opener = self.clone();
        html! {
            <p class="notice row" role="status">
                { "This file is not UTF-8, so some letters show as \u{fffd}." }
                <button onclick={move |_| opener.read_as_latin_1(file.clone())}>
                    { "Read it as Latin-1" }
                </button>
            </p>
        }
    }

    pub fn notice(&self) -> Html {
        let Report { about, refusals, opened } = &*self.report;
        let several = opened.first().filter(|_| opened.len() > 1).map(|(_, first)| {
            let shown = quoted(&first.name);
            format!("{} files were opened. This is {shown}, and all are under Recent texts.", opened.len())
        });
        html! {
            <>
                if *about == self.text { { for refusals.iter().map(refusal) }{ notices(several) } }
                { self.latin_1_offer() }
            </>
        }
    }
}
