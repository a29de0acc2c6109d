use topicary_formats::figure::Size;
use topicary_session::browser::*;
use topicary_session::figures::{DrawFigure, Figure};
use topicary_session::wording::{number, percent};

use crate::fixture::*;

fn periods(dates: &[&str]) -> Vec<(String, u32)> {
    let documents = dates.iter().enumerate().map(|(number, date)| record(number, date, ""));
    let timeline = Trends(Selection::default()).answer(&browser(documents.collect(), &[]));
    timeline.periods.into_iter().map(|period| (period.from, period.size)).collect()
}

#[test]
fn time_is_cut_into_days_months_or_years_with_no_gaps() {
    let cut = |periods: &[(&str, u32)]| {
        periods.iter().map(|&(from, size)| (from.into(), size)).collect::<Vec<_>>()
    };
    assert_eq!(
        periods(&["2024-02-28", "2024-03-01"]),
        cut(&[("2024-02-28", 1), ("2024-02-29", 0), ("2024-03-01", 1)])
    );
    assert_eq!(
        periods(&["2023-12-09", "2024-03-01"]),
        cut(&[("2023-12", 1), ("2024-01", 0), ("2024-02", 0), ("2024-03", 1)])
    );
    assert_eq!(periods(&["2022", "2023-05", "2023-06-07", ""]), cut(&[("2022", 1), ("2023", 2)]));
    assert_eq!(periods(&["1790", "2021"]).len(), 34);
    assert!(periods(&[""]).is_empty());
}

#[test]
fn a_bar_holds_what_its_filter_lets_through_and_the_rest_is_stated() {
    let mut dates = ["2019-11-05", "2020-01", "2020-03-09"].repeat(10);
    dates.extend(["2020", "", "", "1900-01-01"]);
    let documents = dates.iter().enumerate().map(|(number, date)| record(number, date, ""));
    let browser = browser(documents.collect(), &[]);
    let timeline = Trends(Selection::default()).answer(&browser);
    assert_eq!(timeline.counts, [10, 0, 10, 0, 10]);
    assert_eq!(
        timeline.left_out,
        "Not shown: 2 documents with no date, 1 document with only a year, 1 document from before 2019-11."
    );
    let january = Condition::Dates { from: "2020-01".into(), to: "2020-01".into() };
    assert_eq!(
        browser.selected(&Selection { concept: None, filter: Filter(vec![january]) }).len(),
        10
    );
}

#[test]
fn an_impossible_date_or_range_is_refused() {
    assert_eq!(
        ["2023-02-29", "2024/2/29", "2024-13"].map(typed_date),
        [None, Some("2024-02-29".into()), None]
    );
    assert!(
        is_range("2024-03", "2024") && is_range("2024", "") && !is_range("2024-03", "2024-02-29")
    );
}

