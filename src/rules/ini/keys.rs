//! What each key sets. The lines' order does not matter: keys take effect in the order of this file.

use std::collections::BTreeMap;

use super::{
    Cause, Placed,
    values::{self, Read},
};
use crate::{
    board::{Side, Size},
    pieces::betza,
    rules::variant::{BySide, KING, KindOfMan, PAWN, Region, Slot, Variant},
};

const NAMED_PIECES: [(&str, &str); 36] = [
    (PAWN, "fmWfcF"),
    ("knight", "N"),
    ("bishop", "B"),
    ("rook", "R"),
    ("queen", "Q"),
    ("fers", "F"),
    ("alfil", "A"),
    ("fersAlfil", "FA"),
    ("silver", "FfW"),
    ("aiwok", "RNF"),
    ("bers", "RF"),
    ("archbishop", "BN"),
    ("chancellor", "RN"),
    ("amazon", "QN"),
    ("knibis", "mNcB"),
    ("biskni", "mBcN"),
    ("kniroo", "mNcR"),
    ("rookni", "mRcN"),
    ("shogiPawn", "fW"),
    ("lance", "fR"),
    ("shogiKnight", "fN"),
    ("gold", "WfF"),
    ("dragonHorse", "BW"),
    ("clobber", "cW"),
    ("breakthrough", "fmWfF"),
    ("immobile", ""),
    ("cannon", "mRcpR"),
    ("soldier", "fsW"),
    ("horse", "nN"),
    ("elephant", "nA"),
    ("janggiElephant", "nZ"),
    ("banner", "RcpRnN"),
    ("wazir", "W"),
    ("commoner", "K"),
    ("centaur", "KN"),
    (KING, "K"),
];
const CUSTOM_PIECE: &str = "customPiece";
const CUSTOM_PIECES: usize = 25;

/// They concern only display and evaluation.
const IGNORED: [&str; 5] =
    ["variantTemplate", "pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg"];

pub fn is_custom(slot: &str) -> bool {
    slot.starts_with(CUSTOM_PIECE)
}

fn custom_slots() -> impl Iterator<Item = Slot> {
    (1..=CUSTOM_PIECES).map(|number| format!("{CUSTOM_PIECE}{number}"))
}

/// The key under which a variant can take one more piece, other than a king or a pawn.
pub fn free_slot(variant: &Variant, betza: &str) -> Option<Slot> {
    let named = NAMED_PIECES.into_iter().filter(|&(key, moves)| moves == betza && key != KING && key != PAWN);
    named.map(|(key, _)| key.to_owned()).chain(custom_slots()).find(|slot| variant.kind_in(slot).is_none())
}

/// The settings that have not taken effect yet, and the first fault among those that have.
struct Settings<'a> {
    left: BTreeMap<&'a str, (usize, &'a str)>,
    fault: Option<Placed>,
}

