use std::io::{Cursor, Write};

use topicary_formats::read::Columns;

use crate::*;

type Rows<'a> = &'a [&'a [&'a str]];

const ROWS: Rows = &[
    &["Menu for spring"],
    &[],
    &["ID", "Title", "Text"],
    &["1", "Café", "Served cold"],
    &["2", "", "Green"],
];
const EXPECTED: [[&str; 3]; 2] = [["1", "Café", "Served cold"], ["2", "", "Green"]];

fn markup(rows: Rows, row: &str, cell: impl Fn(&str) -> String) -> String {
    let cells = |cells: &[&str]| cells.iter().map(|it| cell(it)).collect::<String>();
    rows.iter().map(|it| format!("<{row}>{}</{row}>", cells(it))).collect()
}

/// A number over 40,000 is given a date's style.
fn xlsx(sheets: &[(&str, Rows)]) -> Vec<u8> {
    let cell = |value: &str| match value.parse::<u32>() {
        Ok(number) => format!(r#"<c s="{}"><v>{number}</v></c>"#, u8::from(number > 40_000)),
        Err(_) => format!(r#"<c t="inlineStr"><is><t>{value}</t></is></c>"#),
    };
    let link = |id: &str, kind: &str, to: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{to}"/>"#)
    };
    let (mut listed, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for (name, rows) in sheets {
        listed += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        let sheet =
            format!("<worksheet><sheetData>{}</sheetData></worksheet>", markup(rows, "row", cell));
        files.push((format!("xl/worksheets/{name}.xml"), sheet));
    }
    let mut files: Vec<(&str, String)> = files.iter().map(|it| (&*it.0, it.1.clone())).collect();
    files.extend([
        (
            "_rels/.rels",
            format!(
                "<Relationships>{}</Relationships>",
                link("w", "officeDocument", "xl/workbook.xml")
            ),
        ),
        ("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#
                .into(),
        ),
    ]);
    zip(&files)
}

fn ods(rows: Rows) -> Vec<u8> {
    let cell = |it: &str| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{it}</text:p></table:table-cell>"#
        )
    };
    let content = format!(
        r#"<table:table table:name="Menu">{}</table:table>"#,
        markup(rows, "table:table-row", cell)
    );
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// BIFF8: the workbook's records, then one sheet with a label for each cell.
fn xls(rows: Rows) -> Vec<u8> {
    let record = |kind: u16, units: &[u16]| -> Vec<u8> {
        [&[kind, 2 * units.len() as u16], units]
            .concat()
            .into_iter()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let start = |kind| record(0x809, &[0x600, kind, 0, 0, 0, 0, 0, 0]);
    let mut stream =
        [start(5), record(0x85, &[38, 0, 0, 0x101, b'M'.into()]), record(0xA, &[]), start(0x10)]
            .concat();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(*cells).filter(|it| !it.1.is_empty()) {
            let text: Vec<u8> = cell.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let mut label = record(0x204, &[row, column, 0, text.len() as u16 / 2]);
            label[2] += 1 + text.len() as u8;
            stream.extend([label, vec![1], text].concat());
        }
    }
    stream.extend(record(0xA, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn every_kind_of_spreadsheet_gives_the_same_documents() {
    let html =
        format!("<html><table>{}</table>", markup(ROWS, "tr", |it| format!("<td>{it}</td>")));
    let tabs = ROWS.iter().map(|row| row.join("\t") + "\n").collect::<String>();
    let files = [
        ("m.xlsx", xlsx(&[("Menu", ROWS)])),
        ("m.ods", ods(ROWS)),
        ("m.xls", xls(ROWS)),
        ("html.xls", html.into()),
        ("tabs.xls", tabs.into()),
    ];
    for (path, bytes) in files {
        assert_eq!(triples(&documents(path, bytes)), EXPECTED, "{path}");
    }
}

#[test]
fn each_sheet_has_its_own_columns() {
    let file = xlsx(&[
        ("Menu", ROWS),
        ("Guests", &[&["Date", "Comment", "Waiter"], &["45356", "Lovely soup", "Bo"]]),
        ("Totals", &[&["x", "y"], &["1", "2"]]),
        ("Blank", &[]),
        ("Cover", &[&["Exported from the till"]]),
    ]);
    let all = reading("m.xlsx", &file);
    assert_eq!(texts(&all.documents), ["Served cold", "Green", "Lovely soup"]);
    assert_eq!(all.documents[2].date.as_deref(), Some("2024-03-05"));
    assert_eq!(all.documents[2].field("sheet"), ["Guests"]);
    assert!(all.reason().contains("Skipped the sheet “Totals”. No column holds text"));

    let waiters = Columns { text: Some(vec!["Waiter".into()]), ..Columns::default() };
    let options = ReadOptions {
        tables: [("m.xlsx/Guests".into(), waiters)].into(),
        ..ReadOptions::default()
    };
    assert_eq!(texts(&read("m.xlsx", &file, &options).documents), ["Served cold", "Green", "Bo"]);
}
