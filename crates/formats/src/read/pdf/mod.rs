//! PDF, which stores placed glyphs and no words: each step here rebuilds a larger unit.

mod characters;
mod columns;
mod furniture;
mod glyphs;
mod hyphens;
mod line;
mod paragraphs;
mod references;
mod title;
mod tracking;

use hayro_interpret::{
    InterpreterCache,
    hayro_syntax::{self, LoadPdfError, Pdf},
};

use super::{Format, ReadError, ReadOptions, Reading, fields::add_field, links, reading::numbered};
use line::Page;

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let is_cut = stops_short(bytes);
    let cut = || ReadError::damaged(Format::Pdf, "it stops short, as after a broken download");
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => ReadError::Password,
        LoadPdfError::Invalid if is_cut => cut(),
        LoadPdfError::Invalid => ReadError::damaged(Format::Pdf, "its pages cannot be found"),
    })?;
    let cache = InterpreterCache::new();
    let mut pages: Vec<Page> = pdf.pages().iter().map(|it| glyphs::read_page(it, &cache)).collect();
    let unmapped = characters::repair(&mut pages);
    if is_cut {
        // Fonts that lay in the lost part are not to blame.
        note_losses(&pages, unmapped, &mut Reading::default()).map_err(|_| cut())?;
        reading.lose_end();
    } else {
        note_losses(&pages, unmapped, reading)?;
        let is_lost = |page: &hayro_syntax::page::Page| {
            page.raw().contains_key(b"Contents") && page.page_stream().is_none()
        };
        let lost = (1..).zip(pdf.pages().iter()).filter(|it| is_lost(it.1)).map(|it| it.0);
        reading.lose_numbered("page", &lost.collect::<Vec<_>>(), "damaged");
    }
    pages.iter_mut().for_each(columns::put_in_reading_order);

    let body_size = line::body_size(&pages);
    let title = title::find(pdf.metadata().title.as_deref(), &pages[0], body_size);
    let front = pages[0].lines.iter().take_while(|line| !references::is_heading(&line.text));
    let doi = front.filter_map(|line| links::find_doi(&line.text)).next().map(str::to_owned);
    if !options.keep_everything {
        furniture::remove(&mut pages);
        references::remove(&mut pages, body_size, reading);
    }
    let mut prose = paragraphs::join(&pages, body_size);
    prose.document.title = title;
    prose.document.url = doi.as_deref().and_then(links::doi_url);
    add_field(&mut prose.document, "doi", doi);
    prose.add_to(reading, options.split);
    Ok(())
}

/// Whether it starts as a PDF and has no end mark after its last object.
fn stops_short(bytes: &[u8]) -> bool {
    let last_mark = memchr::memmem::rfind(bytes, b"%%EOF");
    let goes_on = |at: usize| memchr::memmem::find(&bytes[at..], b" obj").is_some();
    bytes.starts_with(b"%PDF-") && last_mark.is_none_or(goes_on)
}

/// `unmapped` is the share of the glyphs whose letters are not known.
fn note_losses(pages: &[Page], unmapped: f64, reading: &mut Reading) -> Result<(), ReadError> {
    let is_scan = |page: &Page| page.has_image && page.lines.is_empty();
    let scans: Vec<usize> = (1..).zip(pages).filter(|it| is_scan(it.1)).map(|it| it.0).collect();
    if unmapped > 0.9 {
        return Err(ReadError::Unsupported(
            "Its fonts have no Unicode map, so its letters cannot be told. Run OCR on it first.",
        ));
    }
    if pages.iter().all(|page| page.lines.is_empty()) {
        return Err(ReadError::Unsupported(if scans.is_empty() {
            "There is no text in it. If it shows words, it may be a scan: run OCR on it first."
        } else {
            "It is a scan with no text. Run OCR on it first, for example with OCRmyPDF."
        }));
    }
    if unmapped > 0.02 {
        let percent = (unmapped * 100.0).round();
        reading.lose(format!(
            "{percent}% of its characters are in a font with no Unicode map. OCR can recover them."
        ));
    }
    if !scans.is_empty() {
        let pages = numbered("page", &scans);
        reading.lose(format!("Found a picture but no text on {pages}. If it is a scan, run OCR."));
    }
    Ok(())
}
