//! Run in real browsers by `wasm-pack test`.

use std::rc::Rc;

use topicary_core::curation::Edit;
use topicary_core::{Method, Stage};
use topicary_formats::read::Split;
use topicary_session::browser::{Condition, Filter};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use yew::Reducible;

use crate::source::Source;
use crate::state::{
    Action, Change, Lens, List, News, Next, Pane, Picture, Place, Project, Scope, State, Status,
    StorageNews,
};
use crate::{address, dom};

wasm_bindgen_test_configure!(run_in_browser);

fn add(name: &str, text: &str) -> Action {
    Action::AddSources(vec![Source::pasted(name.into(), text, Split::Whole)])
}

fn built(state: &State) -> Action {
    Action::Build(state.revision, News::Built(Box::default()))
}

fn after(actions: impl IntoIterator<Item = Action>) -> Rc<State> {
    actions.into_iter().fold(Rc::default(), Reducible::reduce)
}

#[wasm_bindgen_test]
fn news_of_an_outdated_build_is_ignored() {
    let first = after([add("a", "one")]);
    let second = first.clone().reduce(add("b", "three")).reduce(built(&first));
    assert!(second.is_busy() && second.shown.is_none());
    assert_eq!(second.clone().reduce(built(&second)).status, Status::Ready);
}

#[wasm_bindgen_test]
fn cancelling_keeps_the_sources_and_outlasts_late_news() {
    let busy = after([add("a", "one")]);
    let late = Action::Build(busy.revision, News::Progress(Some(Stage::Terms), 50));
    let cancelled = busy.clone().reduce(Action::Cancel).reduce(late).reduce(built(&busy));
    assert_eq!((&cancelled.status, cancelled.work.sources.len()), (&Status::Cancelled, 1));
}

#[wasm_bindgen_test]
fn selecting_a_step_of_the_path_shortens_it_and_closes_the_reader() {
    let select = |key: &str| Action::Select(key.into());
    let open = Action::OpenDocument("7".into(), None);
    let state = after([select("a"), select("b"), select("c"), open, select("b")]);
    assert_eq!((&state.place.path, &state.place.document), (&vec!["a".into(), "b".into()], &None));
}

#[wasm_bindgen_test]
fn an_edited_concept_is_selected_only_if_the_user_has_stayed() {
    let path_after = |meanwhile: Vec<Action>| {
        let edit = Action::Change(Change::AddEdits(vec![Edit::Keep], Some("edited".into())));
        let state = after([add("a", "one"), edit].into_iter().chain(meanwhile));
        state.clone().reduce(built(&state)).place.path.clone()
    };
    assert_eq!(path_after(vec![]), ["edited"]);
    let (back, undo) = (Action::Return(None, Place::default()), Action::Change(Change::Undo));
    let close = vec![Action::Leave(Next::Nothing), Action::LeaveAnyway];
    for actions in [vec![Action::Follow(Vec::new())], vec![back], vec![undo], close] {
        assert_eq!(path_after(actions), [""; 0]);
    }
}

#[wasm_bindgen_test]
fn a_path_that_was_left_is_not_completed() {
    let settle = || Action::Settle { asked: vec!["b".into()], whole: vec!["a".into(), "b".into()] };
    let follow = |key: &str| Action::Follow(vec![key.into()]);
    assert_eq!(after([follow("b"), settle()]).place.path, ["a", "b"]);
    assert_eq!(after([follow("b"), follow("c"), settle()]).place.path, ["c"]);
}

#[wasm_bindgen_test]
fn the_last_save_of_a_closed_project_is_not_taken_for_the_next_ones() {
    let reopened =
        || [add("a", "one"), Action::Leave(Next::Nothing), Action::LeaveAnyway, add("b", "three")];
    let state_after = |turn| {
        let news = [StorageNews::Id("p".into()), StorageNews::Saved(1)];
        let state = after(reopened().into_iter().chain(news.map(|it| Action::Storage(turn, it))));
        (state.record.id.clone(), state.project)
    };
    assert_eq!(state_after(0), (None, Project::Unsaved));
    assert_eq!(state_after(1), (Some("p".into()), Project::Saved));
}

#[wasm_bindgen_test]
fn an_address_keeps_any_place() {
    let awkward = "a&b=c #%+/ «é» 語";
    let outer = Place {
        lens: Lens { method: Method::Themes, query: awkward.into(), ..Lens::default() },
        path: vec!["theme:sport".into(), awkward.into()],
        filter: Filter(vec![Condition::Field { name: awkward.into(), value: "\"".into() }]),
        ..Place::default()
    };
    let place = Place {
        within: Some(Rc::new(Scope {
            label: awkward.into(),
            count: 7,
            opened_from: outer.clone(),
        })),
        document: Some(awkward.into()),
        at: Some(40),
        picture: Picture::Treemap,
        field: Some(awkward.into()),
        name: Some(awkward.into()),
        list: List::Context,
        pane: Pane::Documents,
        ..outer
    };
    let fragment = address::format(Some("p"), &place);
    assert_eq!(address::parse(&fragment), (Some("p".into()), place));
}

#[wasm_bindgen_test]
fn a_damaged_address_leads_to_the_top() {
    let parsed = address::parse("method=zzz&filter=%7B%22x&%");
    assert_eq!(parsed, (None, Place::default()));
}

#[wasm_bindgen_test]
fn revealing_scrolls_only_as_far_as_it_must() {
    let document = dom::window().document().unwrap();
    let frame = document.create_element("div").unwrap();
    frame.set_attribute("style", "height: 100px; overflow: hidden").unwrap();
    frame.set_inner_html(&"<div style='height: 40px'></div>".repeat(10));
    document.body().unwrap().append_child(&frame).unwrap();
    let rows = dom::find_all(&frame, "div");
    let scroll_after = |row: usize| {
        dom::reveal(&frame, &rows[row]);
        frame.scroll_top()
    };
    assert_eq!(
        [scroll_after(1), scroll_after(5), scroll_after(4), scroll_after(2)],
        [0, 140, 140, 80]
    );
    frame.remove();
}
