use yew::prelude::*;

use super::icons::{self, icon};
use super::keep::SavedProjects;
use super::pickers::Pickers;
use crate::hooks::{App, use_app};
use crate::state::{Action, Next};

const SPEECHES: &str = "state-of-the-union.jsonl";
const ANSWERS: &str = "invented-staff-survey.csv";

/// The boxes of the picture: a label, a tone, the left edge, the middle and the width.
const SPECIMEN: [(&str, u8, i32, i32, i32); 9] = [
    ("Health", 0, 0, 150, 88),
    ("disease", 1, 136, 84, 94),
    ("vaccine", 2, 136, 186, 94),
    ("nutrition", 3, 136, 270, 100),
    ("malaria", 1, 280, 30, 92),
    ("measles", 1, 280, 84, 98),
    ("polio", 4, 280, 138, 76),
    ("Salk", 2, 280, 214, 72),
    ("vitamin D", 3, 280, 270, 108),
];
const SPECIMEN_LINKS: [(usize, usize); 9] =
    [(0, 1), (0, 2), (0, 3), (1, 4), (1, 5), (1, 6), (2, 6), (2, 7), (3, 8)];

/// The first screen.
#[component]
pub fn Welcome() -> Html {
    let app = use_app();
    let (pointed, focused) = (app.clone(), app.clone());
    html! {
        <div class="welcome" onpointermove={move |_| pointed.warm_up()} onfocusin={move |_| focused.warm_up()}>
            <div class="welcome-main">
                <div class="welcome-words">
                    <h2>{ "See what a pile of documents is " }<em>{ "about" }</em></h2>
                    <p class="welcome-lead">
                        { "Topicary turns your papers, tickets or notes into a hierarchy of concepts, \
                           from general to specific, each leading to its documents." }
                    </p>
                    <div class="drop-zone">
                        <strong>{ "Drop files or folders here" }</strong>
                        <span>{ "PDF, Word, spreadsheets, reference exports, mail, JSON or plain text" }</span>
                        <Pickers />
                    </div>
                    <p class="welcome-sample">
                        { "Nothing at hand? " }
                        { sample_button(&app, "Open the sample", SPEECHES) }
                        { " " }
                        { sample_button(&app, "Try short survey answers", ANSWERS) }
                    </p>
                </div>
                if app.storage.listed.is_empty() {
                    { specimen() }
                }
                <SavedProjects />
            </div>
            <p class="welcome-foot">
                { icon(icons::SHIELD) }
                <span>{ "Everything runs in this tab. Your documents never leave your machine." }</span>
                if app.host.standalone() {
                    <a href="embed.html">{ "Put it on your site" }</a>
                }
                <a href={app.host.asset_url("licenses.txt")} target="_blank" rel="noopener">{ "Licences" }</a>
            </p>
        </div>
    }
}

fn sample_button(app: &App, label: &'static str, file: &'static str) -> Html {
    let app = app.clone();
    let onclick = move |_| {
        app.warm_up();
        app.dispatch(Action::Leave(Next::Sample(file.into())));
    };
    html! { <button type="button" class="link" {onclick}>{ label }{ icon(icons::RIGHT) }</button> }
}

fn specimen() -> Html {
    let link = |(parent, child): (usize, usize)| {
        let ((_, _, left, from, width), (_, tone, end, to, _)) =
            (SPECIMEN[parent], SPECIMEN[child]);
        let (start, bend) = (left + width, end - 25);
        html! { <path data-tone={tone.to_string()} d={format!("M{start} {from}C{bend} {from} {bend} {to} {end} {to}")} /> }
    };
    html! {
        <svg class="specimen" viewBox="-4 0 398 300" aria-hidden="true">
            { for SPECIMEN_LINKS.map(link) }
            for (label, tone, left, middle, width) in SPECIMEN {
                <g data-tone={tone.to_string()} transform={format!("translate({left} {middle})")}>
                    <rect y="-17" width={width.to_string()} height="34" rx="17" />
                    <circle cx="17" r="5" />
                    <text x="29" y="5">{ label }</text>
                </g>
            }
        </svg>
    }
}
