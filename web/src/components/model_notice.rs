//! Why a hierarchy was built from words alone, and how to get the model after all.

use topicary_session::browser::Lack;
use topicary_session::engine::AllowModel;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::controls::button;
use super::notices::notice;
use crate::hooks::{App, use_app};
use crate::state::{Action, Status};

/// It stands outside the workspace, so that it stays dismissed and a download goes on across builds.
#[component]
pub fn ModelNotice() -> Html {
    let app = use_app();
    let dismissed = use_state(|| None);
    let percent = use_state(|| None::<u8>);
    let lack = app.summary().and_then(|summary| summary.lack.as_ref());
    let is_shown = |lack: &&Lack| app.status == Status::Ready && dismissed.as_ref() != Some(*lack);
    let Some(lack) = lack.filter(is_shown) else { return Html::default() };
    let (class, text, actions) = match (lack, *percent) {
        (Lack::Unavailable(reason), _) => {
            let app = app.clone();
            (
                "is-warning",
                format!("The model could not be had, so this is built from words alone. {reason}"),
                button("is-small", "Try again", (move |_| build_with_model(&app)).into()),
            )
        }
        (Lack::NotAllowed { .. }, Some(percent)) => (
            "",
            "Fetching the multilingual model. This is built from words alone until it is here."
                .into(),
            html! { <progress max="100" value={percent.to_string()} aria-label="Download" /> },
        ),
        (Lack::NotAllowed { model, bytes }, None) => (
            "",
            format!(
                "This is built from words alone. A multilingual model groups and names documents that \
                 are not in English better. It is {} MB, and up to 10 MB more for each script other \
                 than Latin. It is fetched once from this site, and no text is sent.",
                bytes.div_ceil(1_000_000)
            ),
            html! {
                <>
                    { button("is-small is-primary", "Fetch the model", download(&app, model, &percent)) }
                    { button("is-small", "Keep to words", app.set(|settings, _| settings.meaning = false)) }
                </>
            },
        ),
    };
    let (lack, dismissed) = (lack.clone(), dismissed.setter());
    let dismiss = move |_| dismissed.set(Some(lack.clone()));
    notice(class, "status", html! { <p>{ text }</p> }, actions, dismiss.into())
}

fn download(app: &App, model: &str, percent: &UseStateHandle<Option<u8>>) -> Callback<MouseEvent> {
    let (app, model, percent) = (app.clone(), model.to_owned(), percent.setter());
    Callback::from(move |_| {
        percent.set(Some(0));
        let (app, percent, told) = (app.clone(), percent.clone(), percent.clone());
        let tell = Closure::<dyn Fn(u8)>::new(move |done| told.set(Some(done))).into_js_value();
        let fetching = JsFuture::from(app.host.fetch_model(&model, &tell));
        yew::platform::spawn_local(async move {
            // The engine meets any failure again, and says what it is.
            fetching.await.ok();
            percent.set(None);
            build_with_model(&app);
        });
    })
}

fn build_with_model(app: &App) {
    drop(app.client.ask(AllowModel));
    app.dispatch(Action::UseModel);
}
