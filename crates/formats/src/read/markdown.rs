//! Markdown without its markup, code blocks and addresses. Front matter becomes metadata.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{dates, fields::add_field, lines::unix_lines, markup::strip_html, prose::Prose};

/// More would be data, not metadata.
const FRONT_MATTER_LINES: usize = 1000;

pub(super) fn read(source: &str) -> Prose {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut prose = Prose::default();
    let (mut block, mut cell_start) = (String::new(), 0);
    for event in Parser::new_ext(&unix_lines(source), extensions) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) => block.push_str(&text),
            Event::SoftBreak => block.push(' '),
            Event::HardBreak => block.push('\n'),
            Event::Start(Tag::TableCell) => cell_start = block.len(),
            Event::End(TagEnd::TableCell) => {
                prose.grid.write(&block[cell_start..]);
                prose.grid.end_cell();
                block.push('\n');
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                prose.grid.end_row();
                prose.block(&std::mem::take(&mut block), false);
            }
            Event::End(TagEnd::Table) => prose.grid.end_table(),
            Event::InlineHtml(tag) if tag.starts_with("<br") => block.push('\n'),
            Event::End(TagEnd::CodeBlock) => block.clear(),
            Event::End(TagEnd::Heading(_)) => prose.block(&std::mem::take(&mut block), true),
            Event::End(TagEnd::MetadataBlock(_)) => {
                front_matter(&std::mem::take(&mut block), &mut prose);
            }
            Event::End(TagEnd::HtmlBlock) => {
                prose.block(&strip_html(&std::mem::take(&mut block)), false);
            }
            Event::Start(Tag::List(_) | Tag::CodeBlock(_) | Tag::Heading { .. })
            | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                prose.block(&std::mem::take(&mut block), false);
            }
            _ => {}
        }
    }
    prose
}

/// Takes the simple forms only: `name: value`, `name: [a, b]`, and a list of `- value` lines.
fn front_matter(yaml: &str, prose: &mut Prose) {
    fn unquote(value: &str) -> &str {
        value.trim().trim_matches(['"', '\''])
    }
    let document = &mut prose.document;
    let mut name = "";
    for line in yaml.lines().take(FRONT_MATTER_LINES) {
        if let Some(item) = line.trim_start().strip_prefix("- ") {
            add_field(document, name, [unquote(item)]);
        } else if let Some((key, value)) = line.split_once(':').filter(|_| !line.starts_with(' ')) {
            name = key.trim();
            let list = value.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            match (name, list) {
                ("title", _) => document.title = unquote(value).to_owned(),
                ("date", _) => document.date = dates::parse(unquote(value), None),
                (_, Some(list)) => add_field(document, name, list.split(',').map(unquote)),
                (_, None) => add_field(document, name, [unquote(value)]),
            }
        }
    }
}
