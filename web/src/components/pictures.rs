use yew::prelude::*;

use super::atlas::AtlasView;
use super::comparison::ComparisonView;
use super::groups::GroupsView;
use super::icons::{self, icon_button};
use super::names::NamesView;
use super::neighbourhood::NeighbourhoodView;
use super::tabs::tabs;
use super::treemap::TreemapView;
use super::trends::TrendsView;
use crate::hooks::use_app;
use crate::state::{Action, Picture};

/// The graph and the charts, one at a time.
#[component]
pub fn Pictures() -> Html {
    let app = use_app();
    let is_large = use_state(|| false);
    let Some(summary) = app.summary() else { return Html::default() };
    let all = [
        (Picture::Neighbourhood, "Graph", true),
        (Picture::Atlas, "Whole graph", true),
        (Picture::Treemap, "Treemap", true),
        (Picture::Trends, "Over time", summary.has_dates),
        (Picture::Groups, "By group", summary.has_fields),
        (Picture::Names, "Names", app.has_engine()),
        (Picture::Comparison, "Compare", summary.has_fields && app.has_engine()),
    ];
    let offered = all.into_iter().filter(|&(.., is_offered)| is_offered);
    let (pictures, names): (Vec<_>, Vec<_>) =
        offered.map(|(picture, name, _)| (picture, name)).unzip();
    let chosen = pictures.iter().position(|&picture| picture == app.place.picture).unwrap_or(0);
    let picture = match pictures[chosen] {
        Picture::Neighbourhood => html! { <NeighbourhoodView /> },
        Picture::Atlas => html! { <AtlasView /> },
        Picture::Treemap => html! { <TreemapView /> },
        Picture::Trends => html! { <TrendsView /> },
        Picture::Groups => html! { <GroupsView /> },
        Picture::Names => html! { <NamesView /> },
        Picture::Comparison => html! { if app.has_engine() { <ComparisonView /> } },
    };
    let class = classes!("pictures", is_large.then_some("is-large"));
    let (sign, resize) =
        if *is_large { (icons::SHRINK, "Show the menus") } else { (icons::ENLARGE, "Enlarge") };
    html! {
        <section {class} aria-label="Graph and charts">
            <h2 class="unseen">{ names[chosen] }</h2>
            { tabs("Picture", "picture", &names, chosen, app.on(move |at: usize| Action::ShowPicture(pictures[at]))) }
            { icon_button(sign, resize, Some((move |_| is_large.set(!*is_large)).into())) }
            <div id="picture" class="picture" role="tabpanel" aria-label={names[chosen]}>{ picture }</div>
        </section>
    }
}
