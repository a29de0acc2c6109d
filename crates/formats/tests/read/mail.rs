use crate::*;

pub const MBOX: &str = "From ann@example.org Tue Mar  5 10:00:00 2024\nFrom: Ann <ann@example.org>\n\
To: bo@example.org, cy@example.org\nSubject: =?utf-8?q?Caf=C3=A9?= plans\nMessage-ID: <1@example.org>\n\
Date: Tue, 5 Mar 2024 10:00:00 +0000\nContent-Type: text/plain; charset=iso-8859-1\n\
Content-Transfer-Encoding: quoted-printable\n\nCr=E8me is or=\ndered.\n\nFrom Monday we open.\nNote: early.\n>From then on too.\n\n\
From bo@example.org Wed Mar  6 10:00:00 2024\nFrom: bo@example.org\nSubject: Menu\nContent-Type: text/html\n\n\
<style>p{color:red}</style><h1>Lunch</h1><p>Soup &amp; <b>br</b>ead</p>\n";

#[test]
fn an_mbox_splits_only_between_messages() {
    for (path, text) in [("a.mbox", MBOX.to_owned()), ("Inbox", MBOX.replace('\n', "\r\n"))] {
        let read = documents(path, text);
        let body = "Crème is ordered.\n\nFrom Monday we open.\nNote: early.\nFrom then on too.";
        let menu = [&*format!("{path}#2"), "Menu", "Lunch\n\nSoup & bread"];
        assert_eq!(triples(&read), [["1@example.org", "Café plans", body], menu]);
        assert_eq!(read[0].field("to"), ["bo@example.org", "cy@example.org"]);
        assert_eq!(read[0].date.as_deref(), Some("2024-03-05"));
    }
}

#[test]
fn mail_that_was_saved_as_utf_16_is_read() {
    let units = "\u{FEFF}Subject: Café\n\nCrème is ordered.".encode_utf16();
    let read = documents("a.eml", units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!((&*read[0].title, &*read[0].text), ("Café", "Crème is ordered."));
}

pub const MULTIPART: &str = "Subject: Hi\nContent-Type: multipart/mixed; boundary=m\n\n--m\n\
    Content-Type: multipart/alternative; boundary=a\n\n--a\n\nFrom me.\n--a\n\
    Content-Type: text/html\n\n<p>From me.</p>\n--a--\n--m\nContent-Type: image/png\n\
    Content-Disposition: attachment; filename=map.png\n\nxx\n--m--\n";

#[test]
fn a_message_gives_one_of_its_alternatives_and_names_its_attachments() {
    let read = document("a.eml", MULTIPART);
    assert_eq!(read.text, "From me.");
    assert_eq!(read.field("attachments"), ["map.png"]);
}

fn parts(kind: &str, parts: &[&[u8]]) -> Vec<u8> {
    let header = format!("Subject: Hi\nContent-Type: multipart/{kind}; boundary=b\n\n--b\n");
    [header.as_bytes(), &parts.join(&b"\n--b\n"[..]), b"\n--b--\n"].concat()
}

#[test]
fn a_blank_plain_part_gives_way_to_the_html() {
    let message = parts("alternative", &[b"\n ", b"Content-Type: text/html\n\n<p>Soup is on.</p>"]);
    assert_eq!(document("a.eml", message).text, "Soup is on.");
}

#[test]
fn text_of_no_declared_encoding_keeps_its_accents() {
    for body in [
        &b"\nLa cr\xE8me est br\xFBl\xE9e"[..],
        b"Content-Transfer-Encoding: quoted-printable\n\nLa cr=E8me est br=FBl=E9e",
    ] {
        let read = document("a.eml", [&b"Subject: Caf\xE9 ferm\xE9\n"[..], body].concat());
        assert_eq!([&*read.title, &*read.text], ["Café fermé", "La crème est brûlée"]);
    }
}

#[test]
fn a_forwarded_message_is_part_of_the_text() {
    let inner = b"Content-Type: message/rfc822\n\nSubject: Soup\n\nIt is on.";
    let read = document("a.eml", parts("mixed", &[b"\nSee below.", inner]));
    assert_eq!(read.text, "See below.\n\nSoup\n\nIt is on.");
}

#[test]
fn an_attachment_is_read_if_it_has_a_reader() {
    let attached = |name: &str, content: &str| {
        format!("Content-Disposition: attachment; filename={name}\n\n{content}").into_bytes()
    };
    let files = [("menu.rtf", r"{\rtf1 Soup}"), ("map.png", "xx"), ("day.ics", "BEGIN:VCALENDAR")];
    let [menu, map, day] = files.map(|(name, content)| attached(name, content));
    let message = parts("mixed", &[b"\nSee these.", &menu, &map, &day]);
    for (path, file, inner) in [
        ("a.eml", message.clone(), "a.eml"),
        ("all.zip", zip(&[("a.eml", message)]), "all.zip/a.eml"),
    ] {
        let read = reading(path, file);
        assert_eq!(read.status, Status::Read);
        let expected = [[inner, "Hi", "See these."], [&format!("{inner}/menu.rtf"), "", "Soup"]];
        assert_eq!(triples(&topicary_formats::read::collect([read])), expected);
    }
}

#[test]
fn plain_text_loses_what_the_mail_program_added() {
    for (kind, body, expected) in [
        ("", "<div><p class=MsoNormal>Soup &amp; bread</p></div>", "Soup & bread"),
        ("", "See the menu<https://example.org/?url=x>.\n[cid:image001.png@01DA]", "See the menu."),
        ("", "Hello,<br>Soup<br>is on", "Hello,\nSoup\nis on"),
        ("", "Our page has <pre><code> in it:\n```\nIt has expired\n```\n<b>Why</b>?", ""),
        ("", "Ann <ann@example.org> wrote:\n> See <https://example.org>", ""),
        (
            "; format=flowed; DelSp=yes",
            "The  \nstone \nware.\n> Is  \n> it?",
            "The stoneware.\n> Is it?",
        ),
    ] {
        let read =
            document("a.eml", format!("Subject: Hi\nContent-Type: text/plain{kind}\n\n{body}"));
        assert_eq!(read.text, if expected.is_empty() { body } else { expected });
    }
}

#[test]
fn an_attachment_needs_no_name() {
    let message = parts("mixed", &[b"\nSee this.", b"Content-Disposition: attachment\n\nSoup"]);
    assert_eq!(
        texts(&topicary_formats::read::collect([reading("a.eml", message)])),
        ["See this.", "Soup"]
    );
}
