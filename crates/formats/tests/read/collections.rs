use topicary_formats::read::collect;

use crate::{bibliographies::*, *};

/// The collection, which must be the same with the files in the opposite order.
fn collection(files: &[(&str, &str)]) -> Vec<Document> {
    let readings = || files.iter().map(|(path, text)| reading(path, text));
    assert_eq!(collect(readings()), collect(readings().rev()));
    collect(readings())
}

#[test]
fn repeated_and_missing_ids_become_unique() {
    let read = collection(&[
        ("a.csv", "id,text\n7,pear\n,plum\n7~2,fig\n"),
        ("b.csv", "id,text\n7,apple\n"),
    ]);
    let expected =
        [["7~3", "", "pear"], ["a.csv#2", "", "plum"], ["7~2", "", "fig"], ["7", "", "apple"]];
    assert_eq!(triples(&read), expected);
}

#[test]
fn the_same_paper_from_several_databases_comes_once() {
    // Scopus shares only the DOI and the author with the RIS record, and PubMed only the title.
    let scopus = SCOPUS.replace("They nap.", "[No abstract available]");
    let read = collection(&[("a.ris", RIS), ("b.nbib", PUBMED), ("c.csv", &scopus)]);
    assert_eq!(read.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["10.1000/Bee.1", "moss", "456"]);
    assert_eq!(read[0].field("pmid"), ["123"]);
    assert_eq!(read[0].field("mesh"), ["Sleep", "Animals"]);
    assert_eq!(read[0].field("authors"), ["Ng, Ada", "Roy, Bo"]);
    assert_eq!(read[0].field("also in"), ["b.nbib", "c.csv"]);
}

#[test]
fn two_exports_joined_into_one_file_give_each_paper_once() {
    let again = "TY  - JOUR\nTI  - Bees\nDO  - 10.1000/bee.1\nER  -\n";
    assert_eq!(collection(&[("all.ris", &format!("{RIS}{again}"))]).len(), 2);
}

#[test]
fn a_shared_title_alone_joins_nothing_that_differs() {
    assert_eq!(collection(&[("a.ris", RIS), ("b.ris", &RIS.replace("Bee.1", "Bee.2"))]).len(), 4);
    assert_eq!(collection(&[("a.ris", RIS), ("b.nbib", &PUBMED.replace("2021", "1999"))]).len(), 4);
    let tickets = "title,text\nThe printer on the third floor is jammed,Again\n";
    assert_eq!(collection(&[("a.csv", tickets), ("b.csv", tickets)]).len(), 2);
}

#[test]
fn papers_that_only_share_a_doi_stay_apart() {
    let papers =
        thrice("TY  - JOUR\nTI  - {text}\nAB  - {title}\nDO  - 10.1000/supplement\nER  -\n");
    let all = papers.concat();
    assert_eq!(collection(&[("a.ris", &all)]).len(), 3);
    assert_eq!(collection(&[("a.ris", &papers[0]), ("b.ris", &papers[1])]).len(), 2);
    let retitled = all.replace("TI  - ", "TI  - Poster 7: ");
    assert_eq!(collection(&[("a.ris", &all), ("b.ris", &retitled)]).len(), 3);
    let translated = papers[0].replace(TEXTS[0], "Die Ofentür reißt, wenn man sie früh öffnet");
    assert_eq!(collection(&[("a.ris", &all), ("b.ris", &translated)]).len(), 3);
}

#[test]
fn under_one_doi_the_abstracts_decide_or_else_the_author() {
    let paper = |title: &str, text: &str| {
        format!("TY  - JOUR\nAU  - Roy, Bo\nTI  - {title}\nAB  - {text}\nDO  - 10.1000/1\nER  -\n")
    };
    let count = |a: String, b: String| collection(&[("a.ris", &a), ("b.ris", &b)]).len();
    for [a, b] in [
        ["Ash glazes", "Old wheels"],
        [
            "Effect of slow cooling on the colour of ash glazes",
            "Effect of slow cooling on the colour of tall vases",
        ],
    ] {
        assert_eq!(count(paper(a, TEXTS[0]), paper(b, TEXTS[1])), 2, "{a}");
    }
    assert_eq!(count(paper("[Ash glazes]", TEXTS[0]), paper("Glasuren aus Holzasche", "")), 1);
}
