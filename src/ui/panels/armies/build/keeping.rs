//! Armies that the user has named and kept.

use yew::prelude::*;

use crate::{
    board::Side,
    ui::{
        browser::on_single_tap,
        components::feedback::refusal,
        kept::{Keepable, Kept},
        panels::armies::state::{State, Table},
        route::Route,
        state::PanelState,
    },
};

/// It is stored as a link to the builder, in which it faces itself. So whatever opens old links opens it.
#[derive(Clone, PartialEq)]
pub struct KeptArmy {
    pub name: String,
    link: String,
}

impl Keepable for KeptArmy {
    const PREFIX: &str = "petak.armies.v1.";

    fn from_item(name: String, link: String) -> Self {
        Self { name, link }
    }

    fn item(&self) -> (&str, &str) {
        (&self.name, &self.link)
    }
}

impl KeptArmy {
    fn new(table: &Table, side: Side) -> Self {
        let army = &table.armies[side as usize];
        let name = table.names[side as usize].trim().to_owned();
        let alone = Table {
            market: table.market.clone(),
            armies: [army.clone(), army.clone()],
            names: [name.clone(), String::new()],
        };
        Self { name, link: State::showing(alone).to_route().href() }
    }

    /// The army is White's. `None` if what is stored cannot be read whole.
    pub fn table(&self) -> Option<Table> {
        let (state, complaints) = State::from_route(&Route::parse(&self.link));
        state.table().filter(|_| complaints.is_empty()).cloned()
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub side: Side,
    pub kept: Kept<KeptArmy>,
}

/// Keeps an army under its name, or forgets one that is kept.
#[component]
pub fn KeepButton(&Props { ref table, side, ref kept }: &Props) -> Html {
    let failure = use_state(|| None);
    let army = KeptArmy::new(table, side);
    let namesake = kept.all().iter().find(|other| other.name == army.name);
    let men = |table: &Table, side| (table.roster(side).army, table.roster(side).pieces);
    let is_kept =
        namesake.and_then(KeptArmy::table).is_some_and(|other| men(&other, Side::White) == men(table, side));
    let label = match namesake {
        Some(_) if is_kept => "Forget",
        Some(_) => "Replace",
        None => "Keep",
    };
    let is_nameless = army.name.is_empty();
    let (kept, setter) = (kept.clone(), failure.setter());
    let on_tap = move |()| if is_kept { kept.remove(&army.name) } else { setter.set(kept.keep(&army).err()) };
    html! {
        <>
            <button disabled={is_nameless} onclick={on_single_tap(on_tap.into())}>{ label }</button>
            if let Some(failure) = &*failure { { refusal(failure) } }
        </>
    }
}
