//! `petak engine`: UCI on standard input and output. `docs/engine.md` is its manual.
//!
//! One thread reads lines, so that `stop` is heard at once. Another carries them out in order.

mod command;
mod session;

use std::{
    io::{self, BufRead, Read, Write},
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    thread,
    time::Duration,
};

use self::{
    command::{Command, CommandError, Go},
    session::{Session, complain},
};
use super::Outcome;
use crate::{board::Side, engine::Limits, words::is_blank};

/// A game of ten thousand moves fits.
const LONGEST_LINE: u64 = 1 << 20;
/// The search keeps little on the stack, but a build without optimisation keeps much more.
const STACK: usize = 32 << 20;

/// A program that has stopped listening is no fault of the engine's.
fn say(lines: &str) {
    let _ = io::stdout().write_all([lines, "\n"].concat().as_bytes());
}

/// What the reading thread tells the working one out of turn.
#[derive(Default)]
struct Signals {
    /// The work of every line up to this number is to stop.
    stopped_to: AtomicUsize,
    /// No more lines will come, so nothing could stop a search without a limit.
    has_input_ended: AtomicBool,
    /// It stops every search. A count goes on, since a script sends `quit` straight after it.
    has_quit: AtomicBool,
    /// The searches that are asked for and not answered. `isready` does not wait for them.
    searches: AtomicUsize,
}

fn search(session: &mut Session, go: Go, signals: &Signals, number: usize) {
    let is_endless = Side::BOTH.into_iter().all(|side| go.limits(side) == Limits::default());
    let is_stopped = || {
        signals.stopped_to.load(SeqCst) >= number
            || signals.has_quit.load(SeqCst)
            || (is_endless && signals.has_input_ended.load(SeqCst))
    };
    let best = session.search(go, &is_stopped);
    // UCI wants no move before `stop`, even if there is nothing left to search.
    while is_endless && !is_stopped() {
        thread::sleep(Duration::from_millis(2));
    }
    signals.searches.fetch_sub(1, SeqCst);
    say(&format!("bestmove {}", best.as_deref().unwrap_or("(none)")));
}

fn carry_out(session: &mut Session, line: &str, signals: &Signals, number: usize) {
    match command::parse(line) {
        Ok(Command::Nothing | Command::Stop | Command::Quit) => {}
        Ok(Command::Uci) => session.introduce(),
        Ok(Command::IsReady) => say("readyok"),
        Ok(Command::SetOption { name, value }) => session.set_option(&name, value),
        Ok(Command::NewGame) => session.new_game(),
        Ok(Command::Position { fen, moves }) => session.set_up(fen.as_deref(), &moves),
        Ok(Command::Show) => session.show(),
        Ok(Command::Perft(depth)) => session.perft(depth, &|| signals.stopped_to.load(SeqCst) >= number),
        Ok(Command::Go(go)) => search(session, go, signals, number),
        Err(error) => refuse(session, line, &error),
    }
}

fn refuse(session: &mut Session, line: &str, error: &CommandError) {
    complain(error);
    match line.split_whitespace().next() {
        Some("position") => session.lose_position(),
        // Whoever asked is waiting for this.
        Some("go") if !line.contains("perft") => say("bestmove (none)"),
        _ => {}
    }
}

/// `None` at the end of the input. Of a line that is too long, only the first word is left, which is then
/// refused.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    let line = String::from_utf8_lossy(&bytes);
    if length as u64 == LONGEST_LINE && !line.ends_with('\n') {
        input.skip_until(b'\n')?;
        return Ok(Some(format!("{} …", line.split_whitespace().next().unwrap_or_default())));
    }
    Ok((length > 0).then(|| line.trim_matches(is_blank).to_owned()))
}

fn listen(signals: &Signals, lines: &mpsc::Sender<(usize, String)>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    for number in 1.. {
        let Some(line) = next_line(&mut input)? else { break };
        match command::parse(&line) {
            Ok(Command::Quit) => {
                signals.has_quit.store(true, SeqCst);
                break;
            }
            Ok(Command::Stop) => signals.stopped_to.store(number, SeqCst),
            Ok(Command::IsReady) if signals.searches.load(SeqCst) > 0 => say("readyok"),
            other => {
                signals.searches.fetch_add(matches!(other, Ok(Command::Go(_))).into(), SeqCst);
                let _ = lines.send((number, line));
            }
        }
    }
    Ok(())
}

pub(super) fn run() -> Outcome {
    let signals = &Signals::default();
    let (sender, receiver) = mpsc::channel::<(usize, String)>();
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
            let mut session = Session::new();
            for (number, line) in receiver {
                carry_out(&mut session, &line, signals, number);
            }
        })?;
        let heard = listen(signals, &sender);
        signals.has_input_ended.store(true, SeqCst);
        drop(sender);
        Ok(heard?)
    })
}
