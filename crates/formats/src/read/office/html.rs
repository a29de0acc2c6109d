//! HTML to blocks of text, each of which knows the element that it lies in.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{
    html_furniture::{self, Role},
    html_table,
};
use crate::read::{
    Reading, dates,
    fields::add_field,
    links,
    prose::Prose,
    words::{includes, one_line},
};

const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
const UNSEEN: &str = "script style noscript template svg iframe select button textarea title rt";
const INLINE: &str = "a abbr b bdi bdo big cite code data del dfn em font i img ins kbd label mark \
    math mi mn mo mrow nobr o:p q rb rt ruby s samp small span strike strong sub sup svg time tt u \
    var wbr button script";
/// Elements that a sibling closes.
const UNCLOSED: &str = "li dt dd td th tr option a";
/// Browsers nest no deeper either.
const DEEPEST: usize = 512;

pub(super) struct Element {
    pub parent: usize,
    pub role: Role,
}

#[derive(Default)]
pub(super) struct Block {
    pub text: String,
    /// How many of the text's bytes are in links.
    pub linked: usize,
    pub is_heading: bool,
    in_cell: bool,
    pub element: usize,
}

/// What an open element passes on to the text inside it.
#[derive(Clone, Default)]
struct Scope {
    name: String,
    element: usize,
    is_unseen: bool,
    in_link: bool,
    in_heading: bool,
    in_cell: bool,
    keeps_lines: bool,
}

#[derive(Default)]
struct Page {
    /// A parent comes before its children, and the first stands for the page.
    elements: Vec<Element>,
    blocks: Vec<Block>,
    open: Vec<Scope>,
    block: Block,
    title: String,
    prose: Prose,
}

/// A web page without its navigation and banners.
pub(super) fn read_page(source: &str, reading: &mut Reading) -> Prose {
    // A page need not close its body, but one that marks where it starts does.
    if (source.contains("</head>") || source.contains("<body"))
        && !source.contains("</body>")
        && !source.trim_end().ends_with('>')
    {
        reading.lose_end();
    }
    let Page { elements, blocks, title, mut prose, .. } = Page::parse(source);
    let blocks = html_furniture::content(&elements, blocks);
    let bytes = |in_cell: bool| -> usize {
        blocks.iter().filter(|it| it.in_cell == in_cell).map(|it| it.text.len()).sum()
    };
    if bytes(true) > bytes(false) {
        prose.grid.tables = html_table::tables(source).unwrap_or_default();
    }
    for block in blocks {
        prose.block(&block.text, block.is_heading);
    }
    if prose.document.title.is_empty() {
        prose.document.title = one_line(&title);
    }
    prose
}

/// Adds all that can be seen, for HTML that has no furniture, such as a chapter or a message.
pub(super) fn add_all(source: &str, prose: &mut Prose) {
    for block in Page::parse(source).blocks {
        prose.block(&block.text, block.is_heading);
    }
}

pub(super) fn tokens(source: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    // XHTML may say <script/> or <title/>, after which HTML would take the rest as their text.
    emitter.naively_switch_states(!source.trim_start().starts_with("<?xml"));
    Tokenizer::new_with_emitter(source, emitter).flatten()
}

pub(super) fn text_of(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

pub(super) fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<&'a str> {
    tag.attributes.get(name.as_bytes()).map(|value| text_of(value))
}

impl Page {
    fn parse(source: &str) -> Self {
        let mut page =
            Self { elements: vec![Element { parent: 0, role: Role::Plain }], ..Self::default() };
        for token in tokens(source) {
            match token {
                Token::StartTag(tag) => page.start(&tag),
                Token::EndTag(tag) => page.end(text_of(&tag.name)),
                Token::String(text) => page.text(text_of(&text)),
                _ => {}
            }
        }
        page.end_block();
        page
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let name = text_of(&tag.name);
        match name {
            "br" if self.block.text.trim_end_matches(' ').ends_with('\n') => {
                return self.end_block();
            }
            "br" => return self.block.text.push('\n'),
            "meta" | "link" => return self.metadata(tag),
            _ if includes(INLINE, name) => {}
            _ => {
                self.end_block();
                self.open.pop_if(|scope| scope.name == "p");
            }
        }
        if includes(UNCLOSED, name) {
            self.open.pop_if(|scope| scope.name == name);
        }
        // A script must be opened even at the limit, or its code would be taken for text.
        let is_too_deep = self.open.len() >= DEEPEST + usize::from(includes(UNSEEN, name));
        if tag.self_closing || includes(VOID, name) || is_too_deep {
            return;
        }
        let outer = self.open.last().cloned().unwrap_or_default();
        let style = attribute(tag, "style").unwrap_or_default().replace(' ', "");
        let is_hidden = attribute(tag, "hidden").is_some() || style.contains("display:none");
        let role = html_furniture::role(name, tag);
        self.elements.push(Element { parent: outer.element, role });
        self.open.push(Scope {
            name: name.to_owned(),
            element: if includes(INLINE, name) { outer.element } else { self.elements.len() - 1 },
            is_unseen: outer.is_unseen || is_hidden && name != "body" || includes(UNSEEN, name),
            in_link: outer.in_link || name == "a" && attribute(tag, "href").is_some(),
            in_heading: outer.in_heading || includes("h1 h2 h3 h4 h5 h6", name),
            in_cell: outer.in_cell || includes("td th", name),
            keeps_lines: outer.keeps_lines || name == "pre",
        });
    }

    fn end(&mut self, name: &str) {
        if !includes(INLINE, name) {
            self.end_block();
        }
        if let Some(at) = self.open.iter().rposition(|scope| scope.name == name) {
            self.open.truncate(at);
        }
    }

    fn text(&mut self, text: &str) {
        let outside = Scope::default();
        let scope = self.open.last().unwrap_or(&outside);
        if scope.name == "title" && !self.open.iter().any(|scope| scope.name == "svg") {
            self.title.push_str(text);
        } else if scope.keeps_lines && !scope.is_unseen {
            self.block.text.push_str(text);
        } else if !scope.is_unseen {
            self.block.text.push_str(&text.replace('\n', " "));
        }
        if !scope.is_unseen && !text.trim().is_empty() {
            self.block.linked += if scope.in_link { text.trim().len() } else { 0 };
            self.block.is_heading = scope.in_heading;
            self.block.in_cell = scope.in_cell;
            self.block.element = scope.element;
        }
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        self.blocks.extend((!block.text.trim().is_empty()).then_some(block));
    }

    fn metadata(&mut self, tag: &StartTag<()>) {
        let first = |names: &[&str]| names.iter().find_map(|name| attribute(tag, name));
        let document = &mut self.prose.document;
        let value = first(&["content", "href"]).unwrap_or_default();
        match first(&["name", "property", "rel"]).unwrap_or_default() {
            "canonical" | "og:url" => document.url = links::web_url(value),
            "date" | "article:published_time" | "citation_publication_date" => {
                document.date = dates::parse(value, None);
            }
            "author" | "citation_author" => add_field(document, "authors", [value]),
            _ => {}
        }
    }
}