#[test]
fn only_changes_of_share_beyond_chance_are_growing_or_fading() {
    // Twice as many documents in the later year: a steady share doubles its count.
    let documents =
        (0..150).map(|number| record(number, if number < 50 { "2020" } else { "2021" }, ""));
    let all: Vec<u32> = (0..150).collect();
    let steady: Vec<u32> = (0..150).step_by(2).collect();
    let concepts: [(&str, &[u32], &[u32]); 4] = [
        ("all", &all, &[]),
        ("steady", &steady, &[0]),
        ("new", &all[48..90], &[0]),
        ("old", &all[20..55], &[0]),
    ];
    let timeline = Trends(Selection::default()).answer(&browser(documents.collect(), &concepts));
    let named = |changes: &[Change]| {
        changes.iter().map(|change| change.entry.concept.label.clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        (named(&timeline.growing), named(&timeline.fading)),
        (keys(&["new"]), keys(&["old"]))
    );
    assert_eq!(timeline.growing[0].counts, [2, 40]);
}

#[test]
fn groups_are_compared_among_the_values_that_the_filter_keeps() {
    let selection =
        Selection { filter: Filter(vec![in_place("Lyon"), in_place("Pune")]), ..select("disease") };
    let comparison = Groups { field: "place".into(), selection }.answer(&health());
    let groups: Vec<_> =
        comparison.groups.iter().map(|group| (&*group.value, group.selected, group.size)).collect();
    assert_eq!(groups, [("Lyon", 2, 3), ("Pune", 2, 2)]);
    assert_eq!((&*comparison.rows[0].0.label, &comparison.rows[0].1[..]), ("polio", &[1, 2][..]));
}

#[test]
fn the_treemaps_tiles_fill_it_in_proportion_to_their_documents() {
    let tiling = Treemap { width: 1200, height: 600, ..Treemap::default() }.answer(&health());
    let top: Vec<_> = tiling.tiles.iter().filter(|tile| tile.inside.is_none()).collect();
    assert_eq!((top.len(), tiling.tiles.len()), (3, 6));
    for Tile { concept, frame: [x, y, width, height], .. } in top {
        assert!((width * height).abs_diff(concept.count * 60_000) < 1000, "{concept:?}");
        assert!(x + width <= 1200 && y + height <= 600);
    }
}

#[test]
fn numbers_are_grouped_and_shares_never_round_to_none_or_all() {
    assert_eq!([number(999), number(1_002_030)], ["999", "1,002,030"]);
    let shares = [
        percent(0, 0),
        percent(1, 9000),
        percent(1, 250),
        percent(1, 3),
        percent(999, 1000),
        percent(4, 4),
        percent(1347, 10_000),
    ];
    assert_eq!(shares, ["0%", "<0.1%", "0.4%", "33%", ">99%", "100%", "13%"]);
}

#[test]
fn batches_stand_in_their_order_and_the_latest_are_shown() {
    let weeks = (1..=11).flat_map(|week: usize| vec![week; 14 - week]);
    let document = |(number, week)| topicary_core::Document {
        source: format!("week {week}.csv"),
        ..record(number, "", &number.to_string())
    };
    let browser = browser(weeks.enumerate().map(document).collect(), &[]);
    let asked = Groups { field: SOURCE_FIELD.into(), selection: Selection::default() };
    let Comparison { groups, more, .. } = asked.answer(&browser);
    let expected: Vec<_> = (4..=11).map(|week| format!("week {week}.csv")).collect();
    assert_eq!((groups.into_iter().map(|it| it.value).collect(), more), (expected, 3));

    // Each document has a place of its own.
    let FieldList { names, grouping, .. } = Fields.answer(&browser);
    assert_eq!((names, grouping), (keys(&[SOURCE_FIELD, "place"]), 1));
}

#[test]
fn a_comparison_counts_the_rows_that_it_leaves_out_and_names_each_group_whole() {
    let journal = |n: usize| {
        format!(
            "Proceedings of the International Society of Potters and Glaziers, Series {}",
            n % 8
        )
    };
    let labels: Vec<_> = (0..90).map(|n| format!("term {n}")).collect();
    let concepts: Vec<_> = labels.iter().map(|it| (&**it, &[0, 1][..], &[][..])).collect();
    let browser = browser((0..16).map(|n| record(n, "", &journal(n))).collect(), &concepts);
    let comparison =
        Groups { field: "place".into(), selection: Selection::default() }.answer(&browser);
    // With the remainder.
    assert_eq!(comparison.rows.len() as u32 + comparison.more_rows, 91);
    let (figure, filter) = (Figure::ByGroup("place".into()), Filter::default());
    let asked = DrawFigure {
        figure,
        path: Vec::new(),
        filter,
        size: Size::Page,
        collection: String::new(),
    };
    let svg = words_in(&asked.answer(&browser).svg);
    assert!(svg.contains(&format!("Without {} further concepts", comparison.more_rows)));
    assert!(svg.contains(&format!("H: {}", journal(7))), "{svg}");
}
