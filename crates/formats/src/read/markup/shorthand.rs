//! The light markup of helpdesks, forums and chats: wiki macros, BBCode, mentions, and Markdown's
//! links and code blocks. Only forms that prose never has by chance are touched.

use crate::read::words::includes;

/// No mention, link or picture is longer.
const LONGEST: usize = 600;
/// Wiki macros and BBCode whose text stays.
const STYLES: &str = "color quote panel b i u s url size font list code center spoiler";

/// How many bytes a construct takes, and the text that it shows.
type Found<'a> = Option<(usize, &'a str)>;

/// None if the text has none.
pub(super) fn strip(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let mut starts: Vec<usize> = memchr::memchr3_iter(b'<', b'[', b'{', bytes).collect();
    starts.extend(memchr::memchr_iter(0x1B, bytes));
    for at in memchr::memchr3_iter(b'!', b'\n', b'_', bytes) {
        match bytes[at..] {
            [b'\n', b'h', b'1'..=b'6', ..] | [b'\n', b'`', ..] => starts.push(at + 1),
            [b'_', b'x', b'0', ..] => starts.push(at),
            [b'!', next, ..] if next == b'[' || next.is_ascii_alphanumeric() => starts.push(at),
            _ => {}
        }
    }
    starts.sort_unstable();
    let (mut plain, mut copied) = (String::new(), 0);
    for at in [0].into_iter().chain(starts) {
        if at >= copied
            && let Some((length, shown)) = construct(&text[..at], &text[at..])
        {
            plain.extend([&text[copied..at], shown]);
            copied = at + length;
        }
    }
    (copied > 0).then(|| plain + &text[copied..])
}

fn construct<'a>(before: &str, rest: &'a str) -> Found<'a> {
    let near = &rest[..rest.floor_char_boundary(LONGEST)];
    match near.as_bytes() {
        [b'h', b'1'..=b'6', b'.', b' ', ..] => Some((4, "")),
        [b'`', b'`', b'`', ..] => Some((rest[3..].find("```")? + 6, "\n\n")),
        [b'{', b'a'..=b'z', ..] => wiki_macro(rest, enclosed(near, '}')?),
        [b'<', b'@' | b'#' | b'!' | b':' | b'h' | b'm', ..] => chat_reference(enclosed(near, '>')?),
        [b'<', b'p', ..] if near.starts_with("<pre><code") => {
            Some((rest.find("</pre>").map_or(rest.len(), |at| at + "</pre>".len()), "\n\n"))
        }
        [b'!', b'[', ..] => Some((markdown_link(&near[1..])?.0 + 1, "")),
        [b'!', ..] if !before.ends_with(char::is_alphanumeric) => picture(enclosed(near, '!')?),
        [b'[', ..] => markdown_link(near).or_else(|| bracketed(before, near)),
        // A terminal's colours.
        [0x1B, b'[', ..] => Some((near[..near.floor_char_boundary(20)].find('m')? + 1, "")),
        // Excel's own escape for a carriage return.
        [b'_', ..] => near.starts_with("_x000D_").then_some((7, "")),
        [b'0'..=b'9', ..] => comment_stamp(near),
        _ => None,
    }
}

/// What stands on one line between the text's first character and `closer`.
fn enclosed(text: &str, closer: char) -> Option<&str> {
    let (inside, _) = text[1..].split_once(closer)?;
    (!inside.contains('\n')).then_some(inside)
}

/// `{color:red}`, or all of `{code:java}…{code}`.
fn wiki_macro<'a>(rest: &'a str, inside: &str) -> Found<'a> {
    let (name, length) = (inside.split(':').next()?, inside.len() + 2);
    match name {
        "code" | "noformat" => {
            let opener = &rest[..=name.len()];
            let end = rest[length..].find(opener).map(|at| length + at + opener.len() + 1);
            Some((end.filter(|&end| rest.is_char_boundary(end)).unwrap_or(length), "\n\n"))
        }
        "quote" | "panel" | "info" | "warning" => Some((length, "\n\n")),
        "color" => Some((length, "")),
        _ => None,
    }
}

/// `<@U024BE7LH>`, `<!here>`, `<:smile:4821>`, `<#C024BE7LR|general>` or `<https://example.org|the log>`.
fn chat_reference(inside: &str) -> Found<'_> {
    let (target, label) = inside.split_once('|').unwrap_or((inside, ""));
    let is_id = |id: &str| {
        id.len() > 3 && id.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
    };
    let is_reference = target.starts_with(['@', '#', ':'])
        && target.rsplit(['@', '#', ':', '!', '&']).next().is_some_and(is_id)
        || includes("!here !channel !everyone", target)
        || target.starts_with("!subteam^")
        || is_address(target) && !label.is_empty();
    is_reference.then_some((inside.len() + 2, label))
}

fn is_address(text: &str) -> bool {
    ["http://", "https://", "mailto:"].iter().any(|start| text.starts_with(start))
}

/// `!shot.png!` or `!shot 2.png|width=200!`.
fn picture(inside: &str) -> Found<'_> {
    let (_, ending) = inside.split('|').next()?.rsplit_once('.')?;
    includes("png jpg jpeg gif svg bmp webp", &ending.to_lowercase())
        .then_some((inside.len() + 2, ""))
}

/// `[the log](https://example.org)`.
fn markdown_link(near: &str) -> Found<'_> {
    let label = enclosed(near, ']').filter(|label| !label.contains('['))?;
    let after = Some(&near[label.len() + 2..]).filter(|after| after.starts_with('('))?;
    let target = enclosed(after, ')').filter(|it| is_address(it) || it.starts_with('/'))?;
    Some((label.len() + target.len() + 4, label))
}

/// `[~ann]`, `[^log.txt]`, `[the log|https://example.org]`, or BBCode's `[b]` and `[/b]`.
fn bracketed<'a>(before: &str, near: &'a str) -> Found<'a> {
    let inside = enclosed(near, ']')?;
    let length = inside.len() + 2;
    if inside == "img" {
        return Some((near.find("[/img]")? + "[/img]".len(), ""));
    }
    let mut parts = inside.split('|');
    if let Some((label, _)) = parts.next().zip(parts.next().filter(|it| is_address(it))) {
        return Some((length, if is_address(label) { "" } else { label }));
    }
    let name = inside.split('=').next()?.trim_start_matches('/');
    let is_style = name.len() <= 7
        && includes(STYLES, &name.to_ascii_lowercase())
        // `a[i]` is an index, and "[b]" may number an item.
        && (inside.starts_with('/')
            || !before.ends_with(char::is_alphanumeric)
                && (name.len() > 1 || near.contains(&format!("[/{name}]"))));
    let is_mention = inside.strip_prefix('~').is_some_and(|it| it.starts_with(char::is_alphabetic));
    let is_file = inside.starts_with('^') && inside.contains('.');
    (is_style || (is_mention || is_file) && !inside.contains(' ')).then_some((length, ""))
}

/// `13/Mar/24 10:00 AM;5b10a28;` before a comment.
fn comment_stamp(near: &str) -> Found<'_> {
    let (time, rest) = near.split_once(';')?;
    let (author, _) = rest.split_once(';')?;
    let is_stamp = time.len() <= 22
        && time.contains(':')
        && !author.contains(char::is_whitespace)
        && crate::read::dates::parse(time, None).is_some();
    is_stamp.then_some((time.len() + author.len() + 2, ""))
}
