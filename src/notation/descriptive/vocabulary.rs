//! The words and letters of descriptive notation, in English, Spanish and Portuguese.

use shakmaty::Role;

use super::{
    Language,
    token::Symbol::{self, *},
};

/// The ways to say "en passant" that are more than one run of letters.
pub const EN_PASSANT: [&str; 13] = [
    "e.p",
    "e. p",
    "i.p",
    "i. p",
    "a.p",
    "a. p",
    "en passant",
    "en pass",
    "en pas",
    "in passing",
    "al paso",
    "e p",
    "en-passant",
];

/// What may be printed without spaces, in any language; longer spellings first.
const GLUED: [(&str, Symbol); 12] = [
    ("takes", Takes),
    ("jaque", Check),
    ("xeque", Check),
    ("check", Check),
    ("mate", Mate),
    ("dis", Discovered),
    ("dbl", Double),
    ("tks", Takes),
    ("ch", Check),
    ("sq", Square),
    ("ep", EnPassant),
    ("x", Takes),
];

/// The symbol for a word, which is given in small letters.
pub fn whole_word(word: &str, language: Language) -> Option<Symbol> {
    Some(match (word, language) {
        ("king" | "kings", _) | ("rey", Language::Spanish) => Piece(Role::King),
        ("queen", _) | ("dama", Language::Spanish) => Piece(Role::Queen),
        ("rook" | "rooks", _) | ("torre", Language::Spanish) => Piece(Role::Rook),
        ("bishop" | "bishops", _) | ("alfil", Language::Spanish) => Piece(Role::Bishop),
        ("knight" | "knights" | "knt", _) | ("caballo", Language::Spanish) => Piece(Role::Knight),
        ("pawn" | "pawns", _) | ("peon" | "peón", Language::Spanish) => Piece(Role::Pawn),
        ("one", _) => Steps(1),
        ("two", _) => Steps(2),
        ("square" | "squares" | "sqs" | "sqr" | "home", _) => Square,
        ("his" | "her" | "its", _) => Own,
        ("to", Language::English) => Dash,
        ("captures" | "take" | "tk" | "toma" | "por", _) => Takes,
        ("castles" | "castle" | "castled" | "cas" | "enroque" | "enroca" | "roque", _) => Castles,
        ("short" | "kingside" | "corto" | "pequeno", _) => Short,
        ("long" | "queenside" | "largo" | "grande", _) => Long,
        ("side", _) => Side,
        ("queens" | "queening" | "corona", _) => Queens,
        ("becoming" | "becomes" | "bec" | "promotes" | "promoting" | "claiming" | "making", _) => Becoming,
        ("interposes" | "covers", _) => Interposes,
        ("moves" | "removes" | "retires" | "retreats", _) => Moves,
        ("checks" | "checking" | "chk" | "chg", _) | ("j" | "jq", Language::Spanish) => Check,
        ("disc" | "discovered" | "discovering" | "desc" | "descubierto", _) => Discovered,
        ("double" | "dble" | "dou" | "doub" | "db" | "doble", _) => Double,
        ("mates" | "mating" | "checkmate" | "checkmates", _) => Mate,
        ("and" | "y", _) => And,
        (
            "on" | "at" | "from" | "with" | "the" | "giving" | "gives" | "adv" | "adverse" | "own" | "a",
            Language::English,
        ) => Filler,
        ("doubled", Language::English) => Filler,
        ("first", _) => Rank(1),
        ("second", _) => Rank(2),
        ("third", _) => Rank(3),
        ("fourth", _) => Rank(4),
        ("fifth", _) => Rank(5),
        ("sixth", _) => Rank(6),
        ("seventh", _) => Rank(7),
        ("eighth", _) => Rank(8),
        _ => return None,
    })
}

/// The symbol at the start of a run of letters, and its length.
pub fn glued(letters: &[u8], language: Language) -> Option<(Symbol, usize)> {
    let starts = |text: &str| {
        letters.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text.as_bytes()))
    };
    if let Some(&(text, symbol)) = GLUED.iter().find(|(text, _)| starts(text)) {
        return Some((symbol, text.len()));
    }
    let role = match (language, letters[0].to_ascii_uppercase()) {
        _ if matches!(letters[0], b'l' | b'I') => return Some((Number(1), 1)),
        (Language::English, b'K') if starts("kt") && !starts("kto") && !starts("ktakes") => {
            return Some((Piece(Role::Knight), 2));
        }
        (Language::English, b'T') if starts("to") => return Some((Dash, 2)),
        (Language::English, b'S') => Role::Knight,
        (Language::English, letter) => Role::from_char(letter.into())?,
        (Language::Spanish, b'A') | (Language::Portuguese, b'B') => Role::Bishop,
        (_, b'R') => Role::King,
        (_, b'D') => Role::Queen,
        (_, b'T') => Role::Rook,
        (_, b'C') => Role::Knight,
        (_, b'P') => Role::Pawn,
        _ => return None,
    };
    Some((Piece(role), 1))
}
