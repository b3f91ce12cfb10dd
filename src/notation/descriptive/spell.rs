//! Writes a pattern in English, Spanish or Portuguese.

use shakmaty::{CastlingSide as Wing, Color, Move, Role, Square};

use super::{Action, FileName, Knight, Language, Man, Pattern, Place, Sign, Spelling, Style, describe};
use crate::notation::{TrackedPosition, names::role_name};

impl Spelling {
    /// The shortest style, in the letters of some printed moves.
    pub fn like<'a>(mut printed: impl Iterator<Item = &'a str>, language: Language) -> Self {
        let knight = if printed.any(|played| played.contains('N')) { Knight::N } else { Knight::Kt };
        Self { language, style: Style::Short, knight }
    }

    /// Portuguese mostly goes with Spanish.
    fn by_language<T>(self, english: T, spanish: T) -> T {
        match self.language {
            Language::English => english,
            Language::Spanish | Language::Portuguese => spanish,
        }
    }

    pub fn letter(self, role: Role) -> &'static str {
        match role {
            Role::Pawn => "P",
            Role::Knight if self.knight == Knight::N => self.by_language("N", "C"),
            Role::Knight => self.by_language("Kt", "C"),
            Role::Bishop if self.language == Language::Portuguese => "B",
            Role::Bishop => self.by_language("B", "A"),
            Role::Rook => self.by_language("R", "T"),
            Role::Queen => self.by_language("Q", "D"),
            Role::King => self.by_language("K", "R"),
        }
    }

    /// English goes from the wing to the man, and Spanish the other way.
    fn letters(self, name: Option<FileName>, man: Option<Role>, out: &mut String) {
        let wing = name
            .and_then(|name| name.wing)
            .map(|wing| if wing.is_king_side() { Role::King } else { Role::Queen });
        let piece = name.and_then(|name| name.piece);
        let in_order = self.by_language([wing, piece, man], [man, piece, wing]);
        for role in in_order.into_iter().flatten() {
            out.push_str(self.letter(role));
        }
    }

    fn place(self, place: Place, out: &mut String) {
        let digit = place.rank.map(|rank| char::from(b'0' + rank));
        match self.language {
            Language::English => {
                self.letters(place.file, None, out);
                out.extend(digit);
            }
            Language::Spanish | Language::Portuguese => {
                out.extend(digit);
                self.letters(place.file, None, out);
            }
        }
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
                out.push_str(self.by_language("-", ""));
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
            out.push_str(if self.language == Language::Spanish { " a.p." } else { " e.p." });
        }
        out.push_str(match pattern.sign {
            Sign::Absent => "",
            Sign::Mate => " mate",
            _ if self.language == Language::Portuguese => " xeque",
            _ => self.by_language(" ch", " jaque"),
        });
    }

    /// A legal move, as a string.
    pub fn spell(self, played: Move, position: &TrackedPosition) -> String {
        let mut out = String::new();
        self.write(describe(played, position, self.style).pattern, &mut out);
        out
    }

    fn place_name(self, place: Place) -> String {
        let mut out = String::new();
        self.place(place, &mut out);
        out
    }

    /// A square's whole name, as one side counts it.
    pub fn square_name(self, square: Square, side: Color) -> String {
        self.place_name(Place::of(square, side, FileName::full))
    }
}

impl Place {
    /// For a message: "KB3".
    pub fn name(self, language: Language) -> String {
        Spelling { language, ..Spelling::default() }.place_name(self)
    }
}

impl Man {
    /// For a message: "pawn", or "QBP" where the text says which.
    pub fn name(self, language: Language) -> String {
        if self == Self::plain(self.role) {
            return role_name(self.role).to_owned();
        }
        let mut out = String::new();
        Spelling { language, ..Spelling::default() }.man(self, &mut out);
        out
    }
}
