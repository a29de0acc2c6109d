use std::io::{Cursor, Write};

use topicary_core::CellKind;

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
    xlsx_with(sheets, "")
}

fn xlsx_with(sheets: &[(&str, Rows)], after_rows: &str) -> Vec<u8> {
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
        let sheet = format!(
            "<worksheet><sheetData>{}</sheetData>{after_rows}</worksheet>",
            markup(rows, "row", cell)
        );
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
    ods_of(&markup(rows, "table:table-row", cell))
}

fn ods_of(rows: &str) -> Vec<u8> {
    let content = format!(r#"<table:table table:name="Menu">{rows}</table:table>"#);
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
    assert!(all.reason().contains("Left out the sheet “Totals”"));

    let waiters = Columns { text: Some(vec!["Waiter".into()]), ..Columns::default() };
    let options = ReadOptions {
        tables: [("m.xlsx/Guests".into(), waiters)].into(),
        ..ReadOptions::default()
    };
    assert_eq!(texts(&read("m.xlsx", &file, &options).documents), ["Served cold", "Green", "Bo"]);
}

pub const WORKBOOK_2003: &str = r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">
    <Worksheet ss:Name="May"><Table><Row><Cell><Data>Text</Data></Cell><Cell><Data>Value</Data></Cell></Row>
    <Row><Cell><Data>Served cold</Data><Comment><Data>Check</Data></Comment></Cell><Cell><Data ss:Type="Number">0.30000000000000004</Data></Cell></Row>
    <Row><Cell><Data>Green tea</Data></Cell><Cell><Data ss:Type="Boolean">1</Data></Cell></Row></Table></Worksheet>
    <Worksheet ss:Name="June"><Table><Row ss:Index="3"><Cell><Data>Text</Data></Cell><Cell ss:Index="3"><Data>Value</Data></Cell></Row>
    <Row><Cell ss:MergeAcross="1"><Data>Warm bread</Data></Cell><Cell><Data ss:Type="String">7</Data></Cell></Row>
    <Row><Cell><Data>Iced milk</Data></Cell><Cell ss:Index="3"><Data ss:Type="DateTime">2024-03-05T00:00:00.000</Data></Cell></Row>
    </Table></Worksheet></Workbook>"#;

/// The cell of each document in this column, with its kind.
fn column<'a>(documents: &'a [Document], name: &str) -> Vec<(&'a str, CellKind)> {
    let cell = |document: &'a Document| {
        let (at, (_, cell)) = document.cells()?.enumerate().find(|(_, it)| it.0 == name)?;
        Some((cell, *document.row.as_ref()?.kinds.get(at)?))
    };
    documents.iter().filter_map(cell).collect()
}

#[test]
fn rows_come_back_as_a_workbook_with_their_types_and_their_sheets() {
    use CellKind::*;
    let values =
        [("0.30000000000000004", Number), ("true", Truth), ("7", Text), ("2024-03-05", Date)];
    for path in ["m.xls", "m.xml"] {
        let read = documents(path, WORKBOOK_2003);
        assert_eq!(texts(&read), ["Served cold", "Green tea", "Warm bread", "Iced milk"]);
        let back = reading("back.xlsx", exported(write::Format::Xlsx, &read)).documents;
        assert_eq!(column(&back, "Value"), values);
        assert_eq!(column(&back, "Sheet"), ["May", "May", "June", "June"].map(|it| (it, Text)));
    }
}

#[test]
fn times_and_durations_come_back_as_such() {
    let cell = |value| {
        format!(r#"<table:table-cell office:value-type="time" office:time-value="{value}"/>"#)
    };
    let text = |it| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{it}</text:p></table:table-cell>"#
        )
    };
    let rows = [
        text("Text") + &text("Took"),
        text("Soup") + &cell("PT13H05M09S"),
        text("Ham") + &cell("PT36H00M00S"),
    ];
    let rows = rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat();
    let read = documents("m.ods", ods_of(&rows));
    let back = reading("back.xlsx", exported(write::Format::Xlsx, &read)).documents;
    assert_eq!(column(&back, "Took"), [("13:05:09", CellKind::Time), ("36:00:00", CellKind::Time)]);
}

#[test]
fn cells_of_a_web_table_stay_in_their_columns() {
    let [a, b, c] = TEXTS;
    let source = format!(
        "<table><tr><th>Team<th>No<th>Text<tr><td rowspan=2>North<td>1<td>{a}\
         <tr><td>2<td><table><tr><td>{b}</table><tr><td colspan=2>South<td>{c}<script>x()</script></table>"
    );
    assert_eq!(texts(&documents("t.xls", source)), TEXTS);
}

#[test]
fn a_summary_sheet_is_left_out_and_an_unlike_one_is_doubted() {
    let sheet = |name: &str, rows: &[&str]| {
        let cell = |cell: &str| format!("<Cell><Data>{cell}</Data></Cell>");
        let row =
            |row: &&str| format!("<Row>{}</Row>", String::from_iter(row.split('|').map(cell)));
        format!(
            r#"<Worksheet Name="{name}">{}</Worksheet>"#,
            String::from_iter(rows.iter().map(row))
        )
    };
    let beside_data = |other: String| {
        let data = sheet("Data", &["Comment", TEXTS[0], TEXTS[1], TEXTS[2]]);
        let space = "urn:schemas-microsoft-com:office:spreadsheet";
        reading("t.xls", format!(r#"<Workbook xmlns="{space}">{data}{other}</Workbook>"#))
    };
    let summary = beside_data(sheet("Sums", &["Region|Count", "North|2", "South|1"]));
    assert_eq!((texts(&summary.documents), summary.tables.len()), (TEXTS.to_vec(), 2));
    assert!(summary.reason().contains("Left out the sheet “Sums”"));
    let header = "id|label|kind|level|path|parents|parent_ids|documents|aliases|keywords|key";
    let concept = "1|The kiln was not hot at noon|theme|1|The kiln was not hot at noon|||3|||kiln";
    assert_eq!(texts(&beside_data(sheet("Concepts", &[header, concept])).documents), TEXTS);
    let codebook = beside_data(sheet("Codes", &["Id|Label", "1|How hot was the kiln at noon"]));
    assert!(codebook.is_doubtful && codebook.reason().contains("“Data” and “Codes”"));
}

#[test]
fn a_merged_cell_belongs_to_each_of_its_rows() {
    let [a, b, c] = TEXTS;
    let rows: Rows = &[&["Team", "Comment"], &["North", a], &["", b], &["", c]];
    let merged = r#"<mergeCells><mergeCell ref="A2:A3"/></mergeCells>"#;
    let page = format!(
        "<table><tr><th>Team<th>Comment<tr><td rowspan=2>North<td>{a}<tr><td>{b}<tr><td><td>{c}</table>"
    );
    let workbook = format!(
        r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet>{}</Worksheet></Workbook>"#,
        markup(rows, "Row", |it| format!("<Cell><Data>{it}</Data></Cell>"))
            .replace("<Cell><Data>North", r#"<Cell MergeDown="1"><Data>North"#)
    );
    for (path, file) in [
        ("t.xlsx", xlsx_with(&[("s", rows)], merged)),
        ("t.xls", page.into()),
        ("t.xls", workbook.into()),
    ] {
        let read = documents(path, file);
        let teams: Vec<_> = read.iter().map(|it| it.field("Team").concat()).collect();
        assert_eq!(
            (teams, texts(&read)),
            (["North", "North", ""].map(String::from).into(), TEXTS.into())
        );
    }
}
