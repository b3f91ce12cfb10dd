//! Reads a Betza string, or says where and why it cannot.

use super::{Atom, Betza, Term, directions};
use crate::{
    board::Vector,
    fault::{Edit, Fault, Span},
    pieces::{Hop, Mode, Ray},
    words::{is_blank, quoted},
};

/// The most bytes that a Betza string may have.
pub const LONGEST: usize = 500;

const ATOMS: &str = "W F D N A H C Z G, or K R B Q";

pub fn parse(text: &str) -> Result<Betza, Fault> {
    if text.len() > LONGEST {
        let span = text.floor_char_boundary(LONGEST)..text.len();
        return Err(Fault::new(span, format!("A Betza string may have {LONGEST} characters at most.")));
    }
    read(text).map_err(|mut fault| {
        let capitals = text.to_ascii_uppercase();
        // Lower case alone is most often a piece typed without the shift key. With an `f` or an
        // `m` in it, it is more likely a term that still lacks its atom.
        if text == text.to_ascii_lowercase() && !text.contains(['f', 'm']) && read(&capitals).is_ok() {
            fault = Fault::new(
                0..text.len(),
                "Atoms are capitals: small letters only modify the capital after them.",
            );
            fault = fault.suggest(capitals);
        }
        fault
    })
}

fn read(text: &str) -> Result<Betza, Fault> {
    let mut reader = Reader { text, at: 0 };
    let mut terms = Vec::new();
    loop {
        reader.take_while(is_blank);
        if reader.peek().is_none() {
            break;
        }
        terms.push(reader.term()?);
    }
    if terms.is_empty() {
        return Err(Fault::new(0..0, format!("Type a piece. It needs at least one atom: {ATOMS}.")));
    }
    remark_on_shared_lines(&mut terms);
    Ok(Betza { terms })
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn term(&mut self) -> Result<Term, Fault> {
        let start = self.at;
        let modifiers: Vec<char> = self.take_while(|c| c.is_ascii_lowercase()).chars().collect();
        let letter_at = |index: usize| start + index..start + index + 1;
        check_modifiers(&modifiers).map_err(|(index, cause)| Fault::new(letter_at(index), cause))?;
        let mut remarks = Vec::new();
        let (atom, range) = self.atom(start, &mut remarks)?;
        let steps = steps(atom, &modifiers, &mut remarks).map_err(|index| {
            let cause =
                "h means half, and needs a side: fh, bh, lh or rh. An oblique atom also takes hl and hr.";
            Fault::new(letter_at(index), cause)
        })?;
        let has = |letter| modifiers.contains(&letter);
        let mode = match (has('m'), has('c')) {
            (true, false) => Mode::MoveOnly,
            (false, true) => Mode::CaptureOnly,
            _ => Mode::Both,
        };
        let hop = match (has('p'), has('g')) {
            (true, _) => Hop::Cannon,
            (_, true) => Hop::Grasshopper,
            _ => Hop::Never,
        };
        let mut term = Term { span: start..self.at, remarks, atom, steps, range, mode, hop, lame: has('n') };
        term.remarks.extend(term.remark());
        Ok(term)
    }

    /// An atom and its range. The term's modifiers began at `start`.
    fn atom(&mut self, start: usize, remarks: &mut Vec<String>) -> Result<(Atom, u8), Fault> {
        let at = self.at;
        let (atom, mut range) = match self.peek() {
            Some('(') => (self.bracketed()?, 1),
            letter => letter
                .and_then(Atom::from_letter)
                .inspect(|_| self.at += 1)
                .ok_or_else(|| self.missing_atom(start))?,
        };
        let letter = &self.text[at..self.at];
        match letter {
            "L" => remarks
                .push("L is read as the camel, as in Fairy-Stockfish. In XBoard it is the zebra.".into()),
            "J" => remarks
                .push("J is read as the zebra, as in Fairy-Stockfish. In XBoard it is the camel.".into()),
            _ => {}
        }
        let doubled = self.text[self.at..].starts_with(letter);
        if doubled {
            self.at += letter.len();
            range = Ray::UNLIMITED;
        }
        let digits = self.take_while(|c| c.is_ascii_digit());
        if digits.is_empty() {
            return Ok((atom, range));
        }
        if doubled {
            let cause = "A doubled letter means an unlimited range, so it cannot have a number too.";
            let fault = Fault::new(at..self.at, cause);
            return Err(fault.suggest(format!("{letter}{digits}")).suggest(format!("{letter}{letter}")));
        }
        if digits.len() > 1 {
            remarks
                .push(format!("The range is read as {digits}. Fairy-Stockfish reads its first digit only."));
        }
        let number = digits.parse().unwrap_or(Ray::UNLIMITED);
        Ok((atom, if number == 0 { Ray::UNLIMITED } else { number.min(Ray::UNLIMITED) }))
    }

    /// Petak's extension for a leap without a letter: `(1,4)`.
    fn bracketed(&mut self) -> Result<Atom, Fault> {
        let start = self.at;
        self.at += 1;
        let inside = self.take_while(|c| c != ')' && c != '(' && !c.is_alphabetic());
        let is_closed = self.peek() == Some(')');
        self.at += usize::from(is_closed);
        let side = |text: &str| {
            text.trim_matches(is_blank).parse::<u8>().ok().filter(|&side| side <= Ray::UNLIMITED)
        };
        let leap = inside
            .split_once(',')
            .and_then(|(x, y)| Some(Vector::new(side(x)? as i8, side(y)? as i8).leap()));
        leap.filter(|leap| is_closed && leap.x > 0).map(Atom::Leap).ok_or_else(|| {
            let cause = format!(
                "A leap in brackets is two numbers from 0 to {}, not both 0, as in (1,4).",
                Ray::UNLIMITED
            );
            Fault::new(start..self.at, cause)
        })
    }

    /// Why no atom stands here.
    fn missing_atom(&self, start: usize) -> Fault {
        let rest = &self.text[self.at..];
        let up_to = |closer: char| self.at..self.at + rest.find(closer).map_or(rest.len(), |end| end + 1);
        let Some(c) = self.peek().filter(|&c| !is_blank(c)) else { return self.dangling(start..self.at) };
        let here = self.at..self.at + c.len_utf8();
        match c {
            '[' => Fault::new(
                up_to(']'),
                "Bent moves in square brackets are XBetza that Petak does not support.",
            ),
            'U' => Fault::new(here, "U, the leap to any square, is XBetza that Petak does not support."),
            'O' => Fault::new(here, "O, castling, is XBetza that Petak does not support."),
            '0'..='9' => {
                let mut fault = Fault::new(here, "A range goes directly after its atom, as in R4.");
                let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
                if let Some(letter) =
                    rest[digits..].chars().next().filter(|&c| Atom::from_letter(c).is_some())
                {
                    fault.span.end = self.at + digits + 1;
                    fault = fault.suggest(format!("{letter}{}", &rest[..digits]));
                }
                fault
            }
            'A'..='Z' => Fault::new(here, format!("{c} is not an atom. The atoms are {ATOMS}.")),
            '+' | ',' | '&' | '/' => {
                Fault::new(here, "Terms follow each other with no sign between them, as in BN.").suggest("")
            }
            _ => {
                let cause = format!("{} has no meaning in Betza notation.", quoted(&self.text[here.clone()]));
                Fault::new(here, cause).suggest("")
            }
        }
    }

    /// Modifiers with no atom after them.
    fn dangling(&self, span: Span) -> Fault {
        let modifiers = &self.text[span.clone()];
        let mut fault = Fault::new(
            span.clone(),
            format!(
                "{} needs an atom after it: modifiers go before the capital that they change.",
                quoted(modifiers)
            ),
        );
        let before = self.text[..span.start].trim_end_matches(|c: char| c.is_ascii_digit());
        if let Some(letter) = before.chars().last().filter(char::is_ascii_uppercase) {
            let atom = before.trim_end_matches(letter).len();
            let text = format!("{modifiers}{}", &self.text[atom..span.start]);
            fault.suggestions.push(Edit { span: atom..span.end, label: format!("Use {text}"), text });
        }
        fault
    }
}

