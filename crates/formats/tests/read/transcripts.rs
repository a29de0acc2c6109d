use crate::*;

pub const VTT: &str = "WEBVTT\n\nNOTE by hand\n\nab-1\n00:00:01.000 --> 00:00:02.500 align:start\n\
    <v Ann Lee>The kiln\nis <i>hot</i>.</v>\n\n00:00:03.000 --> 00:00:04.000\n<v Ann Lee>Stand back.\n\n\
    00:01:05.000 --> 00:01:06.000\n<v Bo>[Laughs]\n<v Bo>Salt &amp; ash?\n";
pub const SRT: &str = "1\n00:00:01,000 --> 00:00:02,500\nAnn Lee: The kiln\n{\\an8}is <i>hot</i>.\n\n\
    2\n00:00:03,000 --> 00:00:04,000\nAnn Lee: Stand back.\n\n3\n00:01:05,000 --> 00:01:06,000\nBo: Salt & ash?\n";
const SAID: [&str; 2] = ["The kiln is hot. Stand back.", "Salt & ash?"];

#[test]
fn subtitles_give_what_is_said_and_speakers_are_metadata() {
    for (path, source) in [("a.vtt", VTT), ("a.srt", SRT), ("a.txt", VTT), ("a.txt", SRT)] {
        let whole = document(path, source.replace('\n', "\r\n"));
        assert_eq!(whole.text, SAID.join("\n\n"));
        assert_eq!(whole.field("speaker"), ["Ann Lee", "Bo"]);
        let turns = split(path, source, Split::Turn);
        assert_eq!(texts(&turns), SAID);
        assert_eq!([turns[1].field("speaker"), turns[1].field("time")], [["Bo"], ["00:01:05"]]);
    }
}

#[test]
fn sbv_has_a_comma_between_its_times() {
    assert_eq!(
        document("a.txt", "0:00:01.000,0:00:02.500\nThe kiln is hot.\n").text,
        "The kiln is hot."
    );
}

#[test]
fn rolling_captions_say_each_line_once() {
    let source = "WEBVTT\n\n00:01.000 --> 00:02.000\n \nthe<00:01.500><c> kiln</c>\n\n\
        00:02.000 --> 00:03.000\nthe kiln\nis<00:02.500><c> hot</c>\n";
    assert_eq!(document("a.vtt", source).text, "the kiln is hot");
}

#[test]
fn a_typed_transcript_splits_by_turn() {
    for layout in [
        "{who}: {said}\n",
        "{who}  0:03\n{said}\n\n",
        "[00:00:03] {who}: {said}\n",
        "{who} (00:03): {said}\n\n",
    ] {
        let turn = |who, said| layout.replace("{who}", who).replace("{said}", said);
        let turns = split("a.txt", turn("Ann Lee", SAID[0]) + &turn("Bo", SAID[1]), Split::Turn);
        assert_eq!(
            (texts(&turns), turns[0].field("speaker")),
            (SAID.to_vec(), &["Ann Lee".to_owned()][..]),
            "{layout}"
        );
    }
}

pub const CHAT: &str = "13/03/2024, 14:09 - Ann joined\n13/03/2024, 14:10 - Ann: The kiln\nis hot\n\
    13/03/2024, 14:11 - Bo: <Media omitted>\n14/03/2024, 09:00 - Bo: Salt: yes\n";

#[test]
fn a_saved_chat_gives_its_messages() {
    let bracketed = "[3/13/24, 2:10:00\u{202F}PM] Ann: The kiln\nis hot\n\
        \u{200E}[3/13/24, 2:11:00 PM] Bo: \u{200E}image omitted\n[3/14/24, 9:00:00 AM] Bo: Salt: yes";
    for source in [CHAT, bracketed] {
        let read = documents("chat.txt", source);
        assert_eq!(texts(&read), ["The kiln\nis hot", "Salt: yes"]);
        assert_eq!(
            (read[1].date.as_deref(), &*read[1].field("speaker")[0]),
            (Some("2024-03-14"), "Bo")
        );
    }
}

#[test]
fn a_chat_may_name_its_writers_in_several_ways() {
    for message in [
        "2024-03-05 10:00:0{n} From Ann Lee:\n\t{text}\n",
        "[2024-03-05 10:00:0{n}] <Ann Lee> {text}\n",
    ] {
        let read = documents(
            "t.txt",
            format!(
                "Our chat\n{}[2024-03-05 10:01:00] Bo: <Media omitted> \n",
                thrice(message).concat()
            ),
        );
        assert_eq!(texts(&read), TEXTS);
        assert_eq!(read[0].field("speaker"), ["Ann Lee"]);
    }
}

#[test]
fn a_caption_and_a_dated_line_stay_in_their_messages() {
    let more = "14/03/2024, 09:01 - Bo: <Media omitted>\nOur new jug\n\
        14/03/2024, 09:02 - Ann: Next firings\n18/03/2024 09:00 - big kiln\nBring gloves\n";
    let read = documents("chat.txt", format!("{CHAT}{more}"));
    let rota = "Next firings\n18/03/2024 09:00 - big kiln\nBring gloves";
    assert_eq!(texts(&read[2..]), ["Our new jug", rota]);
}
