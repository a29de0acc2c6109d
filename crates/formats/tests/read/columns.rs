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

#[test]
fn the_date_is_the_one_on_which_a_record_came_about() {
    for names in
        ["Due date,Created At (UTC)", "dueDate,createdTime", "Last modified,Visit", "Host,at"]
    {
        let other = if names.starts_with("Host") { "10.11.12.13" } else { "2030-01-01" };
        let row = format!("{other},Tue Mar 0{{n}} 10:00:00 PST 2024,{{text}}");
        let read = documents("t.csv", table(&format!("{names},text"), &row));
        assert_eq!(read[0].date.as_deref(), Some("2024-03-01"), "{names}");
    }
}

#[test]
fn dates_are_read_as_they_are_spelled_and_no_month_is_invented() {
    for (spelled, date) in [
        ("5 марта 2024 г.", "2024-03-05"),
        ("5 kwietnia 2024", "2024-04-05"),
        ("2024. 3. 5 오후 2:10:05", "2024-03-05"),
        ("mardi 5 janvier 2024", "2024-01-05"),
        ("14:10 25/03/2024", "2024-03-25"),
        ("05MAR2024:14:10:00", "2024-03-05"),
        ("20240305141000", "2024-03-05"),
        ("Tue Mar 05 2024 14:10:00 GMT+0100 (Central European Standard Time)", "2024-03-05"),
        ("5 Chwefror 2024", "2024"),
    ] {
        let read = document("t.csv", format!("date,text\n{spelled},Too hot\n"));
        assert_eq!(read.date.as_deref(), Some(date), "{spelled}");
    }
}

#[test]
fn prose_that_stands_in_for_a_blank_text_is_read() {
    let [a, b, c] = TEXTS;
    let [x, y, z] = TITLES;
    three_records("t.csv", &format!("Title,Steps,Description\n{x},{a},\n{y},,{b}\n{z},,{c}\n"));
}

#[test]
fn replies_to_reviews_are_metadata_with_a_note() {
    let row = "{text},Thank you for review {n} and please write to us";
    let read = reading("t.csv", table("Review Text,Developer Reply Text", row));
    assert_eq!(texts(&read.documents), TEXTS);
    assert!(read.is_doubtful && read.reason().contains("“Developer Reply Text”"));
}

#[test]
fn a_table_is_known_by_its_even_rows() {
    let rows = thrice("{text}\t{n}\n").concat().repeat(3);
    assert_eq!(texts(&documents("t.txt", format!("Synpunkt\tBetyg\n{rows}"))), TEXTS.repeat(3));
    let prose = "One, two, three.\n".repeat(12);
    assert_eq!(documents("t.txt", prose).len(), 1);
}