/// Fails with the index of the first letter that cannot stand, and the cause.
fn check_modifiers(modifiers: &[char]) -> Result<(), (usize, String)> {
    let unsupported = |letter: char| {
        Some(match letter {
            'a' => "a move in several legs",
            'd' => "capturing a friend",
            'e' => "en passant",
            'i' => "a first move only",
            'j' => "a leap that must jump a man (pR2 jumps a neighbour)",
            'k' => "a move that concerns the king only",
            'o' => "a move round a cylinder",
            'q' => "a circular path",
            'z' => "a zigzag path",
            't' | 'u' | 'x' | 'y' => "a special kind of leg",
            _ => return None,
        })
    };
    for (index, &letter) in modifiers.iter().enumerate() {
        if let Some(meaning) = unsupported(letter) {
            return Err((index, format!("{letter} is XBetza for {meaning}, which Petak does not support.")));
        }
        if !directions::is_direction(letter) && !"mcpgn".contains(letter) {
            return Err((
                index,
                format!("{letter} is not a modifier. The modifiers are f b l r v s h, m c, p g and n."),
            ));
        }
    }
    for (index, &letter) in modifiers.iter().enumerate() {
        let earlier = &modifiers[..index];
        if !directions::is_direction(letter) && earlier.contains(&letter) {
            return Err((index, format!("{letter} stands twice in one term.")));
        }
        if "pg".contains(letter) && earlier.iter().any(|&c| "pg".contains(c)) {
            return Err((
                index,
                "A term hops as p or as g, not as both. Write two terms, as in pRgB.".into(),
            ));
        }
    }
    Ok(())
}

