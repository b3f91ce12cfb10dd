//! Parses a name as typed, in English or Indonesian. Case, spaces and hyphens carry no meaning.

use super::{
    DEEPEST,
    numerals::{self, spelled},
};
use crate::{
    fault::Span,
    words::{is_blank, is_dash},
};

#[derive(Clone, Debug, Default)]
pub struct Chain {
    pub length: usize,
    /// In a branch, the carbon that is bonded to the parent, where that is stated.
    pub attachment: Option<(usize, Span)>,
    pub groups: Vec<Group>,
    /// Where its stem is typed.
    pub span: Span,
    /// In tidy English, with its groups.
    pub tidy: String,
    /// Whether its groups are implied by a word such as isobutyl.
    pub is_trivial: bool,
}

/// Locants, a multiplier and a branch, as in `2,3-dimethyl`.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub locants: Vec<(usize, Span)>,
    pub count: usize,
    pub branch: Chain,
    pub span: Span,
    /// The multiplier and the branch.
    pub word: Span,
}

/// Where the parse stopped, and what it wanted there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Empty,
    Unknown(usize),
    NoParent(usize),
    NoBranch(usize),
    Unclosed(usize),
    AfterParent(usize),
    TooDeep(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    Normal,
    Iso,
    Neo,
    Secondary,
    Tertiary,
}

const MODIFIERS: [(&str, &str, Modifier); 14] = [
    ("iso", "iso", Modifier::Iso),
    ("neo", "neo", Modifier::Neo),
    ("tertiary", "t-", Modifier::Tertiary),
    ("tersier", "tert-", Modifier::Tertiary),
    ("tert", "tert-", Modifier::Tertiary),
    ("ters", "tert-", Modifier::Tertiary),
    ("secondary", "sec-", Modifier::Secondary),
    ("sekunder", "sec-", Modifier::Secondary),
    ("sec", "sec-", Modifier::Secondary),
    ("normal", "n-", Modifier::Normal),
    ("n", "n-", Modifier::Normal),
    ("t", "t-", Modifier::Tertiary),
    ("s", "sec-", Modifier::Secondary),
    ("i", "iso", Modifier::Iso),
];

/// The chain that a modifier makes of so many carbons, with the locants of its methyls.
fn trivial(modifier: Modifier, carbons: usize, is_branch: bool) -> Option<(usize, Vec<usize>)> {
    Some(match (modifier, is_branch, carbons) {
        (Modifier::Normal, ..) => (carbons, vec![]),
        (Modifier::Iso, false, 8) => (5, vec![2, 2, 4]),
        (Modifier::Iso, false, 4..) => (carbons - 1, vec![2]),
        (Modifier::Iso, true, 3..) => (carbons - 1, vec![carbons - 2]),
        (Modifier::Neo, false, 5..) => (carbons - 2, vec![2, 2]),
        (Modifier::Neo, true, 5..) => (carbons - 2, vec![carbons - 3; 2]),
        (Modifier::Secondary, true, 3..=5) => (carbons - 1, vec![1]),
        (Modifier::Tertiary, true, 4..=5) => (carbons - 2, vec![1, 1]),
        _ => return None,
    })
}

struct Parser<'a> {
    text: &'a str,
    /// The text in lower case, with every separator as a space. Offsets are unchanged.
    plain: Vec<u8>,
}

pub fn parse(text: &str) -> Result<Chain, Stop> {
    let mut plain = Vec::with_capacity(text.len());
    for c in text.chars() {
        let byte = match c {
            '(' | '[' | '{' => b'(',
            ')' | ']' | '}' => b')',
            _ if c.is_ascii_alphanumeric() => c.to_ascii_lowercase() as u8,
            _ if matches!(c, ',' | '.' | ';' | '，' | '"' | '“' | '”' | '\'' | '‘' | '’' | '_' | '*')
                || is_blank(c)
                || is_dash(c) =>
            {
                b' '
            }
            _ => b'?',
        };
        plain.extend(std::iter::repeat_n(byte, c.len_utf8()));
    }
    // Homework may be numbered: "1) 2,4-dimethylheptane".
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut parser = Parser { text, plain };
    if digits > 0 && text[digits..].starts_with(") ") {
        parser.plain[..=digits].fill(b' ');
    }
    parser.name()
}

