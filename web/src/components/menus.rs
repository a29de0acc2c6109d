use std::rc::Rc;

use topicary_core::NodeKind;
use topicary_session::browser::{Column, Columns, Concept, MenuItem};
use topicary_session::wording::{number, permille};
use web_sys::Element;
use yew::prelude::*;

use super::concept::{count, english_name, tone};
use super::correcting::menu_drop;
use super::icons::{self, icon};
use super::summary::Bars;
use crate::dom;
use crate::hooks::{App, use_app};
use crate::state::Action;

const MENU: &str = "[role=menu]";
const ITEM: &str = "[role=menuitem]";
/// How far a long chain of only children is shown from its ends and from the selection.
const CHAIN_REACH: usize = 2;

#[derive(PartialEq, Properties)]
pub struct MenusProps {
    pub columns: Rc<Columns>,
    /// Hears the key of a menu that should show more items.
    pub lengthen: Callback<String>,
}

/// A column for each level, so the whole path stays in sight.
#[component]
pub fn Menus(MenusProps { columns, lengthen }: &MenusProps) -> Html {
    let app = use_app();
    let frame = use_node_ref();
    // The menu and item that the keyboard has asked for, until they are drawn.
    let awaited = use_mut_ref(|| None::<(usize, usize)>);

    let (shown, trail) = (frame.clone(), columns.trail.iter().map(|step| step.key.clone()));
    // An edit that changes the counts can move the open items within their menus.
    let open: Vec<_> = columns.columns.iter().map(|column| column.open).collect();
    use_effect_with((trail.collect::<Vec<_>>(), open), move |_| reveal_path(&shown));
    let (shown, arrived) = (frame.clone(), awaited.clone());
    use_effect_with(columns.clone(), move |_| {
        if let Some((menu, item)) = arrived.take() {
            let menus = shown.cast().map(|frame| dom::find_all(&frame, MENU)).unwrap_or_default();
            dom::focus(
                menus.get(menu).and_then(|menu| dom::find_all(menu, ITEM).into_iter().nth(item)),
            );
        }
    });

    let keyed = frame.clone();
    let onkeydown = move |event| *awaited.borrow_mut() = press(&keyed, &event);
    let mut above = Vec::new();
    let menus = columns.columns.iter().map(|column| {
        let menu = menu(&app, column, &above, lengthen);
        let open = column.open.map(|at| &column.items[at]);
        above.extend(open.into_iter().flat_map(chain).map(|concept| concept.key.clone()));
        menu
    });
    html! {
        <section ref={frame} class="menus" aria-label="Concepts" {onkeydown}>
            <>{ menus.collect::<Html>() }</>
            if columns.trail.is_empty() {
                <h2 class="unseen">{ "Main concepts" }</h2>
                <Bars />
            }
        </section>
    }
}

fn chain(item: &MenuItem) -> impl Iterator<Item = &Concept> {
    [&item.concept].into_iter().chain(&item.folded)
}

fn menu(app: &App, column: &Column, above: &[String], lengthen: &Callback<String>) -> Html {
    let largest = column.items.iter().map(|item| item.concept.count).max().unwrap_or(0);
    let lines = column.items.iter().enumerate().map(|(at, item)| {
        let (is_open, is_entry) = (column.open == Some(at), column.open.unwrap_or(0) == at);
        let selected =
            chain(item).position(|concept| is_open && app.place.path.last() == Some(&concept.key));
        let landmarks = [0, selected.unwrap_or(0), item.folded.len()];
        let depths = (0..=item.folded.len()).filter(|depth| {
            landmarks.iter().any(|landmark| landmark.abs_diff(*depth) <= CHAIN_REACH)
        });
        let line = |depth| Line {
            item,
            depth,
            above,
            largest,
            is_open,
            is_entry,
            is_selected: selected == Some(depth),
        };
        depths.map(|depth| line(depth).view(app)).collect::<Html>()
    });
    let key = column.key.clone();
    let name = if column.key.is_empty() { "Top level" } else { &column.label };
    html! {
        <div key={column.key.as_str()} class="menu" role="menu" aria-label={name.to_owned()}>
            { for lines }
            if column.more > 0 {
                <button type="button" class="menu-more" role="menuitem" tabindex="-1"
                    onclick={lengthen.reform(move |_| key.clone())}>
                    { format!("Show more ({} left)", number(column.more)) }
                </button>
            }
        </div>
    }
}

