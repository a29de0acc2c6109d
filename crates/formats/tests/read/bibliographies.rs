use crate::*;

pub const RIS: &str = "Provider: Example Library\n\n\
TY  - JOUR\nAU  - Ng, Ada\nAU  - Roy, Bo\nTI  - Sleep and memory in\n  young <i>Apis</i> bees\n\
AB  - <h4>Aim</h4><p>Bees nap at CO<sub>2</sub> &lt;5% when a<b and c>d,\nand then learn.</p>\n\
KW  - sleep\nmemory\nKW  - bees\nPY  - 2021///\nDA  - 2021/03/05/\nDO  - https://doi.org/10.1000/Bee.1\nT2  - Insects\nER  - \n\n\
Record #2 of 2, exported today\n\n\
TY  - BOOK\nID  - moss\nT1  - Mosses\nN2  - They are small.\nER  -\n";

#[test]
fn ris_survives_junk_continued_lines_and_markup() {
    let pasted = RIS.replace("TI  -", "TI\u{A0}\u{A0}-").replace("T1  -", "T1  –");
    for (path, text) in [("a.ris", pasted), ("export.txt", RIS.replace('\n', "\r\n"))] {
        let read = documents(path, text);
        let text = "Aim\n\nBees nap at CO2 <5% when a<b and c>d, and then learn.";
        let bees = ["10.1000/Bee.1", "Sleep and memory in young Apis bees", text];
        assert_eq!(triples(&read), [bees, ["moss", "Mosses", "They are small."]]);
        assert_eq!(read[0].field("authors"), ["Ng, Ada", "Roy, Bo"]);
        assert_eq!(read[0].field("keywords"), ["sleep", "memory", "bees"]);
        assert_eq!(read[0].date.as_deref(), Some("2021-03-05"));
        assert_eq!(read[0].url.as_deref(), Some("https://doi.org/10.1000/Bee.1"));
    }
}

#[test]
fn a_list_in_an_abstract_keeps_its_lines() {
    let text = "Signs include\n- fever\n- cough\nRest helps.";
    assert_eq!(document("a.ris", format!("TY  - JOUR\nAB  - {text}\nER  -")).text, text);
}

