use topicary_session::browser::{Tile, Treemap};
use topicary_session::wording::counted;
use yew::prelude::*;

use super::concept::{caption, count, tone};
use crate::dom;
use crate::hooks::{use_answer, use_app, use_size};
use crate::state::Action;

const LINE_HEIGHT: u32 = 17;

/// The top two levels, sized by their documents.
#[component]
pub fn TreemapView() -> Html {
    let app = use_app();
    let frame = use_node_ref();
    let (width, height) = use_size(&frame);
    let tiling = use_answer(&app, Treemap { filter: app.place.filter.clone(), width, height })
        .unwrap_or_default();
    let tile = |(at, Tile { concept, inside, frame: [x, y, width, height] }): (usize, &Tile)| {
        let path: Vec<String> = inside.iter().chain([&concept.key]).cloned().collect();
        let class = classes!(
            "tile",
            inside.is_some().then_some("is-inner"),
            (*width < 40 || *height < 24).then_some("is-tiny"),
            app.place.path.starts_with(&path).then_some("is-open"),
        );
        html! {
            <button type="button" {class} tabindex={dom::tab_stop(at == 0)} data-tone={tone(concept)}
                ~style={format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px;--lines:{}", (height.saturating_sub(8) / LINE_HEIGHT).max(1))}
                title={caption(concept)}
                aria-current={(app.place.path == path).then_some("true")}
                onclick={app.on(move |_| Action::Follow(path.clone()))}>
                <bdi>{ &concept.label }</bdi>{ " " }{ count(concept.count) }
            </button>
        }
    };
    html! {
        <div class="treemap">
            <div ref={frame} class="tiles" role="toolbar" aria-label="Concepts by size"
                onkeydown={|event| dom::step_focus(&event, ".tiles", "button")}>
                { for tiling.tiles.iter().enumerate().map(tile) }
            </div>
            <p class="hint">
                { "Areas show numbers of documents. " }
                { (tiling.left_out > 0).then(|| format!("The menus have {}.", counted(tiling.left_out, "smaller concept"))) }
            </p>
        </div>
    }
}
