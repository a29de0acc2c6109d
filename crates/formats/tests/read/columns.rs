//! A column's values decide what it is for.

use crate::*;

#[test]
fn a_misleading_name_takes_no_text_away() {
    for (header, row) in [
        ("Ticket,Subject,PM,Comments", "{n},{title},Ann,{text}"),
        ("Ticket,Subject,DI,AB,Comments", "{n},{title},x,B,{text}"),
        ("Title,Content,Description", "{title},Video,{text}"),
        ("Title,Text,Body,What they wrote", "{title},Yes,Estate,{text}"),
        ("DOI,Title,Abstract text", "10.1000/{n},{title},{text}"),
        ("DOI,Paper,Main findings", "10.1000/{n},{title},{text}"),
        ("doi,abstract,display_name", "10.1000/{n},{text},{title}"),
        ("Authors,Titles,Source title,Abstract", "Ng A.,{title},The Journal of Pots {n},{text}"),
        ("Title,Content,Description", "{title},Blog post {n},{text}"),
        ("Title,Abstract,DOI,Notes", "{title},Yes,10.1000/{n},{text}"),
        ("Task name,Notes,Owner name", "{title},{text},Ann Marie van Lee"),
        ("Title,Description,Steps", "{title},,{text}"),
        ("Subject,html,plain", "{title},<p>{text}</p>,{text}"),
    ] {
        three_records("t.csv", &table(header, row));
    }
}

#[test]
fn prose_that_is_not_analysed_is_named() {
    let csv =
        table("Subject,Description,Outcome", "{title},{text},We sent part {n} by the next post");
    let read = reading("t.csv", &csv);
    assert_eq!(texts(&read.documents), TEXTS);
    assert!(read.is_doubtful && read.reason().contains("the sentences in “Outcome”"));
    let chosen =
        with(Columns { text: Some(vec!["Description".into()]), ..Columns::default() }, &csv);
    assert_eq!((chosen.is_doubtful, &*chosen.reason()), (false, ""));
}

#[test]
fn the_order_of_rows_changes_no_choice() {
    let row = |n: usize| match n {
        ..1500 => format!("{n},Option {},no", n % 3),
        _ => format!("{n},Option {},Shelf {n} was empty again when I came", n % 3),
    };
    let rows: Vec<String> = (0..2000).map(row).collect();
    for rows in [rows.clone(), rows.into_iter().rev().collect()] {
        let read = reading("t.csv", format!("id,Pick,Why\n{}", rows.join("\n")));
        assert_eq!(read.tables[0].chosen.text, Some(vec!["Why".into()]));
    }
}

#[test]
fn each_author_is_a_value_and_a_line_of_ris() {
    for (name, cell, authors) in [
        ("Authors", "Ng A, Roy B, Kim S.", &["Ng A", "Roy B", "Kim S"][..]),
        ("Author Names", "Ng A., Roy B.J.", &["Ng A.", "Roy B.J."]),
        ("Authors", "Ng, A., Roy, B.", &["Ng, A.", "Roy, B."]),
        ("Author/s", "Ada Ng and Bo Roy", &["Ada Ng", "Bo Roy"]),
        ("authorships.author.display_name", "Ada Ng|Bo Roy", &["Ada Ng", "Bo Roy"]),
        ("Author", "van der Berg, Jan Willem", &["van der Berg, Jan Willem"]),
        ("Author", "Ng, Ada", &["Ng, Ada"]),
    ] {
        let read =
            documents("t.csv", format!("Title,{name},Abstract\nPots,\"{cell}\",They hold tea."));
        assert_eq!(read[0].field(name), authors);
        let ris = exported(write::Format::Ris, &read);
        assert_eq!(document("t.ris", ris).field("authors"), authors);
    }
}
