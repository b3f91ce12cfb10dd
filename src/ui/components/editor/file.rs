//! Opening a file as text.

use std::rc::Rc;

use gloo::events::EventListener;
use web_sys::{File, FileReader};
use yew::prelude::*;

use crate::{ui::components::feedback::refusal, words::quoted};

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
pub enum FileError {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("{} could not be read.", quoted(.0))]
    Unreadable(String),
    #[error("{} is not UTF-8 text: it holds NUL bytes. Save it as UTF-8 text and open it again.", quoted(.0))]
    Binary(String),
}

#[derive(Clone, PartialEq)]
pub enum Trouble {
    Refused(FileError),
    /// The file was opened, but was not UTF-8. It can be read again in another encoding.
    Encoding(File),
}

#[derive(Clone)]
pub struct Opener {
    pub on_text: Callback<Rc<String>>,
    pub trouble: UseStateHandle<Option<Trouble>>,
}

impl Opener {
    pub fn open(&self, file: File) {
        self.open_as(file, "utf-8");
    }

    fn open_as(&self, file: File, encoding: &str) {
        self.trouble.set(self.start_reading(file, encoding).err().map(Trouble::Refused));
    }

    /// The browser decodes it, and heeds a byte-order mark.
    fn start_reading(&self, file: File, encoding: &str) -> Result<(), FileError> {
        check_length(file.size() as usize)?;
        let unreadable = |_| FileError::Unreadable(file.name());
        let reader = FileReader::new().map_err(unreadable)?;
        reader.read_as_text_with_label(&file, encoding).map_err(unreadable)?;
        let opener = self.clone();
        let finished = reader.clone();
        let listener = EventListener::once(&reader, "loadend", move |_| {
            opener.receive(file, finished.result().ok().and_then(|result| result.as_string()));
        });
        listener.forget();
        Ok(())
    }

    fn receive(&self, file: File, text: Option<String>) {
        let trouble = match text {
            None => Some(Trouble::Refused(FileError::Unreadable(file.name()))),
            Some(text) if text.contains('\0') => Some(Trouble::Refused(FileError::Binary(file.name()))),
            Some(text) => {
                self.on_text.emit(Rc::new(with_line_feeds(&text)));
                text.contains(char::REPLACEMENT_CHARACTER).then_some(Trouble::Encoding(file))
            }
        };
        self.trouble.set(trouble);
    }

    pub fn notice(&self) -> Html {
        match (*self.trouble).clone() {
            None => Html::default(),
            Some(Trouble::Refused(error)) => refusal(error),
            Some(Trouble::Encoding(file)) => {
                let opener = self.clone();
                let onclick = move |_| opener.open_as(file.clone(), "windows-1252");
                html! {
                    <p class="notice row" role="status">
                        { "This file is not UTF-8, so some letters show as \u{fffd}." }
                        <button {onclick}>{ "Read it as Latin-1" }</button>
                    </p>
                }
            }
        }
    }
}
