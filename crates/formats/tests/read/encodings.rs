//! Bytes that are not UTF-8, or not all.

use crate::*;

const RUSSIAN: &str = "Печь остывает слишком медленно";

#[test]
fn a_stray_byte_in_utf8_is_reported_by_its_line_wherever_it_is() {
    for words in [RUSSIAN, "窑炉冷却得太慢了", "Crème brûlée, thé glacé, café, pâté, œuf à côté"]
    {
        let sound = format!("{words}\n").repeat(200);
        for (before, after, line) in [("Kiln\n", &*sound, 2), (&*sound, "Kiln", 201)] {
            let read =
                reading("a.txt", [before.as_bytes(), b"it\x92s\n", after.as_bytes()].concat());
            assert_eq!(read.status, Status::PartlyRead, "{words}");
            assert!(read.reason().contains(&format!("line {line} ")), "{}", read.reason());
        }
    }
}

#[test]
fn text_in_a_legacy_encoding_is_not_called_damaged() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251};
    for (encoding, words) in [
        (WINDOWS_1251, RUSSIAN),
        (GBK, "窑炉冷却得太慢了，我们等了一整天。"),
        (SHIFT_JIS, "窯が冷めるのが遅すぎます。"),
    ] {
        let text = words.repeat(50);
        assert_eq!(document("a.txt", encoding.encode(&text).0).text, text);
    }
}

#[cfg(feature = "office")]
#[test]
fn markup_is_read_in_the_encoding_that_it_declares() {
    let price = |start: &str, price: &[u8]| [start.as_bytes(), b"<p>", price, b"</p>"].concat();
    let xml = "<?xml version='1.0' encoding='ISO-8859-15'?>";
    for (path, start) in [
        ("a.xml", xml),
        ("a.html", "<!DOCTYPE html><link rel=icon><meta charset=iso-8859-15>"),
        ("a.html", r#"<META http-equiv="Content-Type" content="text/html; charset=ISO-8859-15"/>"#),
    ] {
        assert_eq!(document(path, price(start, b"Pots at 5 \xA4")).text, "Pots at 5 €", "{start}");
    }
    let saved_again = price(xml, "Pots at 5 €".as_bytes());
    assert_eq!(document("a.xml", saved_again).text, "Pots at 5 €");

    let stray = [b"\x92", RUSSIAN.as_bytes()].concat();
    let read = reading("a.xml", price("<?xml version='1.0' encoding='UTF-8'?>", &stray));
    assert_eq!((read.status, &read.documents[0].text[3..]), (Status::PartlyRead, RUSSIAN));
}
