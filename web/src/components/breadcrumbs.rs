use topicary_session::browser::Concept;
use web_sys::Element;
use yew::prelude::*;

use crate::hooks::use_app;
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct BreadcrumbsProps {
    pub trail: Vec<Concept>,
}

#[component]
pub fn Breadcrumbs(BreadcrumbsProps { trail }: &BreadcrumbsProps) -> Html {
    let app = use_app();
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with(trail.clone(), move |_| {
        scrolled.cast::<Element>().inspect(|list| list.set_scroll_left(list.scroll_width()));
    });
    let top = if app.query().is_empty() { app.whole_name() } else { "All results" };
    let labels = [top].into_iter().chain(trail.iter().map(|step| step.label.as_str()));
    let crumb = |(depth, label): (usize, &str)| {
        let path: Vec<String> = trail[..depth].iter().map(|step| step.key.clone()).collect();
        html! {
            <li>
                <button type="button" dir="auto" aria-current={(depth == trail.len()).then_some("location")}
                    onclick={app.on(move |_| Action::Follow(path.clone()))}>
                    { label }
                </button>
            </li>
        }
    };
    html! {
        <nav class="breadcrumbs" aria-label="Path" tabindex="-1"><ol ref={list}>{ for labels.enumerate().map(crumb) }</ol></nav>
    }
}
