//! The long text of a panel: the user's own, kept in storage, or an example in its place.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    browser::use_stored,
    components::{
        controls::{examples, toggle},
        editor,
    },
    route::{Choice, Link, Page, Route},
};

pub struct Draft {
    pub text: Rc<String>,
    /// Replaces the text in a way that can be undone.
    pub replace: Callback<Rc<String>>,
    /// The row of examples.
    pub examples: Html,
    on_type: Callback<Rc<String>>,
    on_undo: Option<Callback<()>>,
    is_unsaved: bool,
}

/// `reset` clears the parameters that point into the old text.
#[hook]
pub fn use_draft(
    page: &Page,
    link: &mut Link<'_>,
    name: &'static str,
    samples: &'static [Choice<&'static str>],
    reset: fn(&mut Route),
) -> Draft {
    const UNDOABLE: usize = 20;
    let (stored, earlier) = (use_stored(name), use_mut_ref(Vec::<Rc<String>>::new));
    let sample = (page.route.get("example").is_some() || stored.text.is_none())
        .then(|| link.choice("example", samples));
    let sample_text = use_memo(sample, |sample| sample.map(|text| Rc::new(text.to_owned())));
    let text = sample_text.as_ref().clone().or(stored.text.clone()).unwrap_or_default();
    let remember = {
        let (earlier, own) =
            (earlier.clone(), stored.text.clone().filter(|own| sample.is_some() && !own.is_empty()));
        move |shown: Option<Rc<String>>| {
            let mut earlier = earlier.borrow_mut();
            earlier.extend(own.clone().into_iter().chain(shown));
            let excess = earlier.len().saturating_sub(UNDOABLE);
            earlier.drain(..excess);
        }
    };
    let put = {
        let (set, navigator, is_sample) = (stored.set.clone(), page.navigator.clone(), sample.is_some());
        Callback::from(move |text| {
            set.emit(text);
            if is_sample {
                navigator.replace(|route| route.remove(&["example"]));
            }
        })
    };
    let (remember_own, shown) = (remember.clone(), text.clone());
    let on_type = put.reform(move |text| {
        remember_own(None);
        text
    });
    let replace = put.reform(move |text| {
        remember(Some(shown.clone()));
        text
    });
    let can_undo = !earlier.borrow().is_empty();
    let on_undo = can_undo.then(|| put.reform(move |()| earlier.borrow_mut().pop().unwrap_or_default()));
    let show = |name: Option<&'static str>| {
        page.navigator.step(move |route, _| {
            reset(route);
            route.remove(&["example"]);
            name.inspect(|name| route.set("example", name));
        })
    };
    let own = stored.text.as_ref().map(|_| toggle("Your text", sample.is_none(), show(None)));
    let buttons =
        samples.iter().map(|&(name, label, text)| toggle(label, sample == Some(text), show(Some(name))));
    Draft {
        text,
        replace,
        examples: examples(buttons.chain(own)),
        on_type,
        on_undo,
        is_unsaved: stored.is_unsaved,
    }
}

impl Draft {
    pub fn editor(&self, label: &'static str) -> editor::Props {
        editor::Props {
            label: label.into(),
            text: self.text.clone(),
            on_type: self.on_type.clone(),
            on_replace: self.replace.clone(),
            on_undo: self.on_undo.clone(),
            mark: None,
            select: None,
            is_unsaved: self.is_unsaved,
        }
    }
}
