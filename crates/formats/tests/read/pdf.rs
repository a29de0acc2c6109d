use topicary_formats::read::collect;

use crate::{bibliographies::RIS, pdf_writer::*, *};

fn text_of(page: &str) -> String {
    document("a.pdf", pdf(&[page])).text
}

#[test]
fn ligatures_and_accents_become_letters() {
    assert_eq!(
        text_of(&lines(72, 700, &[r"The \001rst \002oor caf\003e"])),
        "The first floor café"
    );
}

#[test]
fn spaces_come_from_gaps_and_not_from_kerning() {
    assert_eq!(text_of("BT /F1 10 Tf 72 700 Td [(W)80(ood)-250(k)-30(iln)] TJ ET"), "Wood kiln");
    assert_eq!(text_of("BT /F1 10 Tf 2 Tr 72 700 Td (Bold kiln) Tj ET"), "Bold kiln");
}

#[test]
fn a_hyphen_at_a_line_end_stays_only_if_it_is_real() {
    let page = [
        "The salt-glaze experi-",
        "ment is well-",
        "known, as salt-",
        "glaze and state-of-the-",
        "art IL-",
        "6 are.",
    ];
    let expected =
        "The salt-glaze experiment is well-known, as salt-glaze and state-of-the-art IL-6 are.";
    assert_eq!(text_of(&lines(72, 700, &page)), expected);
}

#[test]
fn two_columns_are_read_in_turn_however_they_are_drawn() {
    let left = [
        "The potter digs the clay by the",
        "river and carries it back to the",
        "shed, where it is left to rest for",
    ];
    let right = [
        "a year before anyone throws it",
        "on the wheel and sets it out to",
        "dry in the shade of the old barn.",
    ];
    let rows = |drop: u32| -> String {
        let row = |at: usize, y| lines(72, y, &[left[at]]) + &lines(230, y - drop, &[right[at]]);
        (0..3).map(|at| row(at, 700 - 12 * at as u32)).collect()
    };
    let title = "A title that runs across both of the columns";
    for page in [lines(72, 700, &left) + &lines(230, 700, &right), rows(0), rows(7)] {
        let read = document("a.pdf", pdf(&[heading(730, title) + &page]));
        assert_eq!(read.text, format!("{title}\n\n{} {}", left.join(" "), right.join(" ")));
        assert_eq!(read.title, title);
    }
}

#[test]
fn running_heads_go_and_passages_know_their_page() {
    let page = |number: u32, body| {
        let head = format!("Journal of Kilns 12, page {number}");
        lines(72, 760, &[&head])
            + &lines(72, 700, &[body])
            + &lines(300, 30, &[&number.to_string()])
    };
    let file =
        pdf(&[page(1, "Clay is dug and"), page(2, "then dried."), page(3, "Fire comes last.")]);
    let whole = document("a.pdf", &file);
    assert_eq!(whole.text, "Clay is dug and then dried.\n\nFire comes last.");
    assert_eq!(whole.page_starts, [0, 16, 29]);
    assert_eq!(split("a.pdf", &file, Split::Page)[1].field("page"), ["2"]);
    let options = ReadOptions { keep_everything: true, ..ReadOptions::default() };
    assert!(read("a.pdf", &file, &options).documents[0].text.contains("Journal of Kilns"));
}

#[test]
fn a_reference_list_goes_and_the_appendix_stays() {
    let entries = [
        "[1] A. Ng. Bees and their",
        "naps. Insects, 2021.",
        "[2] B. Roy. Moss, 1999. doi:10.1000/moss",
    ];
    let page = lines(72, 700, &["Kilns are hot."])
        + &heading(660, "7 References")
        + &lines(72, 640, &entries)
        + &heading(560, "Glaze recipes")
        + &lines(72, 540, &["Mix ash, as in 1850."]);
    let read = reading("a.pdf", pdf(&[&page]));
    assert_eq!(texts(&read.documents), ["Kilns are hot.\n\nGlaze recipes\n\nMix ash, as in 1850."]);
    assert_eq!((&*read.reason(), &read.documents[0].url), ("Left out the reference list.", &None));
    assert_eq!(split("a.pdf", pdf(&[page]), Split::Heading)[1].title, "Glaze recipes");
}

#[test]
fn a_scan_is_read_if_it_has_a_text_layer_and_explained_if_not() {
    let layer = lines(72, 700, &["Found by OCR"]).replace("BT", "BT 3 Tr");
    assert_eq!(text_of(&format!("{PICTURE}{layer}")), "Found by OCR");
    assert!(refusal("a.pdf", pdf(&[PICTURE])).contains("a scan with no text. Run OCR"));
    let mixed = reading("a.pdf", pdf(&[&layer, PICTURE]));
    assert!(mixed.status == Status::PartlyRead && mixed.reason().contains("page 2"));
}

#[test]
fn a_font_with_no_unicode_map_gives_no_gibberish() {
    let unmapped = r"BT /F2 10 Tf 72 600 Td (\001\002\001\002\002) Tj ET";
    assert!(refusal("a.pdf", pdf(&[unmapped])).contains("no Unicode map"));
    let mixed = reading("a.pdf", pdf(&[lines(72, 700, &["Plain words"]) + unmapped]));
    assert_eq!((mixed.status, texts(&mixed.documents)), (Status::PartlyRead, vec!["Plain words"]));
}

#[test]
fn a_locked_or_damaged_file_is_refused() {
    let key = "ab".repeat(32);
    let lock = format!("/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    assert!(
        refusal("a.pdf", pdf_with_trailer(&[lines(72, 700, &["Secret"])], &lock))
            .contains("password")
    );
    assert!(refusal("a.pdf", "%PDF-1.4 and no more").contains("damaged"));
}

#[test]
fn a_pdf_joins_its_record_by_doi_or_title() {
    for front in [&["DOI: 10.1000/bee.1."][..], &["Sleep and Memory in", "Young Apis Bees"]] {
        let file = pdf(&[lines(72, 700, front), lines(72, 500, &["The full text."])]);
        let read = collect([reading("paper.pdf", file), reading("a.ris", RIS)]);
        assert_eq!((read.len(), &*read[0].id), (2, "10.1000/Bee.1"));
        assert_eq!(&read[0].text[read[0].page_starts[1] as usize..], "The full text.");
        assert_eq!(read[0].field("authors").len(), 2);
    }
}

#[test]
fn letter_spaced_words_stay_whole() {
    for words in ["(Kilns of old) Tj", "[(Kilns)-300(of)-300(old)] TJ"] {
        assert_eq!(text_of(&format!("BT /F1 10 Tf 2 Tc 72 700 Td {words} ET")), "Kilns of old");
    }
    assert_eq!(
        text_of("BT /F1 10 Tf 72 700 Td [(1)-300(2)-300(3)-300(4)-300(5)-300(6)] TJ ET"),
        "1 2 3 4 5 6"
    );
}

#[test]
fn a_file_that_is_cut_short_says_so_and_blames_no_font() {
    let whole = pdf(&[lines(72, 700, &["Clay is dug."]), lines(72, 700, &["Fire comes last."])]);
    for length in [whole.len() - 10, whole.len() * 7 / 10, 300] {
        let read = reading("a.pdf", &whole[..length]);
        assert!(read.status != Status::Read && read.reason().contains("stops short"), "{read:?}");
    }
}