impl<'a> Settings<'a> {
    fn take_or<T>(&mut self, key: &str, read: impl Fn(&'a str) -> Result<T, Cause>) -> Option<T> {
        let (line, value) = self.left.remove(key)?;
        read(value).map_err(|cause| _ = self.fault.get_or_insert((line, cause))).ok()
    }

    fn take<T>(&mut self, key: &str, read: impl Fn(&str) -> Read<T>) -> Option<T> {
        self.take_or(key, |value| read(value).map_err(bad_value(key, value)))
    }

    fn set<T>(&mut self, key: &str, field: &mut T, read: impl Fn(&str) -> Read<T>) {
        if let Some(value) = self.take(key, read) {
            *field = value;
        }
    }

    /// From the key with `White` after it, and with `Black`.
    fn set_each<T>(&mut self, key: &str, fields: &mut BySide<T>, read: impl Fn(&str) -> Read<T>) {
        for side in Side::BOTH {
            self.set(&format!("{key}{side}"), &mut fields[side as usize], &read);
        }
    }

    fn set_both<T: Clone>(&mut self, key: &str, fields: &mut BySide<T>, read: impl Fn(&str) -> Read<T>) {
        self.set(key, fields, |text| read(text).map(|value| [value.clone(), value]));
    }
}

fn bad_value(key: &str, value: &str) -> impl Fn(&'static str) -> Cause {
    move |expected| Cause::BadValue { key: key.to_owned(), expected, value: value.to_owned() }
}

/// `None` removes the piece. `usual` is the move of a piece that has a name.
fn piece(key: &str, value: &str, usual: Option<&str>) -> Result<Option<KindOfMan>, Cause> {
    if value == "-" {
        return Ok(None);
    }
    let (letter, moves) = match (value.split_once(':'), usual) {
        (Some((letter, moves)), _) if usual.is_none() || key == KING => (letter.trim(), moves.trim()),
        (_, Some(moves)) => (value, moves),
        (_, None) => return Err(bad_value(key, value)("a letter and its moves, such as a:BN")),
    };
    let letter = values::letter(letter).map_err(bad_value(key, value))?;
    if !moves.is_empty() {
        let read = betza::parse(moves).map_err(|error| Cause::BadPiece { key: key.to_owned(), error })?;
        if read.has_undrawn_moves() || read.piece().has_first_moves() {
            return Err(Cause::NeedsHistory(key.to_owned()));
        }
    }
    Ok(Some(KindOfMan { slot: key.to_owned(), letter, betza: moves.to_owned() }))
}

fn set_pieces(variant: &mut Variant, settings: &mut Settings) {
    let named = NAMED_PIECES.into_iter().map(|(key, moves)| (key.to_owned(), Some(moves)));
    let custom = custom_slots().map(|slot| (slot, None));
    for (key, usual) in named.chain(custom) {
        match settings.take_or(&key, |value| piece(&key, value, usual)) {
            Some(Some(kind)) => variant.add(kind),
            Some(None) => variant.remove(&key),
            None => {}
        }
    }
}

fn set_size(size: &mut Size, settings: &mut Settings) {
    const TOO_SMALL: &str = "at least 3";
    let ranks = size.ranks();
    settings.set("maxFile", size, |text| Size::new(values::file(text)? + 1, ranks).ok_or(TOO_SMALL));
    let files = size.files();
    settings.set("maxRank", size, |text| Size::new(files, values::rank(text)? + 1).ok_or(TOO_SMALL));
}

/// The older keys, which the newer ones override.
fn set_legacy(variant: &mut Variant, settings: &mut Settings) {
    let last = variant.size.ranks() - 1;
    let mirrored = |first: u8, end: u8| {
        let ranks = first..=end.min(last);
        [Region::ranks(ranks.clone()), Region::ranks(ranks.map(|rank| last - rank))]
    };
    if let Some(rank) = settings.take("promotionRank", values::rank) {
        variant.promotion.regions = mirrored(rank, last);
    }
    let lowest = settings.take("doubleStepRankMin", values::rank);
    match settings.take("doubleStepRank", values::rank) {
        Some(highest) => variant.double_step_regions = mirrored(1, highest),
        None => lowest.into_iter().for_each(|lowest| variant.double_step_regions = mirrored(lowest, 1)),
    }
}

fn set_rules(variant: &mut Variant, settings: &mut Settings) {
    let with_pieces = variant.clone();
    let slots = |text: &str| values::slots(text, &with_pieces);
    settings.set("startFen", &mut variant.start, |text| Ok(text.to_owned()));
    settings.set("doubleStep", &mut variant.double_step, values::double_step);
    settings.set_each("doubleStepRegion", &mut variant.double_step_regions, values::region);
    settings.set("stalemateValue", &mut variant.stalemate, values::stalemate);
    settings.set("nMoveRule", &mut variant.quiet_moves_to_draw, values::number);
    settings.set("nFoldRule", &mut variant.repeats_to_draw, values::number);

    let promotion = &mut variant.promotion;
    settings.set_each("promotionRegion", &mut promotion.regions, values::region);
    settings.set_both("promotionPieceTypes", &mut promotion.choices, slots);
    settings.set_each("promotionPieceTypes", &mut promotion.choices, slots);
    settings.set("mandatoryPawnPromotion", &mut promotion.is_mandatory, values::flag);
    let limits = settings.take("promotionLimit", |text| values::limits(text, &with_pieces));
    promotion.limits.extend(limits.unwrap_or_default());

    let castling = &mut variant.castling;
    settings.set("castling", &mut castling.is_allowed, values::flag);
    settings.set("castlingRank", &mut castling.rank, values::rank);
    for (wing, name) in ["Kingside", "Queenside"].into_iter().enumerate() {
        if let Some(file) = settings.take(&format!("castling{name}File"), values::file) {
            castling.landing_files.iter_mut().for_each(|files| files[wing] = file);
        }
        settings.set(&format!("castlingRook{name}File"), &mut castling.partner_files[wing], values::file);
    }
    settings.set_both("castlingRookPiece", &mut castling.partners, slots);
    settings.set_both("castlingRookPieces", &mut castling.partners, slots);
    settings.set_each("castlingRookPieces", &mut castling.partners, slots);
}

pub fn apply(mut variant: Variant, left: BTreeMap<&str, (usize, &str)>) -> Result<Variant, Placed> {
    let mut settings = Settings { left, fault: None };
    settings.left.retain(|key, _| !IGNORED.contains(key));
    set_size(&mut variant.size, &mut settings);
    set_pieces(&mut variant, &mut settings);
    set_legacy(&mut variant, &mut settings);
    set_rules(&mut variant, &mut settings);
    // An unknown key comes first, since it may be why a value makes no sense.
    let mut unknown: Vec<(usize, &str)> =
        settings.left.iter().map(|(&key, &(line, _))| (line, key)).collect();
    unknown.sort_unstable();
    match unknown.first() {
        Some(&(line, _)) => {
            Err((line, Cause::UnknownKeys(unknown.iter().map(|&(_, key)| key.to_owned()).collect())))
        }
        None => settings.fault.map_or(Ok(variant), Err),
    }
}
