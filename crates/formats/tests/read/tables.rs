use topicary_formats::read::DateOrder;

use crate::*;

pub const CLEAN: &str =
    "id,title,text\n1,Café,\"Crème brûlée, served\ncold\"\n2,Tea,Green and hot\n";
const EXPECTED: [[&str; 3]; 2] =
    [["1", "Café", "Crème brûlée, served\ncold"], ["2", "Tea", "Green and hot"]];

fn dates(reading: &Reading) -> Vec<&str> {
    reading.documents.iter().map(|it| it.date.as_deref().unwrap_or("none")).collect()
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let separated = |by: &str| CLEAN.replace(", ", "\0").replace(',', by).replace('\0', ", ");
    let utf16 = format!("\u{FEFF}{}", separated("\t"));
    let spellings: [(&str, Vec<u8>); 16] = [
        ("padded", separated(", ").into()),
        ("totals", format!("{CLEAN}Total,,2\n").into()),
        ("clean", CLEAN.into()),
        ("byte-order mark", format!("\u{FEFF}{CLEAN}").into()),
        ("UTF-16 LE", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16 BE", utf16.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("Windows-1252", CLEAN.chars().map(|it| it as u8).collect()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("semicolons", separated(";").into()),
        ("sep=", format!("sep=;\n{}", separated(";")).into()),
        ("title", format!("Menu for spring\nPrinted on,2024-03-05\n\n{CLEAN}").into()),
        ("empty rows", format!(",,\n{}\n,,\n", CLEAN.replace("\n2", "\n\n,,\n2")).into()),
        ("fenced", format!("```csv\n{CLEAN}```\n").into()),
        ("no header", CLEAN.replace("id,title,text\n", "").into()),
        ("letter case", CLEAN.replace("id,title,text", "ID, Title ,TEXT").into()),
        ("repeated header", CLEAN.replace("\n2", "\nid,title,text\n2").into()),
    ];
    for (name, bytes) in spellings {
        assert_eq!(triples(&documents("t.csv", bytes)), EXPECTED, "{name}");
    }
    assert_eq!(triples(&documents("stdin", CLEAN)), EXPECTED);
}

#[test]
fn records_come_out_exactly() {
    let records = [
        r#"{"id":1,"title":"","text":" a <b> \n"}"#,
        r#"{"id":"x","title":"T","text":""}"#,
        r#"{"id":"y","title":"","text":""}"#,
    ];
    let list = format!("[{}]", records.join(",\n"));
    let wrapped = format!("{{\n\"total\": 3,\n\"result\": {{\"items\": {list}}}\n}}");
    for json in [records.join("\n"), list, wrapped] {
        let expected = [["1", "", " a <b> \n"], ["x", "T", ""], ["y", "", ""]];
        assert_eq!(triples(&documents("t.json", &json)), expected, "{json}");
    }
    assert_eq!(
        triples(&documents("t.csv", "id,title,text\n1,A long title here,\n")),
        [["1", "A long title here", ""]]
    );
    assert_eq!(texts(&documents("t.json", r#"["one", "two"]"#)), ["one", "two"]);
}

pub const NESTED: &str =
    r#"{"key":"A-1","body":["One.","Two."],"user":{"name":"Ann"},"tags":["x","y;z"]}"#;

#[test]
fn nested_json_becomes_fields() {
    let read = document("t.json", NESTED);
    assert_eq!((&*read.id, &*read.text), ("A-1", "One.\n\nTwo."));
    assert_eq!(read.field("user.name"), ["Ann"]);
    assert_eq!(read.field("tags"), ["x", "y;z"]);
}

#[test]
fn no_json_record_is_lost_to_its_wrapper_or_its_letter_case() {
    for json in [
        r#"{"a": {"text": "One"}, "b": {"text": "Two", "n": 1}}"#,
        r#"{"test": [{"text": "One"}], "train": [{"text": "Two"}], "info": {"v": 1}}"#,
        r#"[{"text": "One"}, {"Text": "Two"}]"#,
    ] {
        assert_eq!(texts(&documents("t.json", json)), ["One", "Two"], "{json}");
    }
}

#[test]
fn text_that_lacks_its_quoting_is_kept_whole_or_reported() {
    assert_eq!(
        texts(&documents("t.csv", "id,text\n1,Slow, and dear\n2,Fine")),
        ["Slow, and dear", "Fine"]
    );
    assert_eq!(document("t.tsv", "id\ttext\n1\t\"Best\" practice").text, "\"Best\" practice");
    let shifted = reading("t.csv", "text,id\nFine,1\nSlow,and dear,2\nGood,3");
    assert!(shifted.reason().contains("more cells than columns in data row 2"));
    let shifted = reading("t.tsv", "text\tid\nFine\t1\nSlow\tand dear\t2\nGood\t3");
    assert!(shifted.reason().ends_with("text that has a tab in it."));
}

#[test]
fn a_broken_json_line_fails_alone() {
    let read = reading("t.jsonl", "{\"text\":\"one\"}\n{\"text\":\"tw\n\n{\"text\":\"three\"}");
    assert_eq!((read.status, texts(&read.documents)), (Status::PartlyRead, vec!["one", "three"]));
    assert!(read.reason().starts_with("Skipped line 2: not valid JSON"), "{}", read.reason());
}

const TICKETS: &str = "Issue key,Summary,Product,Created,Description,Reporter\n\
    T-1,No login,Mail,25/03/2024 09:30,The page stays blank after I sign in,Ann Lee\n\
    T-2,Slow sync,Drive,01/02/2024 17:00,Syncing one folder takes all night,\n";

#[test]
fn columns_are_chosen_by_default_and_the_rest_stay_out_of_the_text() {
    let read = reading("t.csv", TICKETS);
    assert_eq!(
        triples(&read.documents)[0],
        ["T-1", "No login", "The page stays blank after I sign in"]
    );
    assert_eq!(dates(&read), ["2024-03-25", "2024-02-01"]);
    assert_eq!(read.documents[0].category.as_deref(), Some("Mail"));
    assert_eq!(read.documents[0].field("Reporter"), ["Ann Lee"]);
    assert_eq!(read.tables[0].chosen.text, Some(vec!["Description".into()]));
    assert_eq!(read.tables[0].rows[1][5], "");
}

#[test]
fn a_survey_gives_all_its_open_answers_and_no_scale() {
    let survey = "Timestamp,How was it?,What went well?,What should change?\n\
        3/14/2024,Neither good nor bad,The staff were very kind,Open earlier on the weekend\n\
        3/15/2024,Neither good nor bad,Parking was easy to find,\n";
    let expected =
        ["The staff were very kind\n\nOpen earlier on the weekend", "Parking was easy to find"];
    assert_eq!(texts(&documents("s.csv", survey)), expected);
}

#[test]
fn a_survey_tools_extra_header_rows_are_no_answers() {
    let survey = "StartDate,ResponseId,Q1\nStart Date,Response ID,What went well?\n\
        \"{\"\"ImportId\"\":1}\",x,y\n2024-03-05,R_1,The staff were very kind\n";
    assert_eq!(triples(&documents("s.csv", survey)), [["R_1", "", "The staff were very kind"]]);
}

#[test]
fn a_single_column_keeps_its_commas_and_its_first_answer() {
    let answers = ["Good, but slow to start", "Too dear", "Fine, I suppose"];
    assert_eq!(texts(&documents("s.csv", answers.join("\n"))), answers);
    assert_eq!(texts(&documents("s.csv", format!("Comment\n{}", answers.join("\n")))), answers);
}

#[test]
fn a_title_above_a_single_column_is_no_answer() {
    let answers = ["The staff were kind", "No comment", "Parking was easy to find"];
    for header in ["Comment", "Customer comment", "What went well?", "Q1"] {
        for title in ["Our spring survey 2024\n", "# Exported: 2024-03-05\n# From: the till"] {
            let read = reading("s.csv", format!("{title}\n{header}\n{}", answers.join("\n")));
            assert_eq!(texts(&read.documents), answers, "{header}");
            assert!(read.reason().starts_with(&format!("Took “{header}” for the header")));
        }
    }
}

#[test]
fn an_answer_that_resembles_a_header_stays_an_answer() {
    for answers in [
        "Too dear for me\nNo comment\nFine\nThe staff were kind",
        "It was too dear.\nWhy so slow?\nThe staff were kind",
        "Too dear for me\nWhy so slow?\nThe staff were kind\nWhere is the exit?\nAll good here",
    ] {
        assert_eq!(texts(&documents("s.csv", answers)).join("\n"), answers);
    }
    let answers = "Why so slow?\nThe staff were kind";
    assert_eq!(texts(&documents("s.csv", format!("Your comment\n{answers}"))).join("\n"), answers);
}

#[test]
fn a_row_of_units_is_no_document() {
    let table = |row| format!("id,text,weight,score\n{row}\n1,Too heavy,2.5,1\n2,Just right,1,5");
    for units in [",,kg,", "-,-,kg,%", ",(free text),[kg],(1-5)"] {
        let read = reading("t.csv", table(units));
        assert_eq!(texts(&read.documents), ["Too heavy", "Just right"], "{units}");
        assert_eq!(read.reason(), "Left out the row of units.");
    }
    for record in ["0,,kg,", ",Fine,n/a,", ",[deleted],,"] {
        assert_eq!(documents("t.csv", table(record)).len(), 3, "{record}");
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_the_remedy() {
    for text in [CLEAN, "Привет, мир", "东京的天气很好，我们都很高兴。"] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(refusal("t.csv", bytes).ends_with("If it is text, save it as UTF-8."), "{text}");
    }
}

#[test]
fn the_user_chooses_columns_and_gets_the_rows_back() {
    let text = Some(vec!["description".into(), "2".into()]);
    let read = with(Columns { text, id: Some(String::new()), ..Columns::default() }, TICKETS);
    assert_eq!(
        triples(&read.documents)[1],
        ["t.csv#2", "", "Slow sync\n\nSyncing one folder takes all night"]
    );
    for documents in [read.documents, documents("t.csv", TICKETS)] {
        for (document, line) in documents.iter().zip(TICKETS.lines().skip(1)) {
            let (names, cells): (Vec<_>, Vec<_>) = document.cells().unwrap().unzip();
            assert!(TICKETS.starts_with(&names.join(",")));
            assert_eq!(cells.join(","), line);
        }
    }
}

#[test]
fn troubles_name_their_cause() {
    let read = with(Columns { title: Some("Name".into()), ..Columns::default() }, CLEAN);
    assert_eq!(read.reason(), "It has no column “Name”. Its columns are: id, title, text.");
    assert_eq!(read.tables[0].columns.len(), 3, "the preview lets the user choose again");
    assert!(refusal("t.csv", "x,y\n1,2\n3,4").contains("No column holds text"));
    let open_quote = reading("t.csv", "id,text\n1,\"never closed\n2,next\n3,last\n");
    assert_eq!(open_quote.status, Status::PartlyRead);
    assert!(open_quote.reason().contains("line 2"));
}

#[test]
fn dates_are_read_in_many_spellings() {
    let days = [
        "2024-03-05",
        "2024/3/5",
        "2024-03-05T23:10:00+01:00",
        "5.3.2024",
        "05.03.24",
        "5 March 2024",
        "March 5th, 2024",
        "05-Mar-24",
        "5. März 2024",
        "2024 Mar 5",
        "20240305",
        "45356",
        "1709640000",
        "Tue, 5 Mar 2024 10:00:00 +0000",
        "Tue Mar 5 10:00:00 UTC 2024",
        "2024年3月5日",
    ];
    let others = [
        ("2024", "2024"),
        ("Mar 2024", "2024-03"),
        ("2024 Mar-Apr", "2024-03"),
        ("2023-02-29", "none"),
        ("Jun-30", "2030-06"),
        ("JUN 30", "none"),
        ("2020/03//Mar/Apr2020", "2020-03"),
        ("2020///Spring2020", "2020"),
    ];
    for (spelling, date) in days.map(|day| (day, "2024-03-05")).into_iter().chain(others) {
        assert_eq!(
            dates(&reading("t.csv", format!("date,text\n\"{spelling}\",Hi"))),
            [date],
            "{spelling}"
        );
    }
}

#[test]
fn an_ambiguous_date_is_not_guessed() {
    let csv = "date,text\n01/02/2024,Hi\n";
    let read = reading("t.csv", csv);
    assert_eq!(dates(&read), ["2024"]);
    assert!(read.reason().contains("01/02/2024 could have the day or the month first"));
    let chosen = Columns { date_order: Some(DateOrder::MonthFirst), ..Columns::default() };
    assert_eq!(dates(&with(chosen, csv)), ["2024-01-02"]);
    assert_eq!(
        dates(&reading("t.csv", format!("{csv}01/13/2024,Ho"))),
        ["2024-01-02", "2024-01-13"]
    );
}

#[test]
fn a_column_of_years_completes_a_date() {
    let rows = ["JUN 30", "DEC", "", "SPR", "15-Mar", "Jun-21", "2020-12-24"];
    let rows = rows.map(|date| format!("Hi there,{date},2021\n")).concat();
    let read = reading("t.csv", format!("Text,Publication Date,Publication Year\n{rows}"));
    let expected = ["2021-06-30", "2021-12", "2021", "2021", "2021-03-15", "2021-06", "2020-12-24"];
    assert_eq!((dates(&read), &*read.reason()), (expected.to_vec(), ""));
}

#[test]
fn a_stray_quotation_mark_swallows_no_row() {
    for (second, fourth) in
        [("\"Soon", "A 24\" screen"), ("\"Soon, please", "\"Yes, this\""), ("\"Soon", "Size 24\"")]
    {
        let csv = format!("id,text,team\nT-1,One,a\nT-2,{second},b\nT-3,Three,c\nT-4,{fourth},d\n");
        for csv in [csv.clone(), csv.replace('\n', "\r\n")] {
            let read = reading("t.csv", &csv);
            assert_eq!(texts(&read.documents)[..3], ["One", second, "Three"], "{csv}");
            assert_eq!(read.documents[3].field("team"), ["d"]);
            assert_eq!(read.reason(), "Took a stray quotation mark on line 3 for text.");
        }
    }
}

#[test]
fn quotation_marks_may_be_escaped_with_a_backslash() {
    let read = documents("t.csv", "id,text\n1,\"Say \\\"hi, you\\\" now\"\n2,Fine");
    assert_eq!(texts(&read), ["Say \"hi, you\" now", "Fine"]);
    assert_eq!(document("t.csv", "id,text\n1,\"In C:\\\"").text, "In C:\\");
}
