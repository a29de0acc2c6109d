use topicary_session::browser::{About, Change, Condition, Period, Timeline, Trends};
use topicary_session::wording::{counted, number, percent, permille};
use yew::prelude::*;

use super::concept::{entry_chip, nothing, tone};
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

/// How many letters of dates fit along the narrowest axis.
const TICK_LETTERS: usize = 40;

/// The selection's share of the documents over time, and what grows and fades below it.
#[component]
pub fn TrendsView() -> Html {
    let app = use_app();
    let timeline = use_answer(&app, Trends(app.selection()));
    let about = use_answer(&app, About(app.selection())).unwrap_or_default();
    let Some(timeline) = timeline else { return Html::default() };
    let (Some(first), Some(last)) = (timeline.periods.first(), timeline.periods.last()) else {
        return nothing("None of these documents has a date.");
    };
    let concept = about.as_ref().as_ref().map(|about| &about.concept);
    let heights = if concept.is_some() {
        shares(&timeline, &timeline.counts)
    } else {
        timeline.counts.clone()
    };
    let tallest = heights.iter().copied().max().unwrap_or(0);
    let (heading, peak) = match concept {
        Some(concept) => {
            (format!("Share of documents on {}", concept.label), percent(tallest, 1000))
        }
        None => ("Documents over time".into(), number(tallest)),
    };
    let bar = |((period, &count), &height): ((&Period, &u32), &u32)| {
        let amount = match concept {
            Some(_) => format!(
                "{} of {}, {}",
                number(count),
                counted(period.size, "document"),
                percent(count, period.size)
            ),
            None => counted(count, "document"),
        };
        let name = format!("{}: {amount}", span(period, period));
        let dates = Condition::Dates { from: period.from.clone(), to: period.to.clone() };
        html! {
            <button type="button" aria-label={name.clone()} title={name} disabled={period.size == 0}
                tabindex={dom::tab_stop(period == first)}
                ~style={format!("--share:{}", permille(height, tallest))}
                onclick={app.on(move |_| Action::ToggleCondition(dates.clone()))} />
        }
    };
    let step = timeline.periods.len().div_ceil(TICK_LETTERS / first.from.len());
    let tick = |(at, period): (usize, &Period)| html! { <span>{ (at % step == step / 2).then_some(period.from.as_str()) }</span> };
    html! {
        <div class="charts">
            <section class="timeline" data-tone={concept.map_or("0".into(), tone)}>
                <h3 dir="auto">{ heading }</h3>
                <span class="timeline-peak">{ peak }</span>
                <div class="timeline-bars" role="toolbar" aria-label="Filter by period"
                    onkeydown={|event| dom::step_focus(&event, ".timeline-bars", ":enabled")}>
                    { for timeline.periods.iter().zip(&timeline.counts).zip(&heights).map(bar) }
                </div>
                <div class="timeline-axis" aria-hidden="true">{ for timeline.periods.iter().enumerate().map(tick) }</div>
            </section>
            if timeline.turn > 0 {
                { changes(&app, &timeline, "Growing", &timeline.growing) }
                { changes(&app, &timeline, "Fading", &timeline.fading) }
                <p class="hint">
                    { format!(
                        "Shares of {} against {}. Only changes beyond chance are listed.",
                        span(first, &timeline.periods[timeline.turn - 1]),
                        span(&timeline.periods[timeline.turn], last),
                    ) }
                </p>
            }
        </div>
    }
}

fn span(first: &Period, last: &Period) -> String {
    if first.from == last.to { last.to.clone() } else { format!("{} to {}", first.from, last.to) }
}

/// Each period's count in thousandths of its size.
fn shares(timeline: &Timeline, counts: &[u32]) -> Vec<u32> {
    counts
        .iter()
        .zip(&timeline.periods)
        .map(|(&count, period)| permille(count, period.size))
        .collect()
}

fn changes(app: &App, timeline: &Timeline, heading: &'static str, changes: &[Change]) -> Html {
    let sizes: Vec<u32> = timeline.periods.iter().map(|period| period.size).collect();
    let (earlier, later) = timeline.halves(&sizes);
    let row = |Change { entry, counts }: &Change| {
        let (before, after) = timeline.halves(counts);
        let shares = shares(timeline, counts);
        let tallest = shares.iter().copied().max().unwrap_or(0);
        let dated = shares.iter().enumerate().filter(|&(at, _)| sizes[at] > 0);
        let points: String = dated
            .map(|(at, &share)| format!("{at},{} ", 1000 - permille(share, tallest)))
            .collect();
        html! {
            <li data-tone={tone(&entry.concept)}>
                { entry_chip(app, entry) }
                <svg viewBox={format!("0 0 {} 1000", shares.len() - 1)} preserveAspectRatio="none" aria-hidden="true">
                    <polyline {points} />
                </svg>
                <span class="count">{ format!("{} → {}", percent(before, earlier), percent(after, later)) }</span>
            </li>
        }
    };
    html! {
        <section class="changes">
            <h3>{ heading }</h3>
            if changes.is_empty() {
                <p class="hint">{ "None below this level." }</p>
            } else {
                <ol aria-label={heading}>{ for changes.iter().map(row) }</ol>
            }
        </section>
    }
}
