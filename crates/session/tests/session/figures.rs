//! A picture as a file of its own.

use proptest::prelude::*;
use topicary_formats::figure::{Room, Size};
use topicary_session::Browser;
use topicary_session::browser::{Breakdown, Filter, Question, Selection};
use topicary_session::figures::{DrawFigure, Drawn, Figure, summary};

use crate::fixture::{browser, health, in_place, keys, record, seeded};

fn figures() -> [Figure; 6] {
    let graph = Figure::Graph { unfolded: Vec::new(), whole: "All".into() };
    [
        Figure::Bars,
        graph,
        Figure::Rings(None),
        Figure::Tiles,
        Figure::OverTime,
        Figure::ByGroup("place".into()),
    ]
}

fn draw(browser: &Browser, figure: Figure, path: &[&str], filter: Filter, size: Size) -> Drawn {
    DrawFigure { figure, path: keys(path), filter, size, collection: "notes".into() }
        .answer(browser)
}

fn lines(csv: &str) -> Vec<&str> {
    csv.trim_start_matches('\u{feff}').lines().collect()
}

#[test]
fn bars_follow_the_filter_and_say_what_a_share_is_a_share_of() {
    let filter = Filter(vec![in_place("Oslo")]);
    let drawn = draw(&health(), Figure::Bars, &[], filter, Size::Slide);
    let expected = [
        "Concept,Documents,Out of,Share (%)",
        "disease,2,3,66.7",
        "vaccine,2,3,66.7",
        "Other documents,1,3,33.3",
    ];
    assert_eq!(lines(&drawn.csv), expected);
    for words in [
        "Shares of the 3 documents that the filter lets through.",
        "under several",
        "place is Oslo",
    ] {
        assert!(drawn.svg.contains(words), "{words}: {}", drawn.svg);
    }
}

#[test]
fn the_numbers_of_periods_and_groups_are_those_of_the_selection() {
    let csv =
        |figure| draw(&health(), figure, &["disease", "polio"], Filter::default(), Size::Page).csv;
    let periods = [
        "polio,2019,0,1,0.0",
        "polio,2020,3,3,100.0",
        "polio,2021,1,1,100.0",
        "polio,2022,1,2,50.0",
    ];
    assert_eq!(lines(&csv(Figure::OverTime))[1..5], periods);
    let groups = csv(Figure::ByGroup("place".into()));
    assert_eq!(
        lines(&groups)[..3],
        ["Concept,place,Documents,Out of,Share (%)", "polio,Lyon,1,3,33.3", "polio,Oslo,2,3,66.7"]
    );
}

#[test]
fn bars_that_a_room_lacks_are_counted_and_not_shrunk() {
    let labels: Vec<String> = (0..12).map(|at| format!("term {at}")).collect();
    let concepts: Vec<_> = labels.iter().map(|label| (label.as_str(), &[0][..], &[][..])).collect();
    let parts =
        Breakdown(Selection::default()).answer(&browser(vec![record(0, "", "")], &concepts));
    let scene = summary(&parts, false).draw(Room { width: 400, height: Some(100) });
    assert!(scene.height <= 100);
    assert_eq!((scene.marks.len(), scene.marks[4].shapes[0].text.as_str()), (5, "and 8 more"));
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn every_figure_has_its_size_and_keeps_text_as_text(
        label in "(<script>|\"|&|語|w| ){1,40}",
        place in "Oslo|Nowhere",
        is_selected: bool,
    ) {
        let documents = (0..6).map(|at| record(at, &format!("202{at}"), "Oslo")).collect();
        let browser = browser(documents, &[(&label, &[0, 1, 2], &[]), ("=child", &[1], &[0])]);
        let path = if is_selected { vec![label.as_str()] } else { Vec::new() };
        for figure in figures() {
            for (size, start) in [(Size::Slide, r#"width="960" height="540""#), (Size::Page, r#"width="672""#)] {
                let Drawn { svg, csv, .. } = draw(&browser, figure.clone(), &path, Filter(vec![in_place(&place)]), size);
                prop_assert!(svg.lines().next().unwrap().contains(start));
                prop_assert!(!svg.contains("<script") && !svg.contains("NaN") && !svg.contains("inf"));
                prop_assert!(!csv.contains("\n=child"));
            }
        }
    }
}
