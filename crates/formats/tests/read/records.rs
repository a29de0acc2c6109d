//! Where one record ends and the next starts, in files that are no tables.

use topicary_core::random::Random;

use crate::*;

#[test]
fn an_abstract_stays_with_its_title_whichever_tags_are_there_in_whatever_order() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let (mut source, mut expected) = (String::new(), Vec::new());
        for (title, text) in TITLES.into_iter().zip(TEXTS) {
            let text = if random.below(3) == 0 { "" } else { text };
            let mut lines = vec![format!("%T {title}\n")];
            let others = ["%0 Book\n", "%A Ng\n%A Roy\n", "%D 2021\n"].into_iter();
            let mut others: Vec<_> =
                others.filter(|_| random.below(3) > 0).map(String::from).collect();
            others.extend((!text.is_empty()).then(|| format!("%X {text}\n")));
            others.into_iter().for_each(|line| lines.insert(random.below(lines.len() + 1), line));
            source += &(lines.concat() + "\n");
            expected.push([title, text]);
        }
        let read = documents("a.enw", &source);
        let pairs: Vec<_> = read.iter().map(|it| [&*it.title, &*it.text]).collect();
        assert_eq!(pairs, expected, "{source}");
    }
}

pub const LABELLED: [&str; 7] = [
    "RECORD {n}\nTITLE\n  {title}\nABSTRACT\n  {text}\n\n",
    "TI- {title}\nAB- {text}\n\n",
    "<{n}>\nTitle\n  {title}\nAuthors\n  Ng A;  Roy B\nAbstract\n  {text}\n\n",
    "<{n}>\nUI  - {n}\nTI  - {title}\nAU  - Ng A\nAB  - {text}\n\n",
    "Record #{n} of 3\nAU: Ng A\nAU: Roy B\nTI: {title}\nAB: {text}\n\n\n",
    "RT Journal Article\nA1 Ng, A\nT1 {title}\nAB {text}\n\n",
    "Author: Ng\n\nAbstract: {text}\n\nTitle: {title}\n\n______________________\n\n",
];

#[test]
fn records_are_known_by_their_content_under_any_ending() {
    let others = [
        "%T {title}\n%0 Book\n%X {text}\n\n",
        "%A Ng\n%A Roy\n%T {title}\n%X {text}\n",
        "%0 Book\n\n%T {title}\n\n%X {text}\n\n",
        "TI  - {title}\nAB  - {text}\nTY  - JOUR\nER  -\n",
        "PT J\nTI {title}\nAB {text}\nER\n\n",
        "TI  - {title}\nPMID- {n}\nAB  - {text}\n\n",
        "{\"title\":\"{title}\",\"text\":\"{text}\"}\n",
    ];
    for record in LABELLED.into_iter().chain(others) {
        for path in ["a.txt", "a.ris", "a.enw", "a.bib", "a.csv"] {
            three_records(path, &thrice(record).concat());
        }
    }
    assert!(refusal("a.ris", "Please sign in first.").contains("not really RIS"));
}

#[test]
fn the_parts_of_an_abstract_are_no_labels() {
    let source = thrice("Title: {title}\nAbstract: Aim: fire.\nResults: pots.\n\n").concat();
    assert_eq!(documents("a.txt", source)[0].text, "Aim: fire. Results: pots.");
    let essay = "Title: Kilns\nAuthor: Ann Lee\n\nThey are hot.";
    assert_eq!(document("a.txt", essay).text, essay);
}

#[cfg(feature = "office")]
pub const FEED: &str = "<entry><id>{n}</id><title>{title}</title><author><name>Ng</name></author>\
    <link href='https://example.org/{n}'/><summary>{text}</summary></entry>";

#[cfg(feature = "office")]
#[test]
fn xml_that_repeats_an_element_gives_a_record_for_each() {
    for (open, record, close) in [
        ("<feed><title>Pots</title>", FEED, "</feed>"),
        (
            "<rss><channel>",
            "<item><title>{title}</title><description><![CDATA[<p>{text}</p>]]></description></item>",
            "</channel></rss>",
        ),
        ("<posts>", "<row Id='{n}' Title='{title}' Body='&lt;p&gt;{text}&lt;/p&gt;'/>", "</posts>"),
        (
            "<add>",
            "<doc><field name='title'>{title}</field><field name='text'>{text}</field></doc>",
            "</add>",
        ),
    ] {
        three_records("a.xml", &format!("{open}{}{close}", thrice(record).concat()));
    }
    let authors = "<author><name>Ada Ng</name><org>The Pottery</org></author>".repeat(20);
    let paper = format!("<paper><abstract>{}</abstract>{authors}</paper>", TEXTS.concat());
    assert!(document("a.xml", paper).text.starts_with(TEXTS[0]));
    let chapters = thrice("<chapter><title>{title}</title><p>{text}</p></chapter>").concat();
    assert!(document("a.xml", format!("<book>{chapters}</book>")).text.ends_with(TEXTS[2]));
}

#[cfg(feature = "office")]
pub const JATS: &str = "<article><front><article-meta><title-group><article-title>Kilns</article-title>\
    </title-group><abstract><p>They are hot.</p></abstract></article-meta></front><body><sec><title>Wood</title>\
    <p>It burns [<xref>1</xref>].</p></sec></body><back><ref><article-title>Ash</article-title></ref></back></article>";

#[cfg(feature = "office")]
#[test]
fn a_whole_article_and_a_book_have_their_titles() {
    let read = document("a.nxml", JATS);
    assert_eq!([&*read.title, &*read.text], ["Kilns", "They are hot.\n\nWood\n\nIt burns."]);
    let book = |chapter: &str| {
        format!(
            "<PubmedArticleSet><PubmedBookArticle><BookDocument><Book><BookTitle>Pots</BookTitle></Book>{chapter}</BookDocument></PubmedBookArticle></PubmedArticleSet>"
        )
    };
    assert_eq!(document("a.xml", book("")).title, "Pots");
    assert_eq!(document("a.xml", book("<ArticleTitle>Jugs</ArticleTitle>")).title, "Jugs");
}

#[test]
fn labels_of_a_title_and_a_text_make_records_in_any_language() {
    three_records("t.txt", &thrice("Titel: {title}\nNr: {n}\nInhalt: {text}\n\n").concat());
    three_records(
        "t.txt",
        &thrice("Ticket: {n}\nSubject: {title}\nDescription: {text}\n").concat(),
    );
    for running in ["Question: {title}?\nAnswer: {text}\n\n", "Subject: {title}\nNote: {text}\n\n"]
    {
        assert_eq!(documents("t.txt", thrice(running).concat()).len(), 1);
    }
}

#[cfg(feature = "office")]
#[test]
fn any_element_with_an_id_or_a_date_is_a_record() {
    for record in [
        "<note><title>{title}</title><created>20240305T100000Z</created><content>{text}</content></note>",
        "<page><title>{title}</title><id>{n}</id><by>R&D</by><revision><text>{text}</text></revision></page>",
    ] {
        three_records("t.xml", &format!("<all>{}</all>", thrice(record).concat()));
    }
    let remarks = thrice("<remark>{text}</remark>").concat().repeat(4);
    assert_eq!(texts(&documents("t.xml", format!("<all>{remarks}</all>"))), TEXTS.repeat(4));
}
