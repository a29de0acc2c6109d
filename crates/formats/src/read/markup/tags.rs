//! HTML and XML tags amid text. Anything else in angle brackets, as in "a<b and c>d", is text.

use rustc_hash::FxHashSet;

use crate::read::words::includes;

/// Tags that end a paragraph.
const BLOCKS: &str = "p br div li tr td th h1 h2 h3 h4 h5 h6 hr ul ol dl dt dd table blockquote pre \
    section article sec title para list-item abstracttext";
const INLINE: &str = "a b i u s em strong sub sup inf span font img tbody thead col colgroup code \
    italic bold sc scp small center details summary html body meta link wbr";
/// Elements whose text no reader sees.
const UNSEEN: &str = "style script head xml copyrightinformation annotation tex-math";

enum Piece<'a> {
    Text(&'a str),
    Tag(Tag<'a>),
}

struct Tag<'a> {
    source: &'a str,
    /// In lower case, with its prefix. Empty for a comment or declaration.
    name: String,
    is_closing: bool,
}

/// Whether its tags mark the text up, as against being what it speaks of: "How to centre a <div>".
pub(super) fn is_markup(text: &str) -> bool {
    let (mut opened, mut end) = (FxHashSet::default(), 0);
    pieces(text).any(|piece| match piece {
        Piece::Text(words) => {
            end += words.len();
            false
        }
        Piece::Tag(tag) => {
            let before = &text[..end];
            end += tag.source.len();
            let is_sign = match tag.is_closing {
                true => {
                    opened.contains(&tag.name) || tag.is_known() && !is_named(before, &text[end..])
                }
                false => tag.stands_alone(before, &text[end..]),
            };
            opened.extend((!tag.is_closing).then_some(tag.name));
            is_sign
        }
    })
}

/// Whether what stands between these two is a word of their sentence.
fn is_named(before: &str, after: &str) -> bool {
    let in_sentence = before.trim_end().ends_with(|it: char| it.is_alphanumeric() || it == ',');
    let goes_on = after.starts_with(' ') && after.trim_start().starts_with(char::is_lowercase);
    before.ends_with(['`', '"', '\''])
        || before.ends_with(' ') && in_sentence
        || before.is_empty() && goes_on
}

/// The text without known tags, tags that come in pairs, and comments.
pub(super) fn strip(text: &str) -> String {
    let closed: FxHashSet<String> = pieces(text)
        .filter_map(|piece| match piece {
            Piece::Tag(tag) if tag.is_closing => Some(tag.name),
            _ => None,
        })
        .collect();
    let mut plain = String::with_capacity(text.len());
    let mut unseen: Option<String> = None;
    for piece in pieces(text) {
        match (piece, &unseen) {
            (Piece::Tag(tag), Some(name)) if tag.is_closing && tag.name == *name => unseen = None,
            (_, Some(_)) => {}
            // A cell that was cut to length may end inside a tag.
            (Piece::Text(cut), None)
                if text.ends_with(cut)
                    && Tag::opening(&format!("{cut}>"))
                        .is_some_and(|it| it.is_known() && cut.contains('=')) => {}
            (Piece::Text(words), None) => plain.push_str(words),
            (Piece::Tag(tag), None) => {
                let has_inside = closed.contains(&tag.name) && !tag.source.ends_with("/>");
                if includes(BLOCKS, tag.local_name()) {
                    plain.push_str("\n\n");
                } else if has_inside && !tag.is_closing && includes(UNSEEN, tag.local_name()) {
                    unseen = Some(tag.name);
                } else if !has_inside && !tag.is_known() && !tag.source.ends_with("/>") {
                    plain.push_str(tag.source);
                }
            }
        }
    }
    plain
}

fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = text;
    // Sought once, so that many comments that never end cost no more than one.
    let mut comments_end = true;
    std::iter::from_fn(move || {
        let comment_end = (comments_end && rest.starts_with("<!--")).then(|| rest.find("-->"));
        comments_end &= comment_end != Some(None);
        let tag = match comment_end.flatten() {
            Some(end) => Some(Tag::unnamed(&rest[..end + 3])),
            None => Tag::opening(rest),
        };
        let length = tag.as_ref().map_or_else(
            || {
                Some(
                    memchr::memchr(b'<', rest.as_bytes().get(1..)?).map_or(rest.len(), |at| at + 1),
                )
            },
            |tag| Some(tag.source.len()),
        )?;
        let (taken, after) = rest.split_at(length);
        rest = after;
        Some(tag.map_or(Piece::Text(taken), Piece::Tag))
    })
}

impl<'a> Tag<'a> {
    fn unnamed(source: &'a str) -> Self {
        Self { source, name: String::new(), is_closing: false }
    }

    /// The tag with which the text opens.
    fn opening(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix('<')?;
        let mut marks = memchr::memchr2_iter(b'<', b'>', rest.as_bytes());
        let first = marks.next()?;
        // A value in quotation marks may have a `>`.
        let is_in_value =
            rest[first..].starts_with('>') && rest[..first].matches('"').count() % 2 == 1;
        let end =
            marks.next().filter(|&at| is_in_value && rest[at..].starts_with('>')).unwrap_or(first);
        let source = Some(&text[..end + 2]).filter(|source| source.ends_with('>'))?;
        let inside = &rest[..end];
        if ["![", "!DOCTYPE", "!doctype", "?xml"].iter().any(|start| inside.starts_with(start)) {
            return Some(Self::unnamed(source));
        }
        let is_closing = inside.starts_with('/');
        let inside = inside.trim_matches('/');
        let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        let is_name = |name: &str| {
            name.starts_with(|it: char| it.is_ascii_alphabetic())
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":-_".contains(&byte))
        };
        let are_attributes = match attributes.split_once('=') {
            Some((names, _)) => names.split_whitespace().all(is_name),
            None => attributes.trim().is_empty() || includes("td th table hr", name),
        };
        (is_name(name) && are_attributes).then(|| Self {
            source,
            name: name.to_ascii_lowercase(),
            is_closing,
        })
    }

    fn local_name(&self) -> &str {
        self.name.rsplit(':').next().unwrap_or_default()
    }

    fn is_known(&self) -> bool {
        self.name.is_empty() || [BLOCKS, INLINE].iter().any(|it| includes(it, self.local_name()))
    }

    /// Whether it is markup even with no closing tag, as a line break is or a cell cut short has.
    fn stands_alone(&self, before: &str, after: &str) -> bool {
        match self.local_name() {
            "br" => ![" tag", " element"].iter().any(|word| after.starts_with(word)),
            "" | "p" | "li" | "hr" => !is_named(before, after),
            "img" => self.source.contains("src="),
            _ => self.is_known() && self.source.contains('=') && !is_named(before, after),
        }
    }
}
