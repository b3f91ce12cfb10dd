//! Whether two armies are even.

use std::{cmp::Ordering, rc::Rc};

use yew::prelude::*;

use super::{percent, replay::Replays, score};
use crate::{
    board::Side,
    service::{
        armies::setup::Setup,
        trials::{Question, Verdict},
    },
    trials::fairness::{Demotion, Judgement, Remedy},
    ui::{
        components::{games::controls, prose::hint},
        jobs::use_games,
        panels::armies::{about::title, state::Table},
    },
    words::{count, list, with_decimals},
};

const METHOD: &str = "The engine plays quick games against itself, in pairs in which each army moves first \
    once. Ranges are 95% intervals. People, and slower games, may find otherwise. \
    The games last until a reload.";

/// In chess, White scores about 55%.
const FIRST_MOVERS_MOST: f64 = 0.6;

fn verdict(judgement: &Judgement) -> String {
    let lead = judgement.lead.map(|lead| format!(", by about {} pawns", with_decimals(lead.value.abs(), 1)));
    let stronger = |side: Side| format!("{side}’s army is stronger{}.", lead.unwrap_or_default());
    match judgement.army.clear_verdict() {
        None => "These games are too few to say.".to_owned(),
        Some(Ordering::Greater) => stronger(Side::White),
        Some(Ordering::Less) => stronger(Side::Black),
        Some(Ordering::Equal) if judgement.first_mover.interval.low > FIRST_MOVERS_MOST => {
            "The armies are even, but the game is not: moving first counts for too much.".to_owned()
        }
        Some(Ordering::Equal) => "The armies are even, or nearly so.".to_owned(),
    }
}

fn remedy(Remedy { change, share }: &Remedy, setup: &Setup) -> Html {
    let name = |kind: usize| &setup.kinds[kind].name;
    let man = |&Demotion { square, from, to }: &Demotion| {
        let successor = to.map(|to| format!(" (for a {})", name(to))).unwrap_or_default();
        format!("the {} on {square}{successor}", name(from))
    };
    let men = list(change.demotions.iter().map(man), "and");
    let outcome = match share {
        Some(share) => {
            format!("White’s army then scored {} in {}.", score(*share), count(2 * share.pairs, "game"))
        }
        None => "That has not been played yet.".to_owned(),
    };
    html! {
        <p><strong>{ "To even it: " }</strong>{ format!("{} gives up {men}. {outcome}", change.side) }</p>
    }
}

fn findings(judgement: &Judgement, setup: &Setup) -> Html {
    let rows = [
        ("White’s army, moving first or second", score(judgement.army)),
        ("White, as the game is played", score(judgement.white)),
        ("Whoever moves first", score(judgement.first_mover)),
        ("Draws", percent(judgement.draws)),
        ("Mean length", count(judgement.mean_moves.round() as u32, "move")),
    ];
    html! {
        <>
            <p class="verdict">{ verdict(judgement) }</p>
            <table>
                <thead>
                    <tr>
                        <th>{ format!("In {} as it stands", count(2 * judgement.army.pairs, "game")) }</th>
                        <th>{ "Score" }</th>
                    </tr>
                </thead>
                <tbody>
                    { for rows.map(|(name, value)| html!(<tr><th>{ name }</th><td>{ value }</td></tr>)) }
                </tbody>
            </table>
            if let Some(found) = &judgement.remedy { { remedy(found, setup) } }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
    pub table: Option<Table>,
}

#[component]
pub fn FairGame(Props { setup, table }: &Props) -> Html {
    let games = use_games(Question::Fairness(setup.variant.clone()), true);
    html! {
        <div class="judging">
            <section aria-label="Findings">
                <h2>{ title(table.as_ref(), setup) }</h2>
                { controls(&games, "Play the games") }
                if let Some(Verdict::Fairness(judgement)) = games.verdict() { { findings(judgement, setup) } }
                { hint(METHOD) }
            </section>
            <Replays setup={setup.clone()} samples={games.ledger.samples.clone()} />
        </div>
    }
}