/// An item, or one of the only children that are folded into it.
struct Line<'a> {
    item: &'a MenuItem,
    depth: usize,
    above: &'a [String],
    largest: u32,
    is_open: bool,
    /// Whether Tab enters the menu at this item.
    is_entry: bool,
    is_selected: bool,
}

impl Line<'_> {
    fn view(self, app: &App) -> Html {
        let Self { item, depth, .. } = self;
        let concept = depth.checked_sub(1).map_or(&item.concept, |at| &item.folded[at]);
        let own = chain(item).take(depth + 1).map(|concept| &concept.key);
        let path: Vec<String> = self.above.iter().chain(own).cloned().collect();
        let parents = item.parents[depth];
        let has_menu = item.has_menu && depth == item.folded.len();
        let class = classes!(
            "menu-item",
            (depth > 0).then_some("is-folded"),
            matches!(concept.kind, NodeKind::Theme | NodeKind::Custom).then_some("is-theme"),
            self.is_open.then_some("is-open"),
            (concept.count == 0).then_some("is-empty"),
        );
        let ondrag = menu_drop(app, concept);
        html! {
            <button type="button" {class} role="menuitem" data-tone={tone(concept)}
                ~style={format!("--share:{}", permille(concept.count, self.largest))}
                tabindex={dom::tab_stop(self.is_entry && depth == 0)}
                aria-haspopup={has_menu.then_some("menu")}
                aria-expanded={has_menu.then_some(dom::flag(self.is_open))}
                aria-current={self.is_selected.then_some("true")}
                data-drop={ondrag.as_ref().map(|_| "")} ondragover={ondrag.clone()} ondragleave={ondrag.clone()} ondrop={ondrag}
                onclick={app.on(move |_| Action::Follow(path.clone()))}>
                <span class="menu-label" dir="auto">{ &concept.label }</span>
                if parents > 1 {
                    <span class="menu-parents" title={format!("Stands under {parents} concepts")}>
                        { icon(icons::FORK) }<span class="unseen">{ format!(", under {parents} concepts,") }</span>
                    </span>
                }
                { " " }{ count(concept.count) }{ has_menu.then(|| icon(icons::RIGHT)) }
                { english_name(concept) }
                if depth == 0 && !item.keywords.is_empty() {
                    <span class="menu-keywords" dir="auto">{ item.keywords.join(", ") }</span>
                }
            </button>
        }
    }
}

fn reveal_path(frame: &NodeRef) {
    let Some(frame) = frame.cast::<Element>() else { return };
    for menu in dom::find_all(&frame, MENU) {
        dom::find_all(&menu, ".is-open").iter().for_each(|item| dom::reveal(&menu, item));
    }
    frame.set_scroll_left(frame.scroll_width());
}

/// Acts on a key. Returns the menu and item to focus once the answer that it asked for is drawn.
fn press(frame: &NodeRef, event: &KeyboardEvent) -> Option<(usize, usize)> {
    let target: web_sys::HtmlElement = event.target_unchecked_into();
    let menus = dom::find_all(&frame.cast()?, MENU);
    let at = menus.iter().position(|menu| menu.contains(Some(&target)))?;
    let items = dom::find_all(&menus[at], ITEM);
    let position = items.iter().position(|item| *item == *target)?;
    let entry = |menu: &Element| dom::find_all(menu, "[tabindex='0']").pop();
    match event.key().as_str() {
        _ if !dom::is_plain(event) => return None,
        _ if dom::activates(event) => {
            return target.matches(".menu-more").ok()?.then_some((at, position));
        }
        "ArrowLeft" | "Escape" => dom::focus(entry(&menus[at.checked_sub(1)?])),
        "ArrowRight" => match target.get_attribute("aria-expanded")?.as_str() {
            "true" => dom::focus(entry(menus.get(at + 1)?)),
            _ => {
                event.prevent_default();
                target.click();
                return Some((at + 1, 0));
            }
        },
        letter if letter.chars().count() == 1 => {
            let starts = |item: &&Element| {
                item.text_content()
                    .is_some_and(|text| text.to_lowercase().starts_with(&letter.to_lowercase()))
            };
            dom::focus(items[position + 1..].iter().chain(&items).find(starts).cloned());
        }
        _ => {
            dom::step_focus(event, MENU, ITEM);
            return None;
        }
    }
    event.prevent_default();
    None
}