impl Parser<'_> {
    /// Past separators and stereo labels, which the skeleton does not show.
    fn skip(&self, mut at: usize) -> usize {
        loop {
            at += match &self.plain[at..] {
                [b' ', ..] => 1,
                [b'r', b'a', b'c', b' ', ..] => 4,
                [b'm', b'e', b's', b'o', ..] => 4,
                [b'(', rest @ ..] => {
                    let label = rest.iter().take_while(|byte| b"0123456789rs ?".contains(byte)).count();
                    let inside = &self.text[at + 1..at + 1 + label];
                    if rest.get(label) != Some(&b')')
                        || !inside.contains(['R', 'S', 'r', 's', '+', '±']) && inside != "-"
                    {
                        return at;
                    }
                    label + 2
                }
                _ => return at,
            };
        }
    }

    fn word(&self, at: usize, word: &str) -> Option<usize> {
        spelled(&self.plain[at..], word).map(|length| at + length)
    }

    fn number(&self, at: usize) -> Option<(usize, Span)> {
        let end = at + self.plain[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        (end > at).then(|| (self.text[at..end].parse().unwrap_or(usize::MAX), at..end))
    }

    /// Each stem here: its carbons, its end, and whether only an Indonesian ending may follow.
    fn stems(&self, at: usize) -> Vec<(usize, usize, bool)> {
        const SHORT: [(&str, usize); 7] =
            [("meth", 1), ("met", 1), ("eth", 2), ("et", 2), ("prop", 3), ("but", 4), ("am", 5)];
        let mut numbers = Vec::new();
        numerals::read(&self.plain[at..], &mut numbers);
        let short = SHORT.iter().filter_map(|&(word, carbons)| {
            Some((carbons, self.word(at, word)?, matches!(word, "met" | "et")))
        });
        short
            .chain(
                numbers
                    .into_iter()
                    .filter(|&(carbons, _)| carbons > 4)
                    .map(|(carbons, length)| (carbons, at + length, false)),
            )
            .collect()
    }

    /// A stem with -yl, -an-2-yl or -ane, and nothing before it.
    fn plain_chain(&self, at: usize, is_branch: bool) -> Option<Chain> {
        self.stems(at).into_iter().rev().find_map(|(length, end, is_indonesian)| {
            let (typed, mut attachment) = (&self.plain[at..end], None);
            let ending =
                |from: usize, english: &str, indonesian: &str| match (is_indonesian, typed.ends_with(b"h")) {
                    (true, _) => self.word(from, indonesian),
                    (_, true) => self.word(from, english),
                    _ => self.word(from, english).or_else(|| self.word(from, indonesian)),
                };
            let end = if is_branch {
                attachment = self.number(self.skip(self.word(end, "an").unwrap_or(end)));
                ending(attachment.as_ref().map_or(end, |(_, span)| self.skip(span.end)), "yl", "il")?
            } else {
                let bare = || {
                    self.word(end, "an")
                        .filter(|&end| !self.plain.get(end).is_some_and(u8::is_ascii_alphanumeric))
                };
                ending(end, "ane", "ana").or_else(bare).filter(|_| typed != b"am")?
            };
            let is_old = typed == b"am" || typed.windows(3).any(|letters| letters == b"eic");
            let stem =
                if is_old { String::from_utf8_lossy(typed).into_owned() } else { numerals::stem(length) };
            let tidy = match &attachment {
                Some((locant, _)) => format!("{stem}an-{locant}-yl"),
                None => stem + if is_branch { "yl" } else { "ane" },
            };
            Some(Chain { length, attachment, span: at..end, tidy, ..Chain::default() })
        })
    }

    fn chain(&self, at: usize, is_branch: bool) -> Option<Chain> {
        let modified = |&(word, tidy, modifier): &(&str, &str, Modifier)| {
            let chain = self
                .plain_chain(self.skip(self.word(at, word)?), is_branch)
                .filter(|chain| chain.attachment.is_none())?;
            let ((length, methyls), span) = (trivial(modifier, chain.length, is_branch)?, at..chain.span.end);
            let methyl = Chain { length: 1, span: span.clone(), ..Chain::default() };
            let locants: Vec<(usize, Span)> =
                methyls.into_iter().map(|locant| (locant, span.clone())).collect();
            let group = Group {
                count: locants.len(),
                locants,
                branch: methyl,
                span: span.clone(),
                word: span.clone(),
            };
            let groups = if group.count > 0 { vec![group] } else { Vec::new() };
            Some(Chain {
                length,
                attachment: None,
                groups,
                span,
                tidy: tidy.to_owned() + &chain.tidy,
                is_trivial: true,
            })
        };
        self.plain_chain(at, is_branch).or_else(|| MODIFIERS.iter().find_map(modified))
    }

    /// Each multiplier here: its number, its end and its tidy word.
    fn multipliers(&self, at: usize) -> Vec<(usize, usize, String)> {
        const SHORT: [(&str, usize); 5] = [("mono", 1), ("di", 2), ("bis", 2), ("tris", 3), ("tri", 3)];
        let mut found: Vec<_> = SHORT
            .iter()
            .filter_map(|&(word, count)| Some((count, self.word(at, word)?, word.to_owned())))
            .collect();
        let mut numbers = Vec::new();
        numerals::read(&self.plain[at..], &mut numbers);
        for (count, end) in
            numbers.into_iter().filter_map(|(count, length)| Some((count, self.word(at + length, "a")?)))
        {
            let kis = self.word(end, "kis");
            found.push((count, kis.unwrap_or(end), numerals::multiplier(count) + kis.map_or("", |_| "kis")));
        }
        found
    }

    /// A bracket's groups, of which the last is the branch's own chain. Also gives the bracket's end.
    fn bracket(&self, open: usize, depth: usize) -> Result<(Chain, usize), Stop> {
        if depth == DEEPEST {
            return Err(Stop::TooDeep(open));
        }
        let (mut groups, mut tidy, at) = self.groups(open + 1, depth + 1)?;
        if self.plain.get(at) != Some(&b')') {
            return Err(if at == self.plain.len() || self.chain(at, false).is_some() {
                Stop::Unclosed(open)
            } else {
                Stop::Unknown(at)
            });
        }
        let last = groups
            .pop()
            .filter(|last| last.count == 1 && last.locants.len() < 2)
            .ok_or(Stop::NoBranch(open))?;
        let mut chain = last.branch;
        chain.is_trivial &= groups.is_empty();
        chain.attachment = chain.attachment.or(last.locants.into_iter().next());
        chain.groups.extend(groups);
        tidy.insert_str(0, &self.text[open..=open]);
        Ok((Chain { tidy: tidy + &self.text[at..=at], ..chain }, at + 1))
    }

    /// As many groups as stand here, their tidy text, and where they end.
    fn groups(&self, at: usize, depth: usize) -> Result<(Vec<Group>, String, usize), Stop> {
        let (mut groups, mut tidy, mut start) = (Vec::new(), String::new(), self.skip(at));
        loop {
            let (mut locants, mut at) = (Vec::new(), start);
            while let Some(locant) = self.number(at) {
                at = self.skip(locant.1.end);
                locants.push(locant);
            }
            // "tridecyl" is three decyls after three locants, and otherwise one branch of thirteen.
            let mut ways = self.multipliers(at);
            ways.insert(0, (1, at, String::new()));
            ways.retain(|way| {
                self.plain.get(self.skip(way.1)) == Some(&b'(')
                    || self.chain(self.skip(way.1), true).is_some()
            });
            let Some((count, after, multiplier)) =
                ways.iter().find(|way| way.0 == locants.len()).or(ways.first())
            else {
                return if locants.is_empty() {
                    Ok((groups, tidy, start))
                } else {
                    Err(if self.chain(at, false).is_some() || at == self.plain.len() {
                        Stop::NoBranch(start)
                    } else {
                        Stop::Unknown(at)
                    })
                };
            };
            let after = self.skip(*after);
            let (branch, end) = match self.chain(after, true) {
                Some(chain) => (chain.clone(), chain.span.end),
                None => self.bracket(after, depth)?,
            };
            locants.iter().for_each(|(_, span)| tidy.extend(["-", &self.text[span.clone()]]));
            tidy.extend(["-", multiplier, "-", &branch.tidy]);
            groups.push(Group { locants, count: *count, branch, span: start..end, word: at..end });
            start = self.skip(end);
        }
    }

    fn name(&self) -> Result<Chain, Stop> {
        if self.skip(0) == self.plain.len() {
            return Err(Stop::Empty);
        }
        let (mut groups, mut tidy, at) = self.groups(0, 0)?;
        let mut parent = self.chain(at, false).ok_or(if at == self.plain.len() {
            Stop::NoParent(at)
        } else {
            Stop::Unknown(at)
        })?;
        let mut end = self.skip(parent.span.end);
        // An index puts the parent first: "Pentane, 2,3-dimethyl-".
        if groups.is_empty() && self.text[parent.span.end..end].contains(',') {
            (groups, tidy, end) = self.groups(end, 0)?;
        }
        if end < self.plain.len() {
            return Err(Stop::AfterParent(end));
        }
        parent.is_trivial &= groups.is_empty();
        parent.groups.extend(groups);
        Ok(Chain { tidy: tidy + &parent.tidy, ..parent })
    }
}
