use topicary_formats::read::{collect, read_rows};

use crate::*;

pub const TWO_ROWS: &str = "Respondent ID,Why?,Which did you use?,,Rate them,,\n\
    ,Open-Ended Response,Wheel,Kiln,Clay,Glaze,Tools";

#[test]
fn two_rows_of_header_are_joined_and_every_respondent_is_kept() {
    let read = reading("s.csv", table(TWO_ROWS, "10{n},{text},Wheel,,1,{n},3"));
    assert_eq!(triples(&read.documents)[0], ["101", "", TEXTS[0]]);
    assert_eq!((texts(&read.documents), &*read.reason()), (TEXTS.to_vec(), ""));
    let names =
        ["Why?", "Which did you use? - Wheel", "Which did you use? - Kiln", "Rate them - Clay"];
    assert_eq!(read.tables[0].columns[1..5], names);
    let plain = table("ID,How was it?,Why?\n,Response,Open-Ended Response", "{n},Good,{text}");
    assert_eq!(texts(&documents("s.csv", plain)), TEXTS);
    for header in
        ["ID,Wie war es?,Warum?\n,Antwort,Offene Antwort", "id,Q1,Q2\nWho,How was it?,Why?"]
    {
        assert_eq!(texts(&documents("s.csv", table(header, "R_{n},Good,{text}"))), TEXTS);
    }
}

#[test]
fn questions_under_short_names_are_found_in_any_language() {
    let header = "StartDate,Progress,ResponseId,Q1\nBeginn,Fortschritt,Antwort-ID,Was fehlt?";
    let codes = r#""{""ImportId"":1}","{""ImportId"":2}","{""ImportId"":3}","{""ImportId"":4}""#;
    for header in [header.to_owned(), format!("{header}\n{codes}")] {
        let csv = table(&header, "2024-03-0{n},100,R_{n},{text}");
        assert_eq!(triples(&documents("s.csv", &csv))[0], ["R_1", "", TEXTS[0]]);
        for name in ["Q1", "Was fehlt?", "Column 4"] {
            let chosen = Columns { text: Some(vec![name.into()]), ..Columns::default() };
            assert_eq!(texts(&with(chosen, &csv).documents), TEXTS);
        }
    }
}

#[test]
fn short_open_answers_come_before_long_tick_boxes() {
    let csv = "ID,What do you make?,Training,\n,Open-Ended Response,I taught myself at home,I took a class\n\
        1,Jugs,I taught myself at home,\n2,Tall vases,,I took a class\n3,Tiles,,I took a class\n";
    assert_eq!(texts(&documents("s.csv", csv)), ["Jugs", "Tall vases", "Tiles"]);
}

#[test]
fn long_choices_and_their_combinations_are_no_answers() {
    let choices = [
        "I wanted to learn a craft",
        "A friend told me of it",
        "It was free",
        "I saw an advert",
        "My work paid",
    ];
    let row = |n: usize| {
        let ticked: Vec<&str> =
            (0..5).filter(|bit| n >> bit & 1 == 1).map(|bit| choices[bit]).collect();
        let answer =
            if n.is_multiple_of(2) { "No".into() } else { format!("Lesson {n} was far too short") };
        format!(
            "Maths,\"{}\",{} and have come every week since then,{answer}\n",
            ticked.join(", "),
            choices[n % 2]
        )
    };
    let rows: String = (1..32).map(row).collect();
    let read =
        reading("s.csv", format!("Subject,Why did you come?,Which is you?,Anything else?\n{rows}"));
    assert_eq!(read.tables[0].chosen.text, Some(vec!["Anything else?".into()]));
    assert_eq!(read.documents[0].title, "");
}

#[test]
fn each_answer_can_be_a_document_and_still_comes_back_in_its_row() {
    let csv = "id,Team,What went well?,What should change?\n\
        7,A,Kind staff at the <b>desk</b>,Open earlier on the weekend\n\
        8,B,,More chairs in the hall\n9,B,,\n";
    let read = collect([with(Columns { each_answer: true, ..Columns::default() }, csv)]);
    let expected = [
        ["7:3", "", "Kind staff at the desk"],
        ["7:4", "", "Open earlier on the weekend"],
        ["8:4", "", "More chairs in the hall"],
        ["9:3", "", ""],
    ];
    assert_eq!(triples(&read), expected);
    assert_eq!(
        [read[1].field("question"), read[1].field("Team")],
        [["What should change?"], ["A"]]
    );

    let rows = read_rows(&exported(write::Format::RowsCsv, &read)).unwrap();
    assert_eq!(rows.len(), 4);
    for (row, line) in rows.iter().zip(csv.lines()) {
        assert_eq!(row[..row.len().min(4)].join(","), line.trim_end_matches(','));
    }
    let first = |name: &str| &*rows[1][rows[0].iter().position(|it| it == name).unwrap()];
    assert_eq!(first("All concepts"), "Kind staff; Open earlier");
    assert_eq!(first("Concepts: What should change?"), "Open earlier");
}
