use topicary_formats::read::{Split, read_pasted};

use crate::*;

#[test]
fn a_text_file_is_one_document_in_its_folder() {
    let read =
        document("notes/2024/kiln.txt", "Firing a kiln\r\n\r\nHeat it slowly.\r\nThen wait.\r\n");
    assert_eq!(read.id, "notes/2024/kiln.txt");
    assert_eq!((&*read.title, &*read.text), ("Firing a kiln", "Heat it slowly.\nThen wait."));
    assert_eq!(read.field("folder"), ["notes/2024"]);
    assert_eq!(document("a.txt", "Dear Ann,\n\nAll is well.").title, "");
}

#[test]
fn prose_that_resembles_a_format_stays_prose() {
    for text in [
        "From here on, the road is steep.\nNote: take water.",
        "Well, no, not today\nYes, later, perhaps",
        "[1] A footnote opens this file.",
    ] {
        assert_eq!(document("a.txt", text).text, text);
    }
}

#[test]
fn damaged_characters_are_reported() {
    let cut = reading("a.txt", ["crème brûlée ".as_bytes(), b"\xC3"].concat());
    assert_eq!(texts(&cut.documents), ["crème brûlée \u{FFFD}"]);
    let stray_after = |sound: &str| reading("a.txt", [sound.as_bytes(), b"\nit\x92s"].concat());
    let late = stray_after(&"crème ".repeat(400));
    assert!(late.documents[0].text.ends_with("crème \nit\u{FFFD}s"));
    let early = stray_after("Печь остывает всю ночь");
    for (read, line) in [(cut, "line 1"), (late, "line 2"), (early, "line 2")] {
        assert!(read.status == Status::PartlyRead && read.reason().contains(line), "{read:?}");
    }
    let mixed = reading("a.txt", [&b"It\x92s a "[..], "café crème".as_bytes()].concat());
    for read in [mixed, reading("a.json", r#"[{"text":"The caf\u00c3\u00a9 is shut."}]"#)] {
        assert!(read.is_doubtful && read.reason().contains("“Ã©”"), "{read:?}");
    }
    assert_eq!(reading("a.txt", "SÃO PAULO, NÃO").reason(), "");
}

#[test]
fn pasted_short_lines_are_a_list_and_other_text_is_whole() {
    for list in ["Too slow\nToo dear", "too slow\n\nfine\n\nno parking at all\n\nKind staff.\n"] {
        assert_eq!(Split::for_pasted(list), Split::Line, "{list}");
    }
    let wrapped = "The potter digs the clay by the river and carries it\n\
        back to the shed, where it is left to rest for a year\nbefore anyone throws it.";
    let paragraphs = format!("{}\n", "The kiln is fired once a month. ".repeat(10)).repeat(4);
    for whole in ["One line.", "Kilns\n\nThey are hot.", wrapped, &paragraphs] {
        assert_eq!(Split::for_pasted(whole), Split::Whole, "{whole}");
    }
}

pub const NOTEBOOK: &str = r##"{"cells": [{"cell_type": "markdown", "source": ["# Kilns\n", "Wood *burns*."]},
    {"cell_type": "code", "source": "fire()", "outputs": [{"data": {"image/png": "iVBORw0K"}}]},
    {"cell_type": "markdown", "source": "Ash falls."}], "nbformat": 4}"##;

#[test]
fn a_notebook_gives_its_prose_alone() {
    for path in ["k.ipynb", "k.json", "stdin"] {
        let read = document(path, NOTEBOOK);
        assert_eq!([&*read.title, &*read.text], ["Kilns", "Wood burns.\n\nAsh falls."]);
    }
}

pub const LATEX: &str = r"\documentclass{article}\usepackage[utf8]{inputenc}
\title{Kilns\thanks{Paid for.}} % working title
\begin{document}\maketitle
Caf\'e pots shrink 5\% in \emph{wood} kilns~\citep[p.~2]{ng}. % ask Bo
\begin{equation*} x = \frac{a}{b} \end{equation*}
\section*{Glazes}\label{g}
\begin{itemize}\item \href{https://example.org}{ash} \[ y \] \item salt\end{itemize}
\begin{figure}[t]\includegraphics[width=2cm]{a.png}\caption{A jug}\end{figure}
\end{document}";

#[test]
fn latex_gives_what_it_prints() {
    for path in ["k.tex", "k.txt"] {
        let read = document(path, LATEX);
        let text = "Café pots shrink 5% in wood kilns.\n\nGlazes\n\nash\n\nsalt\n\nA jug";
        assert_eq!([&*read.title, &*read.text], ["Kilns", text]);
    }
    assert_eq!(split("k.tex", LATEX, Split::Heading)[1].title, "Glazes");
}

#[test]
fn pasted_text_is_whole_or_split() {
    let pasted =
        |split| read_pasted("Pasted", "Too slow\nToo dear\n \n\nFine, thanks.", split).documents;
    assert_eq!(pasted(Split::Whole).len(), 1);
    assert_eq!(texts(&pasted(Split::Line)), ["Too slow", "Too dear", "Fine, thanks."]);
    assert_eq!(texts(&pasted(Split::Paragraph)), ["Too slow\nToo dear", "Fine, thanks."]);
    assert_eq!(pasted(Split::Line)[2].id, "Pasted#3");
}

#[test]
fn plain_text_splits_at_form_feeds_and_headings() {
    assert_eq!(texts(&split("a.txt", "One.\x0CTwo.", Split::Page)), ["One.", "Two."]);
    let sections = split("a.txt", "Clay\n\nDig it.\n\nGlaze\n\nMix it.", Split::Heading);
    assert_eq!(
        triples(&sections),
        [["a.txt#1", "Clay", "Dig it."], ["a.txt#2", "Glaze", "Mix it."]]
    );
}

pub const MARKDOWN: &str = "---\ndate: 2024-03-05\ntags: [clay, fire]\n---\n# Kilns\n\nA *wood* \
    [kiln](https://example.org/k)\nis hot &amp; slow.\n\n```sh\nrm -r ash\n```\n\n## Glazes\n\n\
    - ash\n  - oak\n- salt\n";

#[test]
fn markdown_loses_its_markup_and_keeps_its_front_matter() {
    let read = document("k.md", MARKDOWN);
    assert_eq!(read.title, "Kilns");
    assert_eq!(read.text, "A wood kiln is hot & slow.\n\nGlazes\n\nash\n\noak\n\nsalt");
    assert_eq!(read.date.as_deref(), Some("2024-03-05"));
    assert_eq!(read.field("tags"), ["clay", "fire"]);
    let sections = split("k.md", MARKDOWN, Split::Heading);
    assert_eq!(triples(&sections)[1], ["k.md#2", "Glazes", "ash\n\noak\n\nsalt"]);
    assert_eq!(sections[1].field("part of"), ["Kilns"]);
}

#[test]
fn bad_files_are_refused_with_their_reason() {
    assert_eq!(refusal("a.txt", ""), "The file is empty.");
    assert_eq!(refusal("a.txt", " \n\n"), "There is no text in it.");
    assert!(refusal("a.txt", (0..=255).collect::<Vec<u8>>()).contains("binary"));
    assert!(refusal("a.png", b"\x89PNG").contains("OCR"));
    assert!(refusal("a.doc", b"\xD0\xCF\x11\xE0").contains("Save it as DOCX"));
    assert!(refusal("a.json", "{\"text\": \"cut").contains("line 1 column"));
    let too_large = topicary_formats::read::limits::check_file_size(5_000_000_000).unwrap_err();
    assert!(too_large.to_string().contains("5000 MB, and the limit for one file is 4000 MB"));
}
