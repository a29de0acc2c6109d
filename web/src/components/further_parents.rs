use topicary_session::browser::About;
use yew::prelude::*;

use super::concept::chip;
use crate::hooks::{use_answer_if, use_app};

/// For a narrow screen, which has room for one menu and a corner of the graph: the parents of the
/// selected concept that its path does not go through.
#[component]
pub fn FurtherParents() -> Html {
    let app = use_app();
    let path = &app.place.path;
    let about =
        use_answer_if(&app, (!path.is_empty()).then(|| About(app.selection()))).unwrap_or_default();
    let Some(details) = Option::as_ref(&about).filter(|it| path.last() == Some(&it.concept.key))
    else {
        return Html::default();
    };
    let further = details.parents.iter().filter(|parent| !path.contains(&parent.concept.key));
    html! {
        if details.parents.len() > 1 {
            <div class="further-parents chips" role="group" aria-label="Further parents">
                <span class="hint">{ "Also under" }</span>
                { for further.map(|parent| chip(&app, &parent.concept)) }
            </div>
        }
    }
}
