//! Line icons on a 16 px grid, each the `d` attribute of one path.

use yew::prelude::*;

pub const AND: &str = "M8 3v10M3 8h10";
pub const BACK: &str = "M13 8H3M7 4 3 8l4 4";
pub const BIN: &str = "M2.5 4h11M6 4V2.5h4V4M4 4l.5 9.5h7L12 4M6.7 6.5V11M9.3 6.5V11";
pub const CLOSE: &str = "m4 4 8 8M12 4l-8 8";
pub const DOWN: &str = "m4 6 4 4 4-4";
pub const ENLARGE: &str = "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9";
pub const EXPORT: &str = "M8 2v8M4.5 6.5 8 10l3.5-3.5M2.5 11v2.5h11V11";
pub const FILES: &str =
    "M9.5 1.5h-5a1 1 0 0 0-1 1v11a1 1 0 0 0 1 1h7a1 1 0 0 0 1-1v-9zM9 2v3h3M6 8.5h4M6 11h4";
pub const FILTER: &str = "M2 4h12M4.5 8h7M7 12h2";
pub const FIT: &str = "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10";
pub const FOLDER: &str = "M1.5 3.5v9h13V5H7.5L6 3.5z";
pub const FORK: &str = "M2.5 3.5C7 3.5 6 8 10 8M2.5 12.5C7 12.5 6 8 10 8h3.5";
pub const GRIP: &str = "M6 4v.1M10 4v.1M6 8v.1M10 8v.1M6 12v.1M10 12v.1";
pub const INFO: &str = "M8 14.5a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M8 7.5V11M8 5v.1";
pub const LINK: &str = "M6.5 3.5h-3v9h9v-3M9.5 2.5h4v4M13.5 2.5 8 8";
pub const NOT: &str = "M3 8h10";
pub const PENCIL: &str = "m10.5 2.5 3 3-8 8h-3v-3zM9 4l3 3";
pub const REDO: &str = "m10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3";
pub const RIGHT: &str = "m6 4 4 4-4 4";
pub const SEARCH: &str = "M7 11.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9M10.5 10.5 14 14";
pub const SETTINGS: &str = "M2 4.5h7M12.5 4.5H14M2 11.5h1.5M7 11.5h7M10.75 6.25a1.75 1.75 0 1 0 0-3.5 1.75 1.75 0 0 0 0 3.5M5.25 13.25a1.75 1.75 0 1 0 0-3.5 1.75 1.75 0 0 0 0 3.5";
pub const SHIELD: &str =
    "M8 1.5 2.5 3.5V8c0 3 2.5 5.5 5.5 6.5 3-1 5.5-3.5 5.5-6.5V3.5zM5.5 8l2 2 3-3.5";
pub const SHRINK: &str = "M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5";
pub const TAG: &str = "M2 2h5.5L14 8.5 8.5 14 2 7.5zM5 5v.1";
pub const TICK: &str = "m4 8.5 3 3 5-6.5";
pub const UNDO: &str = "m5.5 3-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7";
pub const UP: &str = "m4 10 4-4 4 4";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

/// A button that shows only an icon. It is disabled if it has nothing to do.
pub fn icon_button(path: &'static str, label: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button type="button" class="icon-button" aria-label={&label} title={&label}
            disabled={onclick.is_none()} {onclick}>
            { icon(path) }
        </button>
    }
}

/// A quiet button with an icon, whose label a narrow screen shows only to screen readers.
pub fn tool_button(path: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="button is-quiet" {onclick}>
            { icon(path) }<span class="tool-label">{ label }</span>
        </button>
    }
}

/// A clipped tree that is also a graph.
pub fn logo() -> Html {
    html! {
        <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
            <path d="M16 30V9M16 26l-8-7M16 26l8-7" />
            <circle cx="16" cy="8" r="6.5" />
            <circle cx="6.5" cy="18" r="4.5" />
            <circle cx="25.5" cy="18" r="4.5" />
        </svg>
    }
}
