use topicary_formats::figure::Room;
use topicary_session::browser::Treemap;
use topicary_session::figures::{Figure, tiles, tiles_note};
use yew::prelude::*;

use super::save_figure::SaveFigure;
use super::scene::scene;
use crate::hooks::{use_answer, use_app, use_size};

/// The top two levels, sized by their documents.
#[component]
pub fn TreemapView() -> Html {
    let app = use_app();
    let frame = use_node_ref();
    let (width, height) = use_size(&frame);
    let tiling = use_answer(&app, Treemap { filter: app.place.filter.clone(), width, height })
        .unwrap_or_default();
    let room = Room { width: width as i32, height: Some(height as i32) };
    html! {
        <div class="treemap">
            <div class="chart-head">
                <p class="hint">{ tiles_note(&tiling) }</p>
                <SaveFigure figure={Figure::Tiles} />
            </div>
            <div ref={frame} class="tiles">
                { scene(&app, &tiles(&tiling, &app.place.path, room), "Concepts by size") }
            </div>
        </div>
    }
}
