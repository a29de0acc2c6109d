use js_sys::Error;
use topicary_formats::figure::Size;
use topicary_session::figures::{DrawFigure, Figure};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::prelude::*;

use super::controls::{problem, radio};
use super::icons;
use super::popover::Popover;
use crate::client::Unanswered;
use crate::dom;
use crate::hooks::{App, use_app};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Svg,
    Png,
    Csv,
}

#[derive(PartialEq, Properties)]
pub struct SaveFigureProps {
    pub figure: Figure,
}

/// Saves a picture as it is seen, or its numbers.
#[component]
pub fn SaveFigure(SaveFigureProps { figure }: &SaveFigureProps) -> Html {
    let app = use_app();
    let (size, failure) = (use_state(Size::default), use_state(|| None));
    let choice = |label: &str, own: Size| {
        let chosen = size.clone();
        radio("figure-size", label.into(), *size == own, (move |_| chosen.set(own)).into())
    };
    let offer = |label: &'static str, kind: Kind| {
        let (path, filter) = (app.place.path.clone(), app.place.filter.clone());
        let asked = DrawFigure {
            figure: figure.clone(),
            path,
            filter,
            size: *size,
            collection: app.work.title(),
        };
        let (app, failure) = (app.clone(), failure.setter());
        let onclick = move |_| {
            let (app, failure, asked) = (app.clone(), failure.clone(), asked.clone());
            yew::platform::spawn_local(
                async move { failure.set(save(&app, asked, kind).await.err()) },
            );
        };
        html! { <button type="button" class="button is-small" {onclick}>{ label }</button> }
    };
    html! {
        <div class="save-figure">
            <Popover icon={icons::EXPORT} label="Save picture">
                <div role="radiogroup" aria-label="Size">
                    { choice("Slide, 16:9", Size::Slide) }{ choice("Page width", Size::Page) }
                </div>
                <div class="save-figure-offers">
                    { offer("SVG", Kind::Svg) }{ offer("PNG", Kind::Png) }{ offer("Numbers as CSV", Kind::Csv) }
                </div>
                { problem(failure.as_ref()) }
            </Popover>
        </div>
    }
}

async fn save(app: &App, asked: DrawFigure, kind: Kind) -> Result<(), String> {
    let drawn = app.client.ask(asked).await.map_err(Unanswered::reason)?;
    let text = if kind == Kind::Csv { drawn.csv } else { drawn.svg };
    let file = dom::blob_of(&text);
    let (file, ending, media_type) = match kind {
        Kind::Svg => (file, "svg", "image/svg+xml"),
        Kind::Png => (to_png(app, &file).await?, "png", "image/png"),
        Kind::Csv => (file, "csv", "text/csv"),
    };
    app.host.download(
        &file,
        &format!("{} - {}.{ending}", app.work.title(), drawn.title),
        media_type,
    );
    Ok(())
}

pub async fn to_png(app: &App, svg: &Blob) -> Result<Blob, String> {
    Ok(JsFuture::from(app.host.svg_to_png(svg)).await.map_err(message)?.unchecked_into())
}

fn message(error: JsValue) -> String {
    Error::from(error).message().into()
}
