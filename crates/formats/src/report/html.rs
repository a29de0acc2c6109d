//! One page with no script, which asks for nothing and prints well.

use std::io::{self, Write};

use super::{Block, Report};
use crate::figure::Paint;
use crate::write::text::xml;

pub(crate) fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (title, style) = (xml(&report.title), include_str!("report.css"));
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<main>\n<header>\n<h1 dir=\"auto\">{title}</h1>"
    )?;
    report.preface.iter().try_for_each(|line| writeln!(out, "<p>{}</p>", xml(line)))?;
    writeln!(out, "</header>")?;
    let opens = |block: &Block| matches!(block, Block::Section(_) | Block::Theme { .. });
    for section in report.blocks.chunk_by(|_, next| !opens(next)) {
        match section[0] {
            Block::Theme { tone, .. } => {
                let colour = Paint::Tone(100).on_white(tone).unwrap_or_default();
                writeln!(out, "<section class=\"theme\" style=\"--tone:#{colour}\">")?;
            }
            _ => writeln!(out, "<section>")?,
        }
        section.iter().try_for_each(|it| block(it, out))?;
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</main>\n</html>")
}

fn block(block: &Block, out: &mut impl Write) -> io::Result<()> {
    match block {
        Block::Section(heading) => writeln!(out, "<h2>{}</h2>", xml(heading)),
        Block::Theme { name, size, .. } => {
            writeln!(out, "<h3><bdi>{}</bdi> <small>{}</small></h3>", xml(name), xml(size))
        }
        Block::Paragraph(lead, text) if lead.is_empty() => writeln!(out, "<p>{}</p>", xml(text)),
        Block::Paragraph(lead, text) => {
            writeln!(out, "<p class=\"fact\"><b>{}</b> <bdi>{}</bdi></p>", xml(lead), xml(text))
        }
        Block::List(items) => {
            let items: String =
                items.iter().map(|item| format!("<li>{}</li>\n", xml(item))).collect();
            writeln!(out, "<ul>\n{items}</ul>")
        }
        Block::Quote { text, source, .. } => writeln!(
            out,
            "<blockquote dir=\"auto\"><p>{}</p><cite>{}</cite></blockquote>",
            xml(text),
            xml(source)
        ),
        Block::Chart { title, note, scene, .. } => writeln!(
            out,
            "<figure>\n<figcaption><b>{}</b> {}</figcaption>\n{}</figure>",
            xml(title),
            xml(note),
            scene.to_svg(title)
        ),
    }
}
