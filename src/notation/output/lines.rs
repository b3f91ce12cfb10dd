//! Fills lines with words.

/// PGN's export format keeps lines under 80 characters.
const WIDTH: usize = 79;

pub struct Lines<'a> {
    /// The text so far. What is written here directly is never wrapped.
    pub out: &'a mut String,
    /// What is being put together to go on one line.
    pub word: String,
    line_start: usize,
}

impl<'a> Lines<'a> {
    pub fn new(out: &'a mut String) -> Self {
        Self { line_start: out.len(), out, word: String::new() }
    }

    /// How many bytes the current line holds.
    pub fn used(&self) -> usize {
        self.out.len() - self.line_start
    }

    pub fn newline(&mut self) {
        self.out.push('\n');
        self.line_start = self.out.len();
    }

    /// Starts a new line, unless the current one is empty.
    pub fn end_line(&mut self) {
        if self.used() > 0 {
            self.newline();
        }
    }

    /// Moves the word to the line, or to the next one if it does not fit.
    pub fn flush(&mut self) {
        if self.word.is_empty() {
            return;
        }
        if self.used() + " ".len() + self.word.len() > WIDTH {
            self.end_line();
        }
        // A line that starts with % is no part of a PGN game, and one with [Event starts the next.
        if self.used() > 0 || self.word.starts_with('%') || self.word.starts_with("[Event") {
            self.out.push(' ');
        }
        self.out.push_str(&self.word);
        self.word.clear();
    }

    /// Starts a word, unless the last one is an opening bracket.
    pub fn next_word(&mut self) {
        if self.word != "(" {
            self.flush();
        }
    }
}