/// The leaps of the atom that the modifiers keep. Fails with the index of a lone `h`.
fn steps(atom: Atom, modifiers: &[char], remarks: &mut Vec<String>) -> Result<Vec<Vector>, usize> {
    let mut steps = Vec::new();
    for leap in atom.leaps() {
        let slope = leap.slope();
        let groups = directions::groups(slope, modifiers)?;
        let kept = |&step: &Vector| groups.is_empty() || groups.iter().any(|group| group.keeps(step));
        steps.extend(leap.orbit().into_iter().filter(kept));

        let dialects =
            groups.iter().enumerate().map(|(i, group)| group.dialect(slope, groups.get(i + 1).copied()));
        remarks.extend(dialects.flatten().take(1));
        let together: Vec<char> =
            modifiers.iter().copied().filter(|&c| directions::is_direction(c)).collect();
        if directions::groups(slope, &together).is_ok_and(|joined| joined != groups) {
            remarks.push("Direction letters pair only when they stand side by side, so these add up.".into());
        }
    }
    if atom == Atom::King && modifiers.iter().any(|&c| directions::is_direction(c)) {
        remarks.push("The directions apply to the straight and the diagonal part in turn, as in Fairy-Stockfish. XBoard takes them as eight separate directions.".into());
    }
    Ok(steps)
}

/// Remarks on a hop that shares a kind of line with a plain ride in another direction or range.
fn remark_on_shared_lines(terms: &mut [Term]) {
    let rides: Vec<Term> =
        terms.iter().filter(|term| term.hop == Hop::Never && term.range > 1).cloned().collect();
    for hop in terms.iter_mut().filter(|term| term.hop != Hop::Never) {
        let leaks =
            |ride: &Term| ride.atom == hop.atom && (ride.steps != hop.steps || ride.range != hop.range);
        if rides.iter().any(leaks) {
            hop.remarks.push("The ride and the hop are independent, as in XBoard. In Fairy-Stockfish they leak into each other.".into());
        }
    }
}
