//! Writes a pattern in English or Spanish.

use shakmaty::{CastlingSide as Wing, Color, Move, Role, Square};

use super::{Action, FileName, Knight, Language, Man, Pattern, Place, Sign, Spelling, describe};
use crate::notation::Tracked;

impl Spelling {
    fn pick<T>(self, english: T, spanish: T) -> T {
        if self.language == Language::English { english } else { spanish }
    }

    pub fn letter(self, role: Role) -> &'static str {
        let knight = if self.knight == Knight::Kt { "Kt" } else { "N" };
        self.pick(["P", knight, "B", "R", "Q", "K"], ["P", "C", "A", "T", "D", "R"])[role as usize - 1]
    }

    /// English goes from the wing to the man, and Spanish the other way.
    fn letters(self, name: Option<FileName>, man: Option<Role>, out: &mut String) {
        let wing = name
            .and_then(|name| name.wing)
            .map(|wing| if wing.is_king_side() { Role::King } else { Role::Queen });
        let piece = name.and_then(|name| name.piece);
        out.extend(
            self.pick([wing, piece, man], [man, piece, wing])
                .into_iter()
                .flatten()
                .map(|role| self.letter(role)),
        );
    }

    fn place(self, place: Place, out: &mut String) {
        let digit = place.rank.map(|rank| char::from(b'0' + rank));
        out.extend(self.pick(None, digit));
        self.letters(place.file, None, out);
        out.extend(self.pick(digit, None));
    }

    fn man(self, man: Man, out: &mut String) {
        self.letters(man.prefix, Some(man.role), out);
        if let Some(place) = man.place {
            out.push('(');
            self.place(place, out);
            out.push(')');
        }
    }

    pub fn write(self, pattern: Pattern, out: &mut String) {
        if let Action::Castles(wing) = pattern.action {
            out.push_str(if wing == Some(Wing::QueenSide) { "O-O-O" } else { "O-O" });
        } else {
            self.man(pattern.man, out);
        }
        match pattern.action {
            Action::To(place) => {
                out.push_str(self.pick("-", ""));
                self.place(place, out);
            }
            Action::Takes(victim) => {
                out.push('x');
                self.man(victim, out);
            }
            _ => {}
        }
        if let Some(role) = pattern.promotion {
            out.extend(["(", self.letter(role), ")"]);
        }
        if pattern.en_passant {
            out.push_str(self.pick(" e.p.", " a.p."));
        }
        out.push_str(match pattern.sign {
            Sign::Absent => "",
            Sign::Mate => " mate",
            _ => self.pick(" ch", " jaque"),
        });
    }

    /// A legal move, as a string.
    pub fn spell(self, played: Move, position: &Tracked) -> String {
        let mut out = String::new();
        self.write(describe(played, position, self.style).0, &mut out);
        out
    }

    pub fn place_name(self, place: Place) -> String {
        let mut out = String::new();
        self.place(place, &mut out);
        out
    }

    pub fn man_name(self, man: Man) -> String {
        let mut out = String::new();
        self.man(man, &mut out);
        out
    }

    /// A square's whole name, as one side counts it.
    pub fn square_name(self, square: Square, side: Color) -> String {
        self.place_name(Place::of(square, side, FileName::full))
    }
}
