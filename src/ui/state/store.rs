//! The one owner of a panel's state. Components get the state, and a way to send it actions.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{Complaint, PanelState};
use crate::ui::navigator::{Navigator, Page};

struct Owner<S> {
    state: Rc<S>,
    /// About the link that the state was read from. `None` once the user has acted.
    complaints: Option<Rc<[Complaint]>>,
}

/// Sends actions to a panel's state. All its clones are equal, so it never makes a component draw again.
pub struct Dispatch<S> {
    owner: Rc<RefCell<Owner<S>>>,
    navigator: Navigator,
    redraw: UseForceUpdateHandle,
}

impl<S> Clone for Dispatch<S> {
    fn clone(&self) -> Self {
        Self { owner: self.owner.clone(), navigator: self.navigator.clone(), redraw: self.redraw.clone() }
    }
}

impl<S> PartialEq for Dispatch<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.owner, &other.owner)
    }
}

impl<S: PanelState> Dispatch<S> {
    /// As it is now, for a callback that may run long after it was made.
    pub fn state(&self) -> Rc<S> {
        self.owner.borrow().state.clone()
    }

    pub fn send(&self, action: S::Action) {
        let before = self.state();
        let mut state = S::clone(&before);
        let history = state.apply(action);
        let route = state.to_route();
        self.owner.replace(Owner { state: Rc::new(state), complaints: None });
        if route != before.to_route() {
            self.navigator.follow(route, history);
        }
        self.redraw.force_update();
    }

    /// A callback that makes an action of its input.
    pub fn on<I>(&self, action: impl Fn(I) -> S::Action + 'static) -> Callback<I> {
        let dispatch = self.clone();
        Callback::from(move |input| dispatch.send(action(input)))
    }

    /// The same, for input that may call for no action.
    pub fn on_some<I>(&self, action: impl Fn(I) -> Option<S::Action> + 'static) -> Callback<I> {
        let dispatch = self.clone();
        Callback::from(move |input| {
            if let Some(action) = action(input) {
                dispatch.send(action);
            }
        })
    }

    /// A callback that sends this action, whatever its input.
    pub fn always<I>(&self, action: S::Action) -> Callback<I>
    where
        S::Action: Clone,
    {
        self.on(move |_| action.clone())
    }
}

/// A panel's state as it is now. It serves as the properties of the panel's larger parts.
#[derive(Clone, PartialEq, Properties)]
pub struct Store<S: PanelState> {
    pub state: Rc<S>,
    pub dispatch: Dispatch<S>,
    complaints: Option<Rc<[Complaint]>>,
}

impl<S: PanelState> Store<S> {
    /// The codec's complaints about the link.
    pub fn complaints(&self) -> &[Complaint] {
        self.complaints.as_deref().unwrap_or_default()
    }

    /// Keeps the complaints that only an answer could show, such as a move past the end of a game,
    /// for as long as the state is the link's doing and not the user's.
    pub fn about_the_link(&self, misfits: impl IntoIterator<Item = Complaint>) -> Vec<Complaint> {
        misfits.into_iter().filter(|_| self.complaints.is_some()).collect()
    }
}

/// Call it once, in a panel's outermost component. A link or Back replaces the state.
#[hook]
pub fn use_store<S>(page: &Page) -> Store<S>
where
    S: PanelState,
{
    let redraw = use_force_update();
    let read = || {
        let (state, complaints) = S::from_route(page.arrival.route());
        Owner { state: Rc::new(state), complaints: Some(complaints.into()) }
    };
    let owner = use_mut_ref(read);
    let last_arrival = use_mut_ref(|| page.arrival.clone());
    if last_arrival.replace(page.arrival.clone()) != page.arrival {
        owner.replace(read());
    }
    let now = owner.borrow();
    Store {
        state: now.state.clone(),
        complaints: now.complaints.clone(),
        dispatch: Dispatch { owner: owner.clone(), navigator: page.navigator.clone(), redraw },
    }
}
