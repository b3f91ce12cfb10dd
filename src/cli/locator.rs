//! Lines and columns, for messages about a file.

/// Turns byte offsets into lines and columns, both counted from 1. Asking for places in
/// ascending order reads the text once.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1 }
    }

    pub fn locate(&mut self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        for (i, c) in self.text[self.offset..offset].char_indices() {
            let before_newline = self.text.as_bytes().get(self.offset + i + 1) == Some(&b'\n');
            if c == '\n' || (c == '\r' && !before_newline) {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self.offset = offset;
        (self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locates_across_every_kind_of_line_end() {
        let text = "a\r\nb\rc\né x";
        let mut locator = Locator::new(text);
        let places = ['b', 'x', 'c'].map(|c| locator.locate(text.find(c).unwrap()));
        assert_eq!(places, [(2, 1), (4, 3), (3, 1)]);
    }
}
