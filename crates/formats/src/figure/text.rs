//! Fits text without a font, by widths that are on the wide side for any sans-serif face.

use topicary_core::graph::layout::letter_width;

/// About how wide a text is at a font size.
pub fn text_width(text: &str, size: i32) -> i32 {
    text.chars().map(letter_width).sum::<i32>() * size / 13
}

/// The text, or as much of it as fits with an ellipsis.
pub fn cut(text: &str, size: i32, width: i32) -> String {
    if text_width(text, size) <= width {
        return text.into();
    }
    match text[..fitting(text, size, width - size)].trim_end() {
        "" => String::new(),
        start => format!("{start}…"),
    }
}

/// The text in at most `lines` lines, broken at spaces where it has them.
pub fn wrap(text: &str, size: i32, width: i32, lines: usize) -> Vec<String> {
    let (mut wrapped, mut rest) = (Vec::new(), text.trim());
    while wrapped.len() + 1 < lines && text_width(rest, size) > width {
        let end = fitting(rest, size, width);
        let space = if rest[end..].starts_with(' ') { Some(end) } else { rest[..end].rfind(' ') };
        let Some(end) = space.or((!rest.is_ascii() && end > 0).then_some(end)) else { break };
        wrapped.push(rest[..end].into());
        rest = rest[end..].trim_start();
    }
    wrapped.extend((!rest.is_empty()).then(|| cut(rest, size, width)));
    wrapped
}

/// How many bytes fit.
fn fitting(text: &str, size: i32, width: i32) -> usize {
    let mut used = 0;
    let overflows = |&(_, letter): &(usize, char)| {
        used += letter_width(letter);
        used * size / 13 > width
    };
    text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_broken_at_spaces_and_cut_on_its_last_line() {
        assert_eq!(wrap("card not working", 13, 70, 3), ["card not", "working"]);
        assert_eq!(wrap("card not working at all", 13, 70, 2), ["card not", "working…"]);
        assert_eq!(wrap("神经网络模型", 13, 45, 2), ["神经网", "络模型"]);
        assert_eq!(wrap("word", 13, 0, 2), [""]);
    }
}
