use std::collections::BTreeSet;

use proptest::{prelude::*, sample::select};

use super::{ini::Library, *};
use crate::{
    board::Side,
    pieces::{self, Men, betza},
    testing::{BENT, BETZA, RAIDING, seeded},
};

pub const VARIANTS: &str = include_str!("../../tests/data/variants.ini");

pub fn start<B: Bitboard>(ini: &str, name: &str) -> Position<B> {
    let mut library = Library::built_in();
    let section = ini.find(&format!("[{name}")).map_or("", |start| &ini[start..]);
    library.load(&section[..section.find("\n[").unwrap_or(section.len())]);
    Position::start(Rules::new(library.get(name).unwrap()).unwrap()).unwrap()
}

/// A position of chess with some more lines of a variants.ini.
pub fn set_up(lines: &str, fen: &str) -> Position<u128> {
    start(&format!("[own:chess]\n{lines}\nstartFen = {fen}"), "own")
}

pub fn played(mut position: Position<u128>, moves: &str) -> Position<u128> {
    for name in moves.split_whitespace() {
        position.make(position.move_named(name).unwrap_or_else(|| panic!("{name} is illegal")));
    }
    position
}

fn refusals(ini: &str) -> Vec<String> {
    Library::built_in().load(ini).iter().map(ToString::to_string).collect()
}

#[test]
fn every_built_in_variant_starts_and_three_have_their_known_counts() {
    assert_eq!(Library::built_in().names().count(), 16);
    for name in Library::built_in().names() {
        assert!(!start::<u128>("", name).legal_moves().is_empty(), "{name}");
    }
    assert_eq!(start::<u64>("", "chess").perft(4, &|| false), Some(197_281));
    assert_eq!(start::<u128>("", "chess").perft(4, &|| false), Some(197_281));
    assert_eq!(start::<u128>("", "capablanca").perft(4, &|| false), Some(805_128));
}

#[test]
fn a_variant_that_cannot_be_played_is_named_with_its_line_and_the_others_load() {
    let ini = "stray\n[house:chess]\npieceDrops = true\ncapturesToHand = true\n[child:house]\n\
               [fine:chess]\r\n  nMoveRule=0\r\n[fine:chess]\n[wide:chess]\nmaxFile = j\n\
               [odd:chess]\ncastling = no\n[broken:chess\nqueen = -\n[first:chess]\ncustomPiece1 = n:NimD\n";
    assert_eq!(
        refusals(ini),
        [
            "line 1: “stray” is neither a [name] nor a key = value under one.",
            "line 3, variant “house”: Petak does not play “pieceDrops” or “capturesToHand”.",
            "line 5, variant “child”: Its parent “house” is not a variant that Petak plays, or does not come \
             before it.",
            "line 8, variant “fine”: That name is taken, so the earlier variant stays.",
            "line 9, variant “wide”: Its startFen is wrong. Rank 8 of the FEN does not have 10 squares.",
            "line 12, variant “odd”: castling must be true or false, and is “no”.",
            "line 13, variant “broken”: “[broken:chess” is neither a [name] nor a key = value under one.",
            "line 16, variant “first”: customPiece1 has moves that need a game’s history (i, e or O), \
             which a variant cannot use.",
        ]
    );
    let mut library = Library::built_in();
    library.load(ini);
    assert_eq!(library.get("fine").unwrap().quiet_moves_to_draw, 0);
}

