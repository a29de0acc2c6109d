//! The LaTeX in a BibTeX value, as the text that it prints.
//!
//! Accented and Greek letters are looked up by their HTML names: `\"o` is `&ouml;`.

use crate::read::{markup::entity, words::one_line};

pub fn to_plain(latex: &str) -> String {
    let latex = latex.replace("---", "—").replace("--", "–").replace("``", "“").replace("''", "”");
    let mut plain = String::with_capacity(latex.len());
    let mut rest = latex.as_str();
    let mut in_formula = false;
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => rest = command(rest, &mut plain),
            '{' | '}' => {}
            '~' => plain.push(' '),
            '$' if in_formula || opens_formula(rest) => in_formula = !in_formula,
            '_' | '^' if in_formula => {}
            _ => plain.push(character),
        }
    }
    plain.split("\n\n").map(one_line).collect::<Vec<_>>().join("\n\n")
}

/// A bare dollar sign is often a price: "$5 and $10".
fn opens_formula(rest: &str) -> bool {
    let near = &rest[..rest.floor_char_boundary(200)];
    near.split_once('$').is_some_and(|(inside, after)| {
        !inside.ends_with([' ', '\\']) && !after.starts_with(|c: char| c.is_ascii_digit())
            || inside.starts_with(['\\', '<', '>'])
    })
}

/// Prints the command at the start of `text`, and returns what follows it.
fn command<'a>(text: &'a str, plain: &mut String) -> &'a str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    let (name, rest) =
        text.split_at(if letters == 0 { text.ceil_char_boundary(1) } else { letters });
    if let Some(accent) = accent(name) {
        if let Some(after) = rest.strip_prefix("{}") {
            plain.push_str(if matches!(name, "~" | "^") { name } else { "" });
            return after;
        }
        let rest = rest.trim_start_matches([' ', '{', '\\']);
        let (letter, after) = rest.split_at(rest.ceil_char_boundary(1));
        plain.push_str(&entity(&format!("{letter}{accent}")).unwrap_or_else(|| letter.to_owned()));
        return after;
    }
    let symbol = match name {
        "\\" | "," | ";" | "quad" | "par" => " ",
        "-" | "/" | "!" | "(" | ")" => "",
        _ if letters == 0 => name,
        "textendash" => "–",
        "textemdash" => "—",
        "textquotesingle" | "textquoteright" => "’",
        "textasciitilde" => "~",
        "textless" => "<",
        "textgreater" => ">",
        "textdegree" | "circ" => "°",
        "copyright" | "textcopyright" => "©",
        "ldots" | "dots" => "…",
        "LaTeX" | "TeX" | "log" => name,
        "it" | "bf" | "em" | "sc" | "rm" | "tt" | "sl" | "sf" => "",
        _ => {
            let letter = special_letter(name);
            let bare = name.strip_prefix("text").unwrap_or(name);
            // A command with an argument, such as \emph{x}, prints only the argument.
            let is_style = rest.starts_with('{') && !rest.starts_with("{}");
            plain.extend(letter.or((!is_style).then_some(bare)).and_then(entity));
            return rest.strip_prefix(' ').filter(|_| letter.is_some()).unwrap_or(rest);
        }
    };
    plain.push_str(symbol);
    rest
}

fn accent(command: &str) -> Option<&'static str> {
    Some(match command {
        "'" => "acute",
        "`" => "grave",
        "\"" => "uml",
        "^" => "circ",
        "~" => "tilde",
        "=" => "macr",
        "." => "dot",
        "c" => "cedil",
        "v" => "caron",
        "u" => "breve",
        "H" => "dblac",
        "k" => "ogon",
        "r" => "ring",
        _ => return None,
    })
}

fn special_letter(command: &str) -> Option<&'static str> {
    Some(match command {
        "ss" => "szlig",
        "o" => "oslash",
        "O" => "Oslash",
        "aa" => "aring",
        "AA" => "Aring",
        "ae" => "aelig",
        "AE" => "AElig",
        "oe" => "oelig",
        "OE" => "OElig",
        "l" => "lstrok",
        "L" => "Lstrok",
        "i" => "imath",
        _ => return None,
    })
}
