//! The characters of a name, reduced to those that matter.

use super::Locant;
use crate::{
    alkane::numerals::spelled,
    words::{is_blank, is_dash},
};

pub struct Letters<'a> {
    pub text: &'a str,
    /// A byte for each byte of the text: a digit, a letter in lower case, a round bracket, a space for
    /// any separator, or `?` for anything else.
    pub plain: Vec<u8>,
}

fn plain_byte(c: char) -> u8 {
    match c {
        '(' | '[' | '{' => b'(',
        ')' | ']' | '}' => b')',
        _ if c.is_ascii_alphanumeric() => c.to_ascii_lowercase() as u8,
        ',' | '.' | ';' | '，' | '"' | '“' | '”' | '\'' | '‘' | '’' | '_' | '*' => b' ',
        _ if is_blank(c) || is_dash(c) => b' ',
        _ => b'?',
    }
}

impl<'a> Letters<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut plain = Vec::with_capacity(text.len());
        for c in text.chars() {
            plain.extend(std::iter::repeat_n(plain_byte(c), c.len_utf8()));
        }
        // Homework may be numbered: "1) 2,4-dimethylheptane".
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 && text[digits..].starts_with(") ") {
            plain[..=digits].fill(b' ');
        }
        Self { text, plain }
    }

    pub fn is_end(&self, at: usize) -> bool {
        at == self.plain.len()
    }

    pub fn has(&self, at: usize, byte: u8) -> bool {
        self.plain.get(at) == Some(&byte)
    }

    /// Past separators and stereo labels, which the skeleton does not show.
    pub fn skip(&self, mut at: usize) -> usize {
        loop {
            at = match &self.plain[at..] {
                [b' ', ..] => at + 1,
                [b'r', b'a', b'c', b' ', ..] | [b'm', b'e', b's', b'o', ..] => at + 4,
                [b'(', ..] => match self.stereo_label(at) {
                    Some(end) => end,
                    None => return at,
                },
                _ => return at,
            };
        }
    }

    /// The end of a label such as `(2R,3S)` or `(±)`, if this bracket opens one.
    fn stereo_label(&self, open: usize) -> Option<usize> {
        let start = open + 1;
        let length = self.plain[start..].iter().take_while(|byte| b"0123456789rs ?".contains(byte)).count();
        let close = start + length;
        let label = &self.text[start..close];
        let is_stereo = label.contains(['R', 'S', 'r', 's', '+', '±']) || label == "-";
        (self.has(close, b')') && is_stereo).then_some(close + 1)
    }

    /// The end of a word, if it stands here.
    pub fn word(&self, at: usize, word: &str) -> Option<usize> {
        spelled(&self.plain[at..], word).map(|length| at + length)
    }

    pub fn locant(&self, at: usize) -> Option<Locant> {
        let end = at + self.plain[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if end == at {
            return None;
        }
        // A number too large to hold is beyond every chain, and is refused as that.
        let number = self.text[at..end].parse().unwrap_or(usize::MAX);
        Some(Locant { number, span: at..end })
    }
}