#[test]
fn a_fen_that_does_not_fit_is_refused() {
    let rules = Rules::<u64>::new(Library::built_in().get("chess").unwrap()).unwrap();
    for (fen, cause) in [
        ("4k3/8/8/8/8/8/4K3 w", "has 7 ranks"),
        ("4k3/8/8/8/8/8/8/4K4 w", "Rank 1 of the FEN"),
        ("4k3/8/8/8/8/8/8/4KA2 w", "“A” on rank 1"),
        ("4k3/8/8/8/8/8/8/8 w", "White must have exactly one king"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w X", "castling rights"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "has just passed"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves", "six fields"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check"),
    ] {
        let error = Position::from_fen(rules.clone(), fen).err().unwrap().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

/// Plays random moves, and checks each position before its move.
fn wander(
    position: &mut Position<u128>,
    seed: u64,
    plies: usize,
    mut check: impl FnMut(&mut Position<u128>),
) {
    let mut random = fastrand::Rng::with_seed(seed);
    for _ in 0..plies {
        check(position);
        let Some(played) = random.choice(position.legal_moves()) else { return };
        position.make(played);
    }
}

fn assert_consistent(position: &mut Position<u128>) {
    let before = position.clone();
    let moves = position.legal_moves();
    assert_eq!(position.perft(1, &|| false), Some(moves.len() as u64));
    assert_eq!(
        moves.iter().map(|&played| position.name_of(played)).collect::<BTreeSet<_>>().len(),
        moves.len()
    );
    for played in moves {
        assert!(position.is_possible(played));
        position.make(played);
        assert!(!position.is_in_check(position.turn().other()));
        position.unmake();
        assert!(*position == before && position.hash() == before.hash(), "{}", before.name_of(played));
    }
}

/// Each side's moves as their ends and victims, by walking the pieces' own tables square by square.
fn walked(position: &Position<u128>, side: Side) -> BTreeSet<(Index, Index, u128)> {
    let rules = position.rules();
    let mut moves = BTreeSet::new();
    for from in position.side(side).squares() {
        let mut men = Men::empty(rules.size);
        for other in position.occupied().squares().filter(|&other| other != from) {
            let is_friend = position.man_on(other).side() == side;
            men.set(
                rules.square(other),
                Some(if is_friend { pieces::Man::Friend } else { pieces::Man::Enemy }),
            );
        }
        let piece = betza::parse(&rules.variant.kinds[position.man_on(from).kind()].betza).unwrap().piece();
        for played in
            piece.table_for(side, rules.size).unwrap().from(rules.square(from)).pattern(&men).moves()
        {
            let taken = u128::of(played.takes.iter().map(|&square| rules.index(square)));
            moves.extend((!taken.has(position.king(side))).then_some((from, rules.index(played.to), taken)));
        }
    }
    moves
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn unmaking_restores_the_position_and_its_hash_and_a_fen_reads_back(
        name in select(&["chess", "shako", "clobberers-rookies", "ten-cannons", "ten-lame", "twelve"][..]),
        seed: u64,
    ) {
        let mut position = start::<u128>(VARIANTS, name);
        let rules = Rules::new(&position.rules().variant).unwrap();
        wander(&mut position, seed, 150, |position| {
            assert_consistent(position);
            let fen = position.fen();
            assert!(Position::from_fen(rules.clone(), &fen).unwrap() == *position, "{fen}");
        });
    }

    #[test]
    fn any_piece_plays_by_its_table_and_gives_check_by_it(
        first in prop_oneof![BETZA, BENT, RAIDING],
        second in prop_oneof![BENT, RAIDING],
        seed: u64,
    ) {
        let ini = format!(
            "[own]\nmaxFile = e\nmaxRank = 6\nking = k\nwazir = w\ncustomPiece1 = a:{first}\n\
             customPiece2 = b:{second}\nstartFen = kwab1/ww3/5/5/3WW/1BAWK"
        );
        prop_assume!(refusals(&ini).is_empty());
        wander(&mut start(&ini, "own"), seed, 30, |position| {
            assert_consistent(position);
            let side = position.turn();
            let mut tries = Vec::new();
            position.generate(!0, !0, Wanted::All, &mut |played| tries.push(played));
            let result = |&played: &Move| (played.from(), played.to(), position.taken_by(played));
            assert_eq!(tries.iter().map(result).collect::<BTreeSet<_>>(), walked(position, side));
            let takes_king = |&(_, _, taken): &(_, _, u128)| taken.has(position.king(side));
            let is_in_check = walked(position, side.other()).iter().any(takes_king);
            assert_eq!(position.danger().checkers.any(), is_in_check);
            let legal = position.legal_moves();
            for played in tries {
                position.make(played);
                let is_safe = !position.is_in_check(side);
                position.unmake();
                assert_eq!(legal.contains(&played), is_safe, "{}", position.name_of(played));
            }
        });
    }
}
