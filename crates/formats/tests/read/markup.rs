//! Markup inside a cell, a JSON string or a tagged value.

use topicary_formats::read::read_rows;

use crate::*;

fn csv(text: &str) -> String {
    format!("id,text\n1,\"{}\"", text.replace('"', "\"\""))
}

pub const MARKED: [&str; 10] = [
    "<a title=\"a > b\">It isn’t hot</a>_x000D_",
    r#"<p class="MsoNormal"><span style='color:red'>It isn&rsquo;t hot<o:p></o:p></span>&nbsp;</p>"#,
    "<html><head><style>p {margin:0}</style></head><!--[if mso]><x>1</x><![endif]--><td nowrap>It isn&#146;t hot</td>",
    "<jats:p>&lt;p dir=\"ltr\"&gt;It isn&amp;rsquo;t hot&lt;/p&gt;</jats:p>",
    "<AbstractText Label=\"AIM\">It isn’t hot</AbstractText><CopyrightInformation>Ours</CopyrightInformation>",
    "<div><p>It isn’t hot</p><span style=\"font-fam",
    "h2. {color:red}It isn’t{color} [hot|https://example.org] [~ann] !a b.png|width=2! {code:c}int x;{code}",
    "<@U024BE7LH> It isn’t <https://example.org|hot> <!here>",
    "[quote=Ann][b]It isn’t[/b][/quote] [hot](https://example.org) ![shot](/a.png)",
    "5/Mar/24 9:00 AM;5b10a28;It isn’t hot<br>",
];

#[test]
fn every_format_gives_the_same_plain_text() {
    for marked in MARKED {
        let json = serde_json::json!([{ "text": marked }]).to_string();
        let ris = format!("TY  - JOUR\nAB  - {marked}\nER  -");
        for (path, source) in [("a.csv", csv(marked)), ("a.json", json), ("a.ris", ris)] {
            assert_eq!(document(path, source).text, "It isn’t hot", "{path}: {marked}");
        }
    }
}

#[test]
fn the_rows_come_back_with_their_markup() {
    let rows = read_rows(&exported(write::Format::RowsCsv, &documents("a.csv", csv(MARKED[0]))));
    assert_eq!(rows.unwrap()[1][1], MARKED[0]);
}

#[test]
fn what_only_resembles_markup_stays() {
    for text in [
        "How to centre a <div> in a <table>",
        "Remove <br> tags from a List<Item>",
        "If a<b and c>d, then  a[i] is {x}",
        "Write to <ann@example.org> or see <https://example.org>",
        "R&D; Q&A [sic] was fun!Really! See [1](b)",
    ] {
        assert_eq!(document("a.csv", csv(text)).text, text);
    }
}

#[test]
fn an_abstract_loses_its_publishers_notices() {
    let own = "Copyright law shapes what potters in the valley make.";
    for noticed in [
        "{} © 2020 Example Press B.V. All rights reserved.",
        "{} Copyright (c) 2020 The Authors.",
        "{} [ABSTRACT FROM AUTHOR] Copyright of Pots is the property of Example Press.",
        "{} (PsycInfo Database Record (c) 2020 APA, all rights reserved)",
        "{} Published by Example Press.",
        "{} (C) 2020 eXample Press.",
        "{} Copyright 2020 by the authors.",
        "© 2020 Example Press B.V.{}",
    ] {
        let noticed = noticed.replace("{}", own);
        assert_eq!(document("a.ris", format!("TY  - JOUR\nAB  - {noticed}\nER  -")).text, own);
        assert_eq!(document("a.csv", csv(&noticed).replace("text", "abstract")).text, own);
    }
}

#[test]
fn only_a_notice_or_a_stand_in_is_taken_from_an_abstract() {
    let read =
        |text: &str| document("a.ris", format!("TY  - JOUR\nTI  - Pots\nAB  - {text}\nER  -")).text;
    for own in [
        "We asked: (b) 9 pupils. (c) 20 older potters.",
        "Laws change. Copyright 2019 reforms did.",
    ] {
        assert_eq!(read(own), own);
    }
    assert_eq!([read("None available."), read("[No abstract available]")], ["", ""]);
}

#[test]
fn escapes_and_rich_text_in_a_cell_become_plain() {
    for (cell, expected) in [
        (r"Too hot.\nToo \slow\n\nBye", "Too hot.\nToo \\slow\n\nBye"),
        (r"Look in C:\new\notes", r"Look in C:\new\notes"),
        (r#"{"type":"doc","content":[{"text":"Too "},{"content":[{"text":"hot"}]}]}"#, "Too hot"),
        ("<p>Too hot</p><pre><code>fire(1)</code></pre>", "Too hot"),
        ("<@!80351110224678912> Too hot <:fire:4821>", "Too hot"),
        ("\x1B[1;31mToo hot\x1B[0m", "Too hot"),
    ] {
        let record = serde_json::json!([{ "text": cell }]);
        assert_eq!(document("t.json", record.to_string()).text, expected);
    }
}
