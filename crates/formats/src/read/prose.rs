//! Running text with its headings and pages: what every reader of prose produces.

use std::ops::Range;

use topicary_core::Document;

use super::{
    ReadError, ReadOptions, Reading, Split,
    fields::add_field,
    grid::Grid,
    turns::{self, Turn},
    unsplit::sign_of_records,
    words::one_line,
};

#[derive(Debug, Default)]
pub(super) struct Prose {
    pub document: Document,
    /// Where each heading lies in the text.
    pub headings: Vec<Range<usize>>,
    /// Where a transcript marks them outside its text.
    pub turns: Vec<Turn>,
    pub grid: Grid,
}

impl Prose {
    /// Adds a paragraph, unless it is blank, with single spaces between the words of each line.
    fn paragraph(&mut self, paragraph: &str) -> Range<usize> {
        let text = &mut self.document.text;
        let mut start = None;
        for line in paragraph.lines() {
            let mut gap = if start.is_some() { "\n" } else { "\n\n" };
            for word in line.split_whitespace() {
                if !text.is_empty() {
                    text.push_str(gap);
                }
                start.get_or_insert(text.len());
                text.push_str(word);
                gap = " ";
            }
        }
        start.unwrap_or(text.len())..text.len()
    }

    /// Adds a heading. One that opens the text becomes the title instead.
    fn heading(&mut self, heading: &str) {
        let heading = one_line(heading);
        let Document { title, text, .. } = &mut self.document;
        if text.is_empty() && (title.is_empty() || *title == heading) {
            *title = heading;
        } else {
            let range = self.paragraph(&heading);
            self.headings.extend((!range.is_empty()).then_some(range));
        }
    }

    /// Adds a heading or a paragraph.
    pub fn block(&mut self, text: &str, is_heading: bool) {
        if is_heading { self.heading(text) } else { _ = self.paragraph(text) }
    }

    /// Starts a page here, even if the last one is empty.
    #[cfg(any(feature = "office", feature = "pdf"))]
    pub fn start_page(&mut self) {
        self.document.page_starts.push(self.document.text.len() as u32);
    }

    /// Ends a page that has text. Word processors often mark one break twice.
    #[cfg(feature = "office")]
    pub fn break_page(&mut self) {
        let Document { text, page_starts, .. } = &mut self.document;
        if text.len() as u32 > page_starts.last().copied().unwrap_or(0) {
            page_starts.extend(page_starts.is_empty().then_some(0));
            self.start_page();
        }
    }

    /// [`Prose::add_to`], or the rows of a table that is nearly all of it. A stated format or split
    /// keeps it prose.
    pub fn add_unless_records(
        mut self,
        reading: &mut Reading,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        if options.format.is_none() && options.split == Split::Whole {
            if std::mem::take(&mut self.grid).add_records(&self.document.text, options, reading)? {
                return Ok(());
            }
            let format = reading.format.filter(|_| !reading.is_doubtful);
            if let Some(sign) = format.and_then(|format| sign_of_records(&self, format)) {
                reading.doubt(format!("It was read as one document, but {sign}."));
            }
        }
        self.add_to(reading, options.split);
        Ok(())
    }

    pub fn add_to(self, reading: &mut Reading, split: Split) {
        let text = &self.document.text;
        let pieces: Vec<Document> = match split {
            Split::Whole => Vec::new(),
            Split::Line => text.lines().map(|line| self.piece("", line)).collect(),
            Split::Paragraph => {
                let lines: Vec<&str> = text.lines().collect();
                let paragraphs = lines.split(|line| line.trim().is_empty());
                paragraphs.map(|lines| self.piece("", &lines.join("\n"))).collect()
            }
            Split::Heading => self.sections(),
            Split::Page => self.pages(),
            Split::Turn => self.turns(),
        };
        if pieces.is_empty() {
            let lacking = match split {
                Split::Heading => Some("headings"),
                Split::Page => Some("pages"),
                Split::Turn => Some("speakers' turns"),
                _ => None,
            };
            reading
                .notes
                .extend(lacking.map(|lacking| format!("It has no {lacking} to split at.")));
            reading.documents.push(self.document);
        } else {
            let is_blank = |piece: &Document| piece.title.is_empty() && piece.text.is_empty();
            reading.documents.extend(pieces.into_iter().filter(|piece| !is_blank(piece)));
        }
    }

    fn sections(&self) -> Vec<Document> {
        let Document { title, text, page_starts, .. } = &self.document;
        let Some(first) = self.headings.first() else { return Vec::new() };
        let ends = self.headings.iter().skip(1).map(|next| next.start).chain([text.len()]);
        let sections = self.headings.iter().zip(ends).map(|(heading, end)| {
            let mut section = self.piece(&text[heading.clone()], &text[heading.end..end]);
            let page = page_starts.partition_point(|&start| start as usize <= heading.start);
            add_field(&mut section, "page", (page > 0).then(|| page.to_string()));
            section
        });
        [self.piece(title, &text[..first.start])].into_iter().chain(sections).collect()
    }

    fn pages(&self) -> Vec<Document> {
        let Document { text, page_starts, .. } = &self.document;
        let ends = page_starts.iter().skip(1).map(|&next| next as usize).chain([text.len()]);
        let pages = page_starts.iter().zip(ends).zip(1..).map(|((&start, end), number)| {
            let mut page = self.piece("", &text[start as usize..end]);
            add_field(&mut page, "page", [format!("{number}")]);
            page
        });
        pages.collect()
    }

    fn turns(&self) -> Vec<Document> {
        let text = &self.document.text;
        let turns = if self.turns.is_empty() { turns::find(text) } else { self.turns.clone() };
        let document = |turn: Turn| {
            let mut piece = self.piece("", &text[turn.said]);
            piece.fields.retain(|field| field.name != "speaker");
            add_field(&mut piece, "speaker", [turn.speaker]);
            add_field(&mut piece, "time", [turn.time]);
            piece
        };
        turns.into_iter().map(document).collect()
    }

    fn piece(&self, title: &str, text: &str) -> Document {
        let whole = &self.document;
        let mut piece = Document {
            date: whole.date.clone(),
            url: whole.url.clone(),
            fields: whole.fields.clone(),
            ..Document::new("", title, text.trim())
        };
        add_field(&mut piece, "part of", [&whole.title]);
        piece
    }
}
