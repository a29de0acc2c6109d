use topicary_formats::read::{collect, limits};

use crate::*;

/// The archive, with each file declaring this unpacked size.
pub fn declaring(size: u32, mut archive: Vec<u8>) -> Vec<u8> {
    for at in 0..archive.len() {
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    archive
}

#[test]
fn an_archive_gives_its_files_and_passes_over_clutter_quietly() {
    let inner = zip(&[("b.md", "Beta.")]);
    let archive = zip(&[
        ("docs/a.txt", &b"Alpha."[..]),
        ("docs/inner.zip", &inner),
        ("__MACOSX/docs/._a.txt", b"\0\x05"),
        ("docs/.DS_Store", b"\0\0"),
        ("docs/~$report.docx", b"lock"),
    ]);
    let read = reading("all.zip", archive);
    assert_eq!((read.status, read.parts.len(), &*read.reason()), (Status::Read, 2, ""));
    let expected =
        [["all.zip/docs/a.txt", "", "Alpha."], ["all.zip/docs/inner.zip/b.md", "", "Beta."]];
    assert_eq!(triples(&collect([read])), expected);
}

#[test]
fn a_bad_file_in_an_archive_fails_alone() {
    let read = reading("a.zip", zip(&[("a.txt", "Alpha."), ("b.docx", "not one")]));
    assert_eq!(read.status, Status::PartlyRead);
    assert_eq!([read.parts[0].status, read.parts[1].status], [Status::Read, Status::Skipped]);
    assert!(refusal("a.zip", "not one").contains("not really ZIP"));
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused_before_unpacking() {
    let files = zip(&[("a.txt", "Alpha."), ("b.txt", "Beta.")]);
    assert!(refusal("a.zip", declaring(3_000_000_000, files.clone())).contains("over 4000 MB"));
    let understated = reading("a.zip", declaring(2, files));
    assert_eq!(understated.parts[0].status, Status::Skipped);
}

#[test]
fn archives_inside_another_share_its_limit() {
    let share = (limits::UNPACKED_BYTES / 3 * 2) as u32;
    // A hidden file counts, but is never unpacked.
    let inner = declaring(share, zip(&[(".a", "Alpha.")]));
    let read = reading("a.zip", zip(&[("1.zip", &inner), ("2.zip", &inner)]));
    let limit = format!("over {} MB", limits::UNPACKED_BYTES / 1_000_000);
    assert_eq!(read.parts[0].path, "a.zip/2.zip");
    assert!(read.parts[0].reason().contains(&limit));
}

#[test]
fn archives_nest_only_to_the_limit() {
    let nested =
        |depth| (1..depth).fold(zip(&[("a.txt", "Alpha.")]), |it, _| zip(&[("z.zip", it)]));
    assert_eq!(collect([reading("z.zip", nested(limits::ARCHIVE_DEPTH))]).len(), 1);
    let too_deep = reading("z.zip", nested(limits::ARCHIVE_DEPTH + 1));
    assert!(too_deep.parts[0].reason().contains("inside 5 other archives"));
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn tar(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        archive.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap()
}

#[test]
fn gzip_and_tar_are_opened() {
    let table = gzip(tables::CLEAN.as_bytes());
    for path in ["menu.csv.gz", "stdin"] {
        let read = collect([reading(path, &table)]);
        assert_eq!(triples(&read), triples(&documents("menu.csv", tables::CLEAN)));
    }
    let files = tar(&[("./docs/a.txt", "Alpha."), ("docs/.hidden", "x"), ("b.md", "Beta.")]);
    let expected = [["all.tgz/b.md", "", "Beta."], ["all.tgz/docs/a.txt", "", "Alpha."]];
    assert_eq!(triples(&collect([reading("all.tgz", gzip(&files))])), expected);

    for cut in
        [reading("all.tar", &files[..1100]), reading("menu.csv.gz", &table[..table.len() - 9])]
    {
        assert!(
            cut.status == Status::PartlyRead && cut.reason().contains("stops short"),
            "{cut:?}"
        );
    }
}
