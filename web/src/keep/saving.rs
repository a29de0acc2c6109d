//! Stores each change of the open project in the browser, if the element is the site.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::file;
use crate::hooks::App;
use crate::host::Shelf;
use crate::state::{Action, Project};

/// What the shelf has of the open project.
#[derive(Default)]
struct Kept {
    is_open: bool,
    changes: u32,
    /// Files of which none could be read leave no project behind.
    is_worthless: bool,
}

#[hook]
pub fn use_saving(app: &App) {
    let shelf = app.host.shelf();
    // The turn of the project that the shelf has, which follows the state's a moment later.
    let turn = use_memo((), |()| Cell::new(0));
    let heard = turn.clone();
    let hear = app.on(move |news| {
        Action::Storage(heard.get(), serde_wasm_bindgen::from_value(news).unwrap_throw())
    });
    use_effect_with((), move |()| {
        let listener = Closure::new(move |news| hear.emit(news));
        shelf.iter().for_each(|shelf| shelf.start(&listener));
        move || {
            shelf.iter().for_each(Shelf::stop);
            drop(listener);
        }
    });

    let (app, kept) = (app.clone(), use_mut_ref(Kept::default));
    let is_worthless = app.record.loaded.is_none()
        && !app.history.can_undo(&app.work)
        && app.has_read_nothing()
        && !app.lacks_a_reader();
    let is_rebuilding = app.is_busy() && app.fallback().is_some();
    use_effect_with((app.turn, app.record.changes, is_worthless, is_rebuilding), move |_| {
        let Some(shelf) = app.host.shelf() else { return };
        // After the change has gone to the engine, which then works while this does.
        yew::platform::spawn_local(async move {
            let mut kept = kept.borrow_mut();
            if turn.replace(app.turn) != app.turn {
                shelf.close(std::mem::take(&mut *kept).is_worthless);
            }
            keep(&shelf, &app, &mut kept);
            kept.is_worthless = is_worthless;
            shelf.note_rebuilding(is_rebuilding);
        });
    });
}

fn keep(shelf: &Shelf, app: &App, kept: &mut Kept) {
    if app.project != Project::None && !std::mem::replace(&mut kept.is_open, true) {
        match &app.record.loaded {
            Some(loaded) => loaded.adopt(),
            None => shelf.begin(app.record.id.as_deref()),
        }
    }
    if std::mem::replace(&mut kept.changes, app.record.changes) != app.record.changes {
        let fallback = app.fallback().map(|work| file::content(&work));
        shelf.save(kept.changes, &file::content(&app.work), fallback.as_ref());
    }
}
