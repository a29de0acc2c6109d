use crate::{archives::declaring, *};

/// The name and text of each file in a package.
pub type Parts = &'static [(&'static str, &'static str)];

const DOCX_BODY: &str = r#"<w:document><w:body>
<w:p><w:pPr><w:pStyle w:val="Titel"/></w:pPr><w:r><w:t>Kilns</w:t></w:r></w:p>
<w:p><w:r><w:t>Stone</w:t></w:r><w:r><w:t xml:space="preserve">ware is </w:t></w:r>
<w:del><w:r><w:delText>cold</w:delText></w:r></w:del><w:ins><w:r><w:t>hot</w:t></w:r></w:ins>
<w:moveFrom><w:r><w:t>moved away</w:t></w:r></w:moveFrom><w:r><w:instrText>PAGEREF x</w:instrText>
<w:tab/><w:t>&amp; hard.</w:t><w:br w:type="page"/></w:r></w:p>
<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:lastRenderedPageBreak/><w:t>Glazes</w:t></w:r></w:p>
<w:tbl><w:tr><w:tc><w:p><w:r><w:t>ash</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>salt</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
</w:body></w:document>"#;

pub const DOCX: Parts = &[
    ("word/document.xml", DOCX_BODY),
    ("word/styles.xml", r#"<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>"#),
    (
        "word/footnotes.xml",
        "<w:footnote><w:p><w:r><w:t>Oak is best.</w:t></w:r></w:p></w:footnote>",
    ),
    (
        "docProps/core.xml",
        "<p><dc:title>Template</dc:title><dcterms:created>2024-03-05T10:00:00Z</dcterms:created></p>",
    ),
];

#[test]
fn word_joins_runs_accepts_changes_and_keeps_tables_and_footnotes() {
    let file = zip(DOCX);
    let read = document("k.docx", &file);
    assert_eq!(read.title, "Kilns");
    assert_eq!(read.text, "Stoneware is hot & hard.\n\nGlazes\n\nash\n\nsalt\n\nOak is best.");
    assert_eq!(read.date.as_deref(), Some("2024-03-05"));
    assert_eq!(read.page_starts, [0, 24]);
    assert_eq!(split("k.docx", &file, Split::Heading)[1].title, "Glazes");
    assert_eq!(document("stdin", &file).title, "Kilns");
}

#[test]
fn a_locked_damaged_or_swollen_document_is_refused() {
    let name = "EncryptedPackage".bytes().flat_map(|byte| [byte, 0]);
    let locked: Vec<u8> = b"\xD0\xCF\x11\xE0".iter().copied().chain(name).collect();
    assert!(refusal("a.docx", &locked).contains("password"));
    assert!(refusal("a.xlsx", &locked).contains("password"));
    assert!(refusal("a.docx", &zip(DOCX)[..60]).contains("damaged"));
    assert!(refusal("a.docx", declaring(2_000_000_000, zip(DOCX))).contains("over 1000 MB"));
}

pub const ODT: Parts = &[(
    "content.xml",
    "<office:text><text:tracked-changes><text:p>cold</text:p></text:tracked-changes>\
        <text:h>Kilns</text:h><text:p>Stone<text:span>ware</text:span><text:note><text:note-citation>1\
        </text:note-citation><text:p>Oak is best.</text:p></text:note><text:s/>is hot.</text:p></office:text>",
)];

#[test]
fn open_document_text_puts_a_note_after_its_paragraph() {
    let read = document("k.odt", zip(ODT));
    assert_eq!((&*read.title, &*read.text), ("Kilns", "Stoneware is hot.\n\nOak is best."));
}

pub const PPTX: Parts = &[
    ("ppt/presentation.xml", r#"<p:sldId id="9" r:id="b"/><p:sldId id="8" r:id="a"/>"#),
    (
        "ppt/_rels/presentation.xml.rels",
        r#"<Relationship Id="a" Target="slides/1.xml"/><Relationship Id="b" Target="slides/2.xml"/>"#,
    ),
    (
        "ppt/slides/1.xml",
        r#"<p:sp><p:ph type="title"/><a:p><a:t>Glazes</a:t></a:p></p:sp><a:p><a:t>ash</a:t></a:p>"#,
    ),
    (
        "ppt/slides/2.xml",
        r#"<p:sp><p:ph type="ctrTitle"/><a:p><a:t>Kilns</a:t></a:p></p:sp>
           <p:sp><p:ph type="body"/><a:p><a:t>wood</a:t></a:p></p:sp>"#,
    ),
    (
        "ppt/slides/_rels/1.xml.rels",
        r#"<Relationship Type="x/notesSlide" Target="../notes/1.xml"/>"#,
    ),
    ("ppt/notes/1.xml", "<p:sp><a:p><a:t>Say why.</a:t></a:p></p:sp>"),
];

#[test]
fn slides_come_in_the_order_of_the_show_with_their_notes() {
    let file = zip(PPTX);
    assert_eq!(document("k.pptx", &file).title, "Kilns");
    assert_eq!(texts(&split("k.pptx", &file, Split::Page)), ["wood", "Glazes\n\nash\n\nSay why."]);
}

pub const EPUB: Parts = &[
    ("META-INF/container.xml", r#"<rootfile full-path="book/c.opf"/>"#),
    (
        "book/c.opf",
        r#"<dc:title>Pots</dc:title><item id="a" href="a%20b.xhtml"/><item id="z" href="z.xhtml"/>
           <itemref idref="z"/><itemref idref="a"/>"#,
    ),
    ("book/a b.xhtml", "<h1>Glazes</h1><p>Ash.</p>"),
    ("book/z.xhtml", r#"<?xml version="1.0"?><title/><h1>Kilns</h1><p>Wood.</p>"#),
];

#[test]
fn an_e_book_follows_its_spine() {
    let read = document("p.epub", zip(EPUB));
    assert_eq!((&*read.title, &*read.text), ("Pots", "Kilns\n\nWood.\n\nGlazes\n\nAsh."));
}

#[test]
fn an_e_book_is_locked_only_if_a_chapter_is() {
    let locking = |part: &str| {
        let list = format!(r#"<enc:CipherReference URI="{part}"/>"#);
        zip(&[EPUB, &[("META-INF/encryption.xml", &list)]].concat())
    };
    assert!(refusal("p.epub", locking("book/a%20b.xhtml")).contains("DRM"));
    assert_eq!(document("p.epub", locking("book/font.otf")).title, "Pots");
}

pub const RTF: &str = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset204 Times;}}{\*\generator X;}
{\header Draft\par}\pard\outlinelevel0 Kilns\par\pard Caf\'e9 {\b sto}ne{\deleted cold}{\footnote Oak.} \u8364?5
\{x\}\par{\f1\'ef\'e5\'f7\'fc} \u-10179?\u-8923?{\pict 0a0b}\par}";

#[test]
fn rich_text_decodes_its_escapes() {
    let read = document("k.doc", RTF);
    assert_eq!((&*read.title, &*read.text), ("Kilns", "Café stone €5{x}\n\nпечь 🔥\n\nOak."));
}

#[test]
fn no_word_is_lost_fused_or_split_by_its_layout() {
    let drop_cap =
        r#"<w:p><w:framePr w:dropCap="drop"/><w:t>K</w:t></w:p><w:p><w:t>ilns glow.</w:t></w:p>"#;
    assert_eq!(document("k.docx", zip(&[("word/document.xml", drop_cap)])).text, "Kilns glow.");

    let link = r#"<Relationship Type="x/diagramData" Target="../data.xml"/>"#;
    let diagram =
        [("ppt/slides/_rels/2.xml.rels", link), ("ppt/data.xml", "<a:p><a:t>Stack it</a:t></a:p>")];
    assert_eq!(
        split("k.pptx", zip(&[PPTX, &diagram].concat()), Split::Page)[0].text,
        "wood\n\nStack it"
    );

    let nested = r"{\rtf1 ash\nestcell salt\nestcell{\nonesttables\par}tin\cell{\shp{\*\shpinst{\sp{\sn x}}{\shptxt Boxed}}}}";
    assert_eq!(document("k.rtf", nested).text, "ash\n\nsalt\n\ntin\n\nBoxed");
}

#[test]
fn word_reads_what_was_inserted_and_not_what_is_hidden() {
    let body = r#"<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>Fill in </w:t></w:r>
        <w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Kilns</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Hint"/></w:pPr><w:r><w:t>Be brief.</w:t></w:r></w:p><w:altChunk r:id="a"/>"#;
    let read = |name: &str, inserted: &str| {
        let link = format!(r#"<Relationship Id="a" Type="x/aFChunk" Target="/{name}"/>"#);
        let comments = r#"<w:comment w:id="0"><w:p><w:r><w:t>Why?</w:t></w:r></w:p></w:comment>"#;
        let parts = [
            ("word/document.xml", body),
            ("word/_rels/document.xml.rels", &link),
            ("word/comments.xml", comments),
            (
                "word/styles.xml",
                r#"<w:style w:styleId="Hint"><w:rPr><w:vanish/></w:rPr></w:style>"#,
            ),
            (name, inserted),
        ];
        reading("k.docx", zip(&parts))
    };
    let page = "<p>Oak is best.</p>";
    for whole in
        [read("a.html", page), read("a.mht", &format!("Content-Type: text/html\n\n{page}"))]
    {
        assert_eq!(texts(&whole.documents), ["Kilns\n\nOak is best."]);
        assert_eq!(whole.reason(), "Left out the comments in its margin (1).");
    }
    assert_eq!(read("a.rtf", r"{\rtf1 Oak}").status, Status::PartlyRead);
}