#[test]
fn a_table_that_was_saved_in_one_column_is_taken_apart() {
    three_records("t.csv", &table("\"id,title,text\"", r#""{n},{title},""{text}""""#));
    three_records("t.csv", &table("id,title,text;;", r#""{n},{title},""{text}""";;"#));
}

#[test]
fn labels_and_values_above_a_blank_row_are_no_records() {
    let rows = thrice("{text},{n}\n").concat().repeat(2);
    let source = format!("Poll,Open\nAsked,2024-03-05\nPeople,6\n\nResponses,Votes\n{rows}");
    assert_eq!(texts(&documents("t.csv", source)), TEXTS.repeat(2));
}

#[test]
fn without_telling_names_the_earliest_time_is_the_date() {
    let row = "1970-01-0{n},2024-05-0{n} 10:00,2024-03-0{n} 10:00,{text}";
    let read = documents("t.csv", table("Syntynyt,Muutettu,Luotu,Viesti", row));
    assert_eq!(read[0].date.as_deref(), Some("2024-03-01"));
}

#[test]
fn long_names_and_addresses_are_not_analysed_beside_prose() {
    let row = "Big Blue {n}00 Electric Kiln With Two Shelves And Timer,{title},{text}";
    three_records("t.csv", &table("product_title,review_headline,what_was_said", row));
}

#[test]
fn text_without_its_quotation_marks_is_put_together() {
    let commas = documents("t.csv", table("id,Remark,team", "{n},Well, {text} Yes, sadly,A"));
    assert_eq!(commas[0].text, format!("Well, {} Yes, sadly", TEXTS[0]));
    assert_eq!(commas[0].field("team"), ["A"]);

    let source = table("id\tRemark\tteam", "{n}\t{text}\tA").replace("cracks ", "cracks\n");
    let lines = documents("t.tsv", source);
    assert_eq!((lines.len(), &lines[0].text), (3, &TEXTS[0].replace("cracks ", "cracks\n")));
    assert_eq!(lines[0].field("team"), ["A"]);
    let all = documents("t.csv", table("id,Remark,team", "{n},{text}\nand it is late,A"));
    assert_eq!(texts(&all), TEXTS.map(|text| format!("{text}\nand it is late")));
}

#[test]
fn a_header_may_count_its_columns() {
    for header in ["0,1,2", "Kiln,2022,2023,Outlook"] {
        let row = if header.starts_with('0') { "{n},7,{text}" } else { "Old kiln {n},5,9,{text}" };
        assert_eq!(texts(&documents("t.csv", table(header, row))), TEXTS, "{header}");
    }
    let unknown = reading("t.csv", table("Parking", "{text}"));
    assert_eq!(unknown.reason(), "Took “Parking” for the header.");
}

#[test]
fn a_mark_for_a_blank_is_no_text_and_hides_no_answer() {
    for mark in ["-99", "NULL", "NA", "\\N"] {
        let blanks = format!("9,{mark},{mark}\n").repeat(20);
        let read = documents(
            "t.csv",
            table("n,What is good?,What is bad?", "{n},{title},{text}") + &blanks,
        );
        let said: Vec<_> = texts(&read).into_iter().filter(|text| !text.is_empty()).collect();
        assert_eq!(said, thrice("{title}\n\n{text}"), "{mark}");
        let rows = String::from_utf8(exported(write::Format::RowsCsv, &read)).unwrap();
        assert_eq!(rows.matches(mark).count(), 40, "{rows}");
    }
}

#[test]
fn remarks_about_a_channel_are_no_addresses() {
    for (name, remark) in [("Email feedback", "{title}"), ("Phone", "{title}.")] {
        let source = table(
            &format!("{name},Shop,Address line 1"),
            &format!("{remark},{{text}},{{n}} long mill lane east"),
        );
        assert_eq!(texts(&documents("t.csv", source)), thrice(&format!("{remark}\n\n{{text}}")));
    }
}

#[test]
fn a_form_of_address_is_no_title() {
    let read = documents("t.csv", format!("Title,Comment\nMrs,{}\nDr.,{}\n", TEXTS[0], TEXTS[1]));
    assert_eq!((&*read[0].title, &*read[0].text), ("", TEXTS[0]));
}

#[test]
fn versions_and_durations_are_no_dates() {
    for (name, value) in
        [("reviewCreatedVersion", "10.11.2{n}"), ("Response time", "2{n}500"), ("Time", "1{n}00")]
    {
        let read = documents("t.csv", table(&format!("{name},text"), &format!("{value},{{text}}")));
        assert_eq!(read[0].date, None, "{name}");
    }
    let read = documents("t.csv", table("Start time,text", "4535{n}.5,{text}"));
    assert_eq!(read[0].date.as_deref(), Some("2024-02-29"));
    let read = documents("t.csv", table("timestamp_ms,text", "170960000000{n},{text}"));
    assert_eq!(read[0].date.as_deref(), Some("2024-03-05"));
    let read = documents("t.csv", table("Year of Publication,text", "202{n},{text}"));
    assert_eq!(read[0].date.as_deref(), Some("2021"));
}

#[test]
fn a_date_that_only_stands_first_is_not_taken_in_silence() {
    let dated = |names: &str| {
        let read = reading(
            "t.csv",
            table(&format!("{names},Review text"), "2015-01-0{n},2024-03-0{n},{text}"),
        );
        (read.documents[0].date.clone().unwrap(), read.reason())
    };
    for names in ["Hire date,Day", "Customer since,Day", "Purchase date,Review date"] {
        assert_eq!(dated(names), ("2024-03-01".into(), String::new()), "{names}");
    }
    assert_eq!(dated("Visit date,Response date").0, "2015-01-01");
    let (date, note) = dated("Ostettu,Kirjoitettu");
    assert!(date == "2015-01-01" && note.contains("If “Kirjoitettu” tells"), "{note}");
}