#[test]
fn a_broken_ris_record_fails_alone() {
    let read = reading(
        "a.ris",
        "TY  - JOUR\nAU  - Ng\nTY  - JOUR\nTI  - Good\nER  -\nTY  - JOUR\nTI  - Cut",
    );
    assert_eq!(read.documents.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Good", "Cut"]);
    assert_eq!(read.status, Status::PartlyRead);
    assert!(read.notes[0].contains("line 1: no title") && read.notes[1].contains("line 6"));
}

pub const PUBMED: &str = "\nPMID- 123\nDP  - 2021 Mar 5\nTI  - Sleep and memory in young Apis\n      bees.\n\
LID - S01 [pii]\nAB  - Bees nap\n      and learn.\nFAU - Ng, Ada\nAU  - Ng A\nAD  - Hive Institute,\n      Oslo.\n\
MH  - *Sleep/physiology\nMH  - Animals\nOT  - naps\n\nPMID- 456\nTI  - Mosses.\nAU  - Roy B\n";

#[test]
fn pubmed_is_known_by_its_content() {
    for path in ["a.nbib", "pubmed-set.txt"] {
        let read = documents(path, PUBMED);
        let bees = ["123", "Sleep and memory in young Apis bees.", "Bees nap and learn."];
        assert_eq!(triples(&read), [bees, ["456", "Mosses.", ""]]);
        assert_eq!(read[0].field("mesh"), ["Sleep", "Animals"]);
        assert_eq!([read[0].field("authors"), read[1].field("authors")], [["Ng, Ada"], ["Roy B"]]);
        assert_eq!(read[0].url.as_deref(), Some("https://pubmed.ncbi.nlm.nih.gov/123/"));
    }
}

pub const BIBTEX: &str = r#"% A comment, with an @ in it
@string{ins = "Insects"}
@article{ng21, title = {The {DNA} of M{\"u}ller's \emph{caf\'{e}} in \v{C}esk\'y Stra\ss e},
  author = {Ng, Ada and {Bees and Co} and Fran\c{c}ois, Zo{\"e}},
  abstract = {Yield rose 5% to $5 and $10 \& more, with $\alpha$-waves and CO$_2$.},
  journal = ins # " Today", year = 2021, month = mar, keywords = {sleep, bees}, doi = {10.1000/a\_b}
}
@book{broken, title = {Never closed,
  year = 2000
@Book(ng21, title = "Mosses",)
"#;

#[test]
fn bibtex_survives_accents_a_bare_percent_a_repeated_key_and_a_broken_entry() {
    let read = reading("a.bib", BIBTEX);
    assert_eq!(read.status, Status::PartlyRead);
    assert!(read.reason().starts_with("Skipped the record at line 8"), "{}", read.reason());
    let read = topicary_formats::read::collect([read]);
    let text = "Yield rose 5% to $5 and $10 & more, with α-waves and CO2.";
    let first = ["ng21~2", "The DNA of Müller's café in Český Straße", text];
    assert_eq!(triples(&read), [first, ["ng21", "Mosses", ""]]);
    assert_eq!(read[0].field("authors"), ["Ng, Ada", "Bees and Co", "François, Zoë"]);
    assert_eq!(read[0].field("journal"), ["Insects Today"]);
    assert_eq!(read[0].field("keywords"), ["sleep", "bees"]);
    assert_eq!(read[0].date.as_deref(), Some("2021-03"));
    assert_eq!(read[0].url.as_deref(), Some("https://doi.org/10.1000/a_b"));
}

#[test]
fn an_accent_with_no_letter_prints_itself() {
    let entry = r"@article{a, title = {\~{}50 of 10\^{}3, or \textasciitilde{}5\%}}";
    assert_eq!(document("a.bib", entry).title, "~50 of 10^3, or ~5%");
}

pub const SCOPUS: &str = "\u{FEFF}Authors,Title,Year,Source title,DOI,Link,Abstract,Author Keywords,EID\n\
    Ng A.; Roy B.,Bees at rest,2021,The Journal of Bees and Wasps,10.1000/bee.1,https://example.org/1,They nap.,sleep; bees,K1\n";

/// One paper: each export's name and text, and what it calls the authors and the keywords.
pub const EXPORTS: [(&str, &str, &str, &str); 6] = [
    ("scopus.csv", SCOPUS, "Authors", "Author Keywords"),
    (
        "savedrecs.txt",
        "FN Clarivate\nVR 1.0\nPT J\nAU Ng, A\n   Roy, B\nTI Bees at\n   rest\nDE sleep;\n   bees\n\
             AB They nap.\nCR Old A, 1990\n   Old B, 1991\nPY 2021\nDI 10.1000/bee.1\nUT K1\nER\n\nEF",
        "authors",
        "keywords",
    ),
    (
        "savedrecs.txt",
        "PT\tAU\tTI\tSO\tDE\tID\tAB\tPY\tDI\tUT\n\
             J\tNg, A; Roy, B\tBees at rest\t\"BEES\tsleep; bees\tNAPS\tThey nap.\t2021\t10.1000/bee.1\tK1\t\n",
        "AU",
        "DE",
    ),
    (
        "zotero.csv",
        "Key,Item Type,Publication Year,Author,Title,DOI,Abstract Note,Date Added,Manual Tags\n\
             K1,journalArticle,2021,\"Ng, Ada; Roy, Bo\",Bees at rest,10.1000/bee.1,They nap.,2024-01-01,sleep; bees",
        "Author",
        "Manual Tags",
    ),
    (
        "zotero.json",
        r#"[{"id":"K1","title":"Bees at rest","abstract":"They nap.","DOI":"10.1000/bee.1","keywords":"sleep; bees",
             "author":[{"family":"Ng","given":"Ada"},{"family":"Roy"}],"issued":{"date-parts":[["2021"]]}}]"#,
        "author",
        "keywords",
    ),
    (
        "scholar.enw",
        "%0 Journal Article\n%F K1\n%T Bees at rest\n%A Ng\n%A Roy\n%X They nap.\n%D 2021\n%R 10.1000/bee.1\n%K sleep\nbees",
        "authors",
        "keywords",
    ),
];

#[test]
fn each_database_gives_the_same_record() {
    for (path, text, authors, keywords) in EXPORTS {
        let read = documents(path, text);
        assert_eq!(triples(&read), [["K1", "Bees at rest", "They nap."]], "{text}");
        assert_eq!(read[0].date.as_deref(), Some("2021"), "{text}");
        assert_eq!(read[0].url.as_deref(), Some("https://doi.org/10.1000/bee.1"), "{text}");
        assert_eq!(read[0].field(authors).len(), 2, "{text}");
        assert_eq!(read[0].field(keywords), ["sleep", "bees"], "{text}");
    }
    assert_eq!(
        document("scopus.csv", SCOPUS.replace("They nap.", "[No abstract available]")).text,
        ""
    );
}

#[cfg(feature = "office")]
pub const PUBMED_XML: &str = "<?xml version='1.0'?><PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID>\
    <Article><PubDate><Year>2021</Year></PubDate><ArticleTitle>Bees <i>at</i> rest</ArticleTitle>\
    <Abstract><AbstractText>They nap.</AbstractText></Abstract><Author><LastName>Ng</LastName>\n\
    <ForeName>Ada</ForeName><Initials>A</Initials></Author></Article><Keyword>sleep</Keyword></MedlineCitation>\
    <PubmedData><Reference><ArticleIdList><ArticleId>10.1000/cited</ArticleId></ArticleIdList></Reference>\
    <ArticleIdList><ArticleId>10.1000/bee.1</ArticleId></ArticleIdList></PubmedData></PubmedArticle></PubmedArticleSet>";

#[cfg(feature = "office")]
pub const ENDNOTE_XML: &str = "<xml><records><record><ref-type>17</ref-type><contributors><authors><author>Ng, Ada</author>\
    </authors></contributors><titles><title><style>Bees at rest</style></title></titles><keywords>\
    <keyword>sleep</keyword></keywords><dates><year>2021</year></dates><abstract>They nap.</abstract>\
    <electronic-resource-num>10.1000/bee.1</electronic-resource-num></record></records></xml>";

#[cfg(feature = "office")]
pub const ZOTERO_RDF: &str = "<rdf:RDF xmlns:z='http://www.zotero.org/namespaces/export#'><bib:Article><dcterms:isPartOf>\
    <bib:Journal><dc:title>Insects</dc:title><dc:identifier>DOI 10.1000/bee.1</dc:identifier></bib:Journal>\
    </dcterms:isPartOf><bib:authors><rdf:Seq><rdf:li><foaf:Person><foaf:surname>Ng</foaf:surname>\
    <foaf:givenName>Ada</foaf:givenName></foaf:Person></rdf:li></rdf:Seq></bib:authors><dc:subject>sleep\
    </dc:subject><dc:title>Bees at rest</dc:title><dcterms:abstract>They nap.</dcterms:abstract>\
    <dc:date>2021</dc:date></bib:Article><z:Attachment><dc:title>PDF</dc:title></z:Attachment></rdf:RDF>";

#[cfg(feature = "office")]
#[test]
fn xml_exports_give_records_and_other_xml_gives_its_text() {
    for source in [PUBMED_XML, ENDNOTE_XML, ZOTERO_RDF] {
        let read = document("a.xml", source);
        assert_eq!([&*read.title, &*read.text], ["Bees at rest", "They nap."]);
        assert_eq!([read.field("authors"), read.field("keywords")], [["Ng, Ada"], ["sleep"]]);
        assert_eq!(read.date.as_deref(), Some("2021"));
        assert_eq!(read.url.as_deref(), Some("https://doi.org/10.1000/bee.1"));
    }
    assert_eq!(
        document("a.xml", "<a> <p>One <b>two</b>.</p><p>Three</p></a>").text,
        "One two.\n\nThree"
    );
}

#[cfg(feature = "office")]
#[test]
fn xml_that_is_cut_short_keeps_its_text_and_says_so() {
    let read = reading("a.xml", "<a><p>One</p><p>Two and");
    assert_eq!((read.status, texts(&read.documents)), (Status::PartlyRead, vec!["One\n\nTwo and"]));
    assert!(read.reason().contains("stops short"));
}

#[test]
fn a_month_and_day_take_the_records_year() {
    for date in ["Mar 15", "15-Mar", "03/15"] {
        let read =
            document("a.ris", format!("TY  - JOUR\nTI  - Pots\nDA  - {date}\nPY  - 2021\nER  -"));
        assert_eq!(read.date.as_deref(), Some("2021-03-15"), "{date}");
    }
}
