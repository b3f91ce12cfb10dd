//! The grammar of a name: groups, each of which may be a bracket of more groups, and then a parent.

use super::{Chain, Group, Locant, Role, letters::Letters, vocabulary::Multiplier};
use crate::alkane::DEEPEST;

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

/// Groups that follow each other.
struct GroupRun {
    groups: Vec<Group>,
    tidy: String,
    /// Where the next thing starts.
    end: usize,
}

/// A branch's word, or its whole bracket.
struct Branch {
    chain: Chain,
    end: usize,
}

pub fn parse(text: &str) -> Result<Chain, Stop> {
    let letters = Letters::new(text);
    if letters.is_end(letters.skip(0)) {
        return Err(Stop::Empty);
    }
    let mut run = letters.groups(0, 0)?;
    let Some(mut parent) = letters.chain(run.end, Role::Parent) else {
        return Err(if letters.is_end(run.end) { Stop::NoParent(run.end) } else { Stop::Unknown(run.end) });
    };
    let mut end = letters.skip(parent.span.end);
    // An index puts the parent first: "Pentane, 2,3-dimethyl-".
    if run.groups.is_empty() && text[parent.span.end..end].contains(',') {
        run = letters.groups(end, 0)?;
        end = run.end;
    }
    if !letters.is_end(end) {
        return Err(Stop::AfterParent(end));
    }
    parent.bear(run.groups);
    parent.tidy = run.tidy + &parent.tidy;
    Ok(parent)
}

impl Chain {
    /// Adds groups that are spelled out to any that its word implies.
    fn bear(&mut self, groups: Vec<Group>) {
        if !groups.is_empty() {
            self.is_trivial = false;
            self.groups.extend(groups);
        }
    }
}

impl Letters<'_> {
    /// As many groups as stand here.
    fn groups(&self, at: usize, depth: usize) -> Result<GroupRun, Stop> {
        let mut run = GroupRun { groups: Vec::new(), tidy: String::new(), end: self.skip(at) };
        loop {
            let start = run.end;
            let locants = self.locants(start);
            let word = locants.last().map_or(start, |last| self.skip(last.span.end));
            let Some(multiplier) = self.multiplier_of_branch(word, locants.len()) else {
                return if locants.is_empty() {
                    Ok(run)
                } else if self.is_parent_or_end(word) {
                    Err(Stop::NoBranch(start))
                } else {
                    Err(Stop::Unknown(word))
                };
            };
            let Branch { chain: branch, end } = self.branch(self.skip(multiplier.end), depth)?;
            for locant in &locants {
                run.tidy.extend(["-", &self.text[locant.span.clone()]]);
            }
            run.tidy.extend(["-", &multiplier.tidy, "-", &branch.tidy]);
            let count = multiplier.count;
            run.groups.push(Group { locants, count, branch, span: start..end, word: word..end });
            run.end = self.skip(end);
        }
    }

    fn locants(&self, at: usize) -> Vec<Locant> {
        std::iter::successors(self.locant(at), |last| self.locant(self.skip(last.span.end))).collect()
    }

    fn is_parent_or_end(&self, at: usize) -> bool {
        self.is_end(at) || self.chain(at, Role::Parent).is_some()
    }

    /// The multiplier here that a branch follows. "tridecyl" is three decyls after three locants, and
    /// otherwise one branch of thirteen.
    fn multiplier_of_branch(&self, at: usize, locants: usize) -> Option<Multiplier> {
        let mut ways = self.multipliers(at);
        ways.retain(|way| {
            let after = self.skip(way.end);
            self.has(after, b'(') || self.chain(after, Role::Branch).is_some()
        });
        match ways.iter().position(|way| way.count == locants) {
            Some(fitting) => Some(ways.swap_remove(fitting)),
            None => ways.into_iter().next(),
        }
    }

    fn branch(&self, at: usize, depth: usize) -> Result<Branch, Stop> {
        match self.chain(at, Role::Branch) {
            Some(chain) => Ok(Branch { end: chain.span.end, chain }),
            None => self.bracket(at, depth),
        }
    }

    /// A bracket's groups, of which the last is the branch's own chain.
    fn bracket(&self, open: usize, depth: usize) -> Result<Branch, Stop> {
        if depth == DEEPEST {
            return Err(Stop::TooDeep(open));
        }
        let GroupRun { mut groups, tidy, end: close } = self.groups(open + 1, depth + 1)?;
        if !self.has(close, b')') {
            let is_unclosed = self.is_parent_or_end(close);
            return Err(if is_unclosed { Stop::Unclosed(open) } else { Stop::Unknown(close) });
        }
        let is_single = |last: &Group| last.count == 1 && last.locants.len() < 2;
        let last = groups.pop().filter(is_single).ok_or(Stop::NoBranch(open))?;
        let mut chain = last.branch;
        chain.attachment = chain.attachment.or(last.locants.into_iter().next());
        chain.bear(groups);
        chain.tidy = [&self.text[open..=open], &tidy, &self.text[close..=close]].concat();
        Ok(Branch { chain, end: close + 1 })
    }
}
