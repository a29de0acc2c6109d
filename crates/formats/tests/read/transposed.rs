//! Tables with a column for each record.

use crate::*;

/// Each label with [`thrice`] its template.
fn across(fields: &[(&str, &str)]) -> String {
    let line =
        |(label, template): &(&str, &str)| format!("{label},{}\n", thrice(template).join(","));
    fields.iter().map(line).collect()
}

#[test]
fn each_column_is_a_record_and_a_note_says_so() {
    let (title, text) = (("Title", "{title}"), ("Text", "{text}"));
    let (id, date) = (("id", "T-{n}"), ("Date", "2024-03-0{n}"));
    for fields in [
        &[title, text][..],
        &[id, title, text],
        &[("", "Record {n}"), ("Team", "Clay"), date, title, text],
    ] {
        three_records("t.csv", &across(fields));
        three_records("t.csv", &format!("Our tickets\n\n{}", across(fields)));
    }
    for fields in [
        &[("Question", "Respondent {n}"), ("What went wrong?", "{text}")][..],
        &[("Name", "Di"), ("Team", "Clay"), ("Biggest problem", "{text}")],
        &[("Kuka", "Anna"), ("Ikä", "3{n}"), ("Miksi", "{text}")],
    ] {
        let read = reading("t.csv", across(fields));
        assert_eq!(texts(&read.documents), TEXTS);
        assert!(read.is_doubtful && read.reason().contains("each column"), "{}", read.reason());
    }
}

#[test]
fn a_stated_header_keeps_the_rows() {
    let csv = across(&[("id", "T-{n}"), ("Text", "{text}")]);
    assert_eq!(reading("t.csv", &csv).tables[0].chosen.header, Some(false));
    let read = with(Columns { header: Some(true), ..Columns::default() }, &csv);
    assert_eq!((read.documents.len(), &*read.tables[0].columns[1]), (1, "T-1"));
}

#[test]
fn a_short_wide_table_keeps_its_rows() {
    for csv in [
        table("Name,2021,2022,2023,2024", "Ann {n},{text},{title},{text},{title}"),
        table("Name,Q1,Q2,Q3,Q4", "Ann {n},{text},{title},{text},{title}"),
        table("Question,Short answer,Long answer,By,For", "Why {n}?,{title},{text},,"),
    ] {
        let read = reading("t.csv", &csv);
        assert_eq!(read.documents.len(), 3, "{csv}");
        assert!(!read.reason().contains("each column"), "{csv}");
    }
}
