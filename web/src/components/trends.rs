use std::rc::Rc;

use topicary_session::browser::{About, Trends};
use topicary_session::figures::{Figure, over_time};
use yew::prelude::*;

use super::concept::nothing;
use super::scene::ChartView;
use crate::hooks::{use_answer, use_app};

/// The selection's share of the documents over time, and what grows and fades below it.
#[component]
pub fn TrendsView() -> Html {
    let app = use_app();
    let timeline = use_answer(&app, Trends(app.selection()));
    let about = use_answer(&app, About(app.selection())).unwrap_or_default();
    let Some(timeline) = timeline else { return Html::default() };
    if timeline.periods.is_empty() {
        return nothing("None of these documents has a date.");
    }
    let charts = over_time(&timeline, about.as_ref().as_ref().map(|about| &about.concept));
    let is_steady = timeline.turn > 0 && charts.len() == 1;
    html! {
        <div class="charts">
            for (at, chart) in charts.into_iter().enumerate() {
                <ChartView chart={Rc::new(chart)} figure={(at == 0).then_some(Figure::OverTime)} />
            }
            if is_steady {
                <p class="hint">{ "Nothing below this level grows or fades by more than chance." }</p>
            }
        </div>
    }
}
