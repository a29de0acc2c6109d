//! A LaTeX document as the prose that it prints, without formulas, citations and references.

use super::{
    Reading,
    bibliography::latex_to_plain,
    lines::unix_lines,
    prose::Prose,
    words::{includes, one_line},
};

const HEADINGS: &str = "part chapter section subsection subsubsection paragraph frametitle";
/// Commands whose arguments print no prose.
const SILENT: &str = "label ref eqref pageref autoref cref Cref includegraphics input include url \
    bibliography bibliographystyle addbibresource usepackage documentclass newcommand renewcommand \
    newtheorem vspace hspace setlength setcounter pagestyle thispagestyle author affiliation address \
    institute email date thanks index color nocite graphicspath";
/// Commands whose first argument only says how to print the second.
const STYLED: &str = "href textcolor colorbox";
const UNPRINTED_ENVIRONMENTS: &str = "equation align alignat eqnarray gather multline displaymath \
    math verbatim lstlisting minted tikzpicture algorithmic thebibliography comment tabular tabularx";

pub(super) fn read(source: &str, reading: &mut Reading) -> Prose {
    let source = without_comments(&unix_lines(source));
    let mut prose = Prose::default();
    let mut body = &*source;
    if let Some((preamble, rest)) = source.split_once("\\begin{document}") {
        let title =
            preamble.match_indices("\\title").find_map(|(at, _)| argument(&preamble[at + 6..]));
        prose.document.title = title.map(|it| line_of(it.0)).unwrap_or_default();
        body = rest.split_once("\\end{document}").map_or(rest, |it| it.0);
        if body.len() == rest.len() {
            reading.lose_end();
        }
    }
    add_body(body, &mut prose);
    prose
}

fn without_comments(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    for line in source.split_inclusive('\n') {
        let comment = line.match_indices('%').find(|(at, _)| !line[..*at].ends_with('\\'));
        kept.push_str(comment.map_or(line, |(at, _)| &line[..at]));
    }
    kept
}

fn add_body(mut rest: &str, prose: &mut Prose) {
    let mut waiting = String::new();
    let flush = |waiting: &mut String, prose: &mut Prose| {
        for paragraph in std::mem::take(waiting).split("\n\n") {
            let plain = latex_to_plain(paragraph).replace(" .", ".").replace(" ,", ",");
            prose.block(&plain, false);
        }
    };
    while let Some(at) = rest.find(['\\', '$']) {
        waiting.push_str(&rest[..at]);
        rest = &rest[at..];
        let name = &rest[1..];
        let name = &name[..name.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(name.len())];
        let name = if rest.starts_with('\\') { name } else { "" };
        let after = &rest[1 + name.len()..];
        let past = |end: &str| rest[2..].split_once(end).map_or("", |it| it.1);
        rest = match (name, (!name.is_empty()).then(|| argument(after)).flatten()) {
            _ if rest.starts_with("$$") => past("$$"),
            _ if rest.starts_with("\\[") => past("\\]"),
            ("begin", Some((kind, after)))
                if includes(UNPRINTED_ENVIRONMENTS, kind.trim_end_matches('*')) =>
            {
                after.split_once(&format!("\\end{{{kind}}}")).map_or("", |it| it.1)
            }
            ("begin" | "end" | "item" | "caption" | "par", _) => {
                waiting.push_str("\n\n");
                let after = if matches!(name, "begin" | "end") {
                    argument(after).map_or(after, |it| it.1)
                } else {
                    after
                };
                past_options(after)
            }
            ("title", Some((title, after))) => {
                prose.document.title = line_of(title);
                after
            }
            (_, Some((heading, after))) if includes(HEADINGS, name) => {
                flush(&mut waiting, prose);
                prose.block(&line_of(heading), true);
                after
            }
            (_, Some((_, after))) if includes(STYLED, name) => after,
            (_, Some((_, mut after))) if includes(SILENT, name) || name.contains("cite") => {
                while let Some((_, further)) =
                    argument(after).filter(|_| after.starts_with(['{', '[']))
                {
                    after = further;
                }
                after
            }
            _ => {
                let length = if name.is_empty() && rest.starts_with('\\') {
                    rest.ceil_char_boundary(2)
                } else {
                    1 + name.len()
                };
                waiting.extend([if name == "footnote" { " " } else { "" }, &rest[..length]]);
                &rest[length..]
            }
        };
    }
    waiting.push_str(rest);
    flush(&mut waiting, prose);
}

fn line_of(latex: &str) -> String {
    let own = ["\\thanks", "\\label", "\\footnote"].iter().filter_map(|it| latex.find(it)).min();
    one_line(&latex_to_plain(&latex[..own.unwrap_or(latex.len())]))
}

/// No heading, key or option is longer, so that a brace that never closes costs little.
const LONGEST_ARGUMENT: usize = 1000;

/// Past a star and options in square brackets.
fn past_options(text: &str) -> &str {
    let mut rest = text.strip_prefix('*').unwrap_or(text);
    while rest.starts_with('[')
        && let Some(end) = rest.bytes().take(LONGEST_ARGUMENT).position(|byte| byte == b']')
    {
        rest = &rest[end + 1..];
    }
    rest
}

/// What is in the braces that follow a command, and what follows them.
fn argument(text: &str) -> Option<(&str, &str)> {
    let inside = past_options(text).strip_prefix('{')?;
    let mut depth = 1;
    let end = inside.bytes().take(LONGEST_ARGUMENT).position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}
