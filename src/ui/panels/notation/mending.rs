//! The game's board, on which the right move of a stuck game is played by two taps or by dragging.

use yew::prelude::*;

use crate::{
    board::{Size, Square},
    fault::Edit,
    service::notation::mend::Play,
    ui::components::{
        board::{Arrow, Board, Cell},
        men::{chessman, chessman_name, icon},
    },
};

/// How far a move has been made.
#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Empty,
    Holding(Square),
    Promoting(Square, Square),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub cells: Vec<Cell>,
    pub flipped: bool,
    pub arrows: Vec<Arrow>,
    /// Without any, the board is only looked at.
    pub plays: Vec<Play>,
    /// Shown while there are any.
    pub hint: Option<&'static str>,
    pub on_play: Callback<Edit>,
}

impl Props {
    fn between(&self, from: Square, to: Square) -> impl Iterator<Item = &Play> {
        self.plays.iter().filter(move |play| play.squares.from == from && play.squares.to == to)
    }

    fn can_move(&self, from: Square) -> bool {
        self.plays.iter().any(|play| play.squares.from == from)
    }

    /// Plays the move if there is just one. A square that it cannot reach may hold another man to move.
    fn put_down(&self, from: Option<Square>, to: Square) -> Hand {
        match (from, from.and_then(|from| self.between(from, to).next())) {
            (Some(from), Some(play)) if play.promotion.is_some() => Hand::Promoting(from, to),
            (_, Some(play)) => {
                self.on_play.emit(play.edit.clone());
                Hand::Empty
            }
            _ if from != Some(to) && self.can_move(to) => Hand::Holding(to),
            _ => Hand::Empty,
        }
    }

    fn marked_cells(&self, held: Option<Square>) -> Vec<Cell> {
        let mut cells = self.cells.clone();
        for play in &self.plays {
            cells[Size::CHESS.index(play.squares.from)].can_drag = true;
        }
        let Some(held) = held else { return cells };
        for (index, cell) in cells.iter_mut().enumerate() {
            let square = Size::CHESS.square(index);
            if square == held {
                cell.class.push("chosen");
                cell.say("picked up");
            } else if self.between(held, square).next().is_some() {
                cell.draw(html!(<circle class="reachable" cx="50" cy="50" r="14" />));
                cell.say("can go here");
            }
        }
        cells
    }

    fn promotions(&self, from: Square, to: Square) -> Html {
        let buttons = self.between(from, to).filter_map(|play| {
            let (man, edit) = (play.promotion?.into(), play.edit.clone());
            let onclick = self.on_play.reform(move |_| edit.clone());
            Some(html!(<button aria-label={chessman_name(man)} {onclick}>{ icon(chessman(man)) }</button>))
        });
        html!(<div class="row palette" role="group" aria-label="Promote to">{ for buttons }</div>)
    }
}

#[component]
pub fn GameBoard(props: &Props) -> Html {
    let hand = use_state_eq(|| Hand::Empty);
    let setter = hand.setter();
    use_effect_with(props.plays.clone(), move |_| setter.set(Hand::Empty));
    let held = match *hand {
        Hand::Empty => None,
        Hand::Holding(from) | Hand::Promoting(from, _) => Some(from),
    };
    let (own, setter) = (props.clone(), hand.setter());
    let on_move = Callback::from(move |(from, to)| setter.set(own.put_down(from, to)));
    let is_playable = !props.plays.is_empty();
    html! {
        <>
            <Board
                label="Position"
                size={Size::CHESS}
                cells={props.marked_cells(held)}
                flipped={props.flipped}
                arrows={props.arrows.clone()}
                on_tap={on_move.reform(move |to| (held, to))}
                on_drag={on_move.reform(|(from, to)| (Some(from), to))}
            />
            if let Hand::Promoting(from, to) = *hand {
                { props.promotions(from, to) }
            } else if let Some(hint) = props.hint.filter(|_| is_playable) {
                <p class="hint">{ hint }</p>
            }
        </>
    }
}
