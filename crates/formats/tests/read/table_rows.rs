//! Rows above and below a table's data.

use crate::*;

const BODY: &str = "T-{n},open,{text}";

#[test]
fn a_title_is_no_header_whatever_it_says() {
    for above in [
        "Feedback,,",
        "Support tickets,Q1 2024",
        "Report:,Pots\nOwner:,Ann\n",
        "Date,5 March",
        "Support tickets,Spring,All teams",
    ] {
        for header in ["Ticket,State,Description", "Ref,State,Problem"] {
            let read = reading("t.csv", table(&format!("{above}\n{header}"), BODY));
            assert_eq!(texts(&read.documents), TEXTS, "{above}");
            assert_eq!(read.tables[0].columns.join(","), header);
        }
    }
}

#[test]
fn a_footer_is_no_documents() {
    for footer in [
        "\nTotal: 3 tickets,,\nGenerated on 3 March 2024,,",
        "\nOpen cases\nConfidential\nPots Ltd",
        "Total,,3\n\nFilters: none",
        "Count:,3",
        "Page 1 of 1",
        "End of report",
        "Open cases\nCopyright 2024 Pots Ltd",
        "\nTotal,3 tickets,\nGenerated,3 March 2024,Ann",
        "\n,,Source: the helpdesk",
        ",,6",
        "\n,,Exported on 3 March 2024",
    ] {
        let read = reading("t.csv", table("Ref,State,Problem", BODY) + footer);
        assert_eq!(
            (read.status, texts(&read.documents)),
            (Status::Read, TEXTS.to_vec()),
            "{footer}"
        );
        assert!(read.reason().contains("for a footer"), "{footer}");
    }
}

#[test]
fn a_last_record_with_few_cells_is_no_footer() {
    for (header, row, last) in [
        ("Ref,State,Problem", BODY, "T-4,,\n"),
        ("Ref,State,Problem", BODY, "\nT-4,,\n"),
        ("Name,State,Problem", "Ann,open,{text}", "Maria de la Cruz,,\n"),
        ("Comment,Score", "{text},{n}", "Total waste of time\n"),
    ] {
        assert_eq!(documents("t.csv", table(header, row) + last).len(), 4, "{last}");
    }
}

#[test]
fn the_user_says_where_the_header_and_the_data_are() {
    let csv =
        format!("Pots\r\n\r\n{}x,y,z", table("Ref,Of,\n,State,Problem\nT-0,test,Try it", BODY));
    let rows = |header_rows, first_row, last_row| {
        with(Columns { header_rows, first_row, last_row, ..Columns::default() }, &csv)
    };
    let read = rows(Some([3, 4]), Some(6), Some(8));
    assert_eq!((texts(&read.documents), &*read.reason()), (TEXTS.to_vec(), ""));
    let preview = &read.tables[0];
    assert_eq!(preview.columns, ["Ref", "Of - State", "Of - Problem"]);
    assert_eq!((preview.chosen.first_row, preview.chosen.last_row), (Some(6), Some(8)));
    assert_eq!(preview.edges[..2], [(1, "Pots".into()), (3, "Ref · Of".into())]);

    let none = rows(None, Some(40), None);
    assert_eq!(none.notes[0], "No data is left in the rows that were chosen.");
    assert_eq!(none.tables[0].edges.len(), 8, "the preview lets the user choose again");
}

#[test]
fn a_row_for_each_field_is_turned_into_records() {
    let record = "TITLE,{title}\nAUTHOR NAMES,Ng A.,Roy B.\nABSTRACT,{text}\n";
    for gap in ["\n", ""] {
        let read = three_records("t.csv", &thrice(record).join(gap));
        assert_eq!(read[2].field("AUTHOR NAMES"), ["Ng A.", "Roy B."]);
    }
}

#[test]
fn a_first_row_that_often_comes_again_is_data() {
    assert_eq!(documents("t.csv", "Too slow for me;a\nFine;b\n".repeat(10)).len(), 20);
}

#[test]
fn the_header_is_found_under_a_long_preamble() {
    let header = format!("{}Ticket,State,Description", "Filter:,None\n".repeat(30));
    assert_eq!(texts(&documents("t.csv", table(&header, BODY))), TEXTS);
}

#[test]
fn a_footer_that_is_longer_than_the_data_leaves_its_cells_whole() {
    let footer = "\nOpen cases\n© 2024 Us\nConfidential\nGenerated at 9:00\nPots Ltd\n";
    let read = reading("t.csv", table("text,id", "\"Well,{text}\",{n}") + footer);
    assert_eq!(texts(&read.documents), TEXTS.map(|text| format!("Well,{text}")));
    assert!(read.reason().contains("rows from 6 on"), "{}", read.reason());
}
