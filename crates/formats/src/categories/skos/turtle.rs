//! The statements of a Turtle or N-Triples file. Those inside brackets are passed over.

use rustc_hash::FxHashMap;

use super::{TYPE, Triple};

enum Token {
    /// An address, a number or a keyword.
    Name(String),
    Literal {
        text: String,
        language: String,
    },
    Mark(char),
}

struct Scanner<'a> {
    rest: &'a str,
    prefixes: FxHashMap<&'a str, &'a str>,
}

pub(super) fn triples(text: &str) -> Result<Vec<Triple>, String> {
    let mut scanner = Scanner { rest: text, prefixes: FxHashMap::default() };
    let (mut triples, mut names, mut depth) = (Vec::new(), Vec::<String>::new(), 0usize);
    loop {
        let before = scanner.rest.trim_start();
        let broken = || {
            let line = text[..text.len() - before.len()].matches('\n').count() + 1;
            format!("Its Turtle is broken at line {line}.")
        };
        let (object, language) = match scanner.next().ok_or_else(broken)? {
            None => return Ok(triples),
            Some(Token::Mark('[' | '(')) => {
                depth += 1;
                continue;
            }
            Some(Token::Mark(']' | ')')) => {
                depth = depth.checked_sub(1).ok_or_else(broken)?;
                Default::default()
            }
            Some(Token::Mark(mark)) => {
                names.truncate(match (mark, depth) {
                    ('.', 0) => 0,
                    (';', 0) => 1,
                    _ => 2,
                });
                continue;
            }
            Some(Token::Name(name)) => (name, String::new()),
            Some(Token::Literal { text, language }) => (text, language),
        };
        match &names[..] {
            _ if depth > 0 => {}
            [subject, predicate] => {
                triples.push(Triple {
                    subject: subject.clone(),
                    predicate: predicate.clone(),
                    object,
                    language,
                });
            }
            _ => names.push(object),
        }
    }
}

impl<'a> Scanner<'a> {
    /// None if the text is broken, and then none again at its end.
    fn next(&mut self) -> Option<Option<Token>> {
        loop {
            self.rest = self.rest.trim_start();
            let Some(first) = self.rest.chars().next() else { return Some(None) };
            let token = match first {
                '#' => {
                    self.rest = self.rest.trim_start_matches(|letter| letter != '\n');
                    continue;
                }
                '.' | ';' | ',' | '[' | ']' | '(' | ')' => {
                    self.rest = &self.rest[1..];
                    Token::Mark(first)
                }
                '<' => Token::Name(self.address()?.into()),
                '"' | '\'' => self.literal(first)?,
                _ => match self.word().trim_start_matches('@') {
                    word if word.eq_ignore_ascii_case("prefix") => {
                        let prefix = self.word().trim_end_matches(':');
                        let address = self.address()?;
                        self.prefixes.insert(prefix, address);
                        continue;
                    }
                    word if word.eq_ignore_ascii_case("base") => {
                        self.address()?;
                        continue;
                    }
                    "" => return None,
                    "a" => Token::Name(TYPE.into()),
                    word => Token::Name(self.expanded(word)),
                },
            };
            return Some(Some(token));
        }
    }

    fn expanded(&self, word: &str) -> String {
        let known = word
            .split_once(':')
            .and_then(|(prefix, local)| Some((self.prefixes.get(prefix)?, local)));
        known.map_or(word.into(), |(address, local)| format!("{address}{local}"))
    }

    fn address(&mut self) -> Option<&'a str> {
        let address;
        (address, self.rest) = self.rest.trim_start().strip_prefix('<')?.split_once('>')?;
        Some(address)
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let end = rest
            .find(|it: char| it.is_whitespace() || ";,[]()<\"'#".contains(it))
            .unwrap_or(rest.len());
        let word = rest[..end].trim_end_matches('.');
        self.rest = &rest[word.len()..];
        word
    }

    fn literal(&mut self, quote: char) -> Option<Token> {
        let long = quote.to_string().repeat(3);
        let end = if self.rest.starts_with(&long) { &long[..] } else { &long[..1] };
        let (mut letters, mut text) = (self.rest[end.len()..].chars(), String::new());
        while !letters.as_str().starts_with(end) {
            text.push(match letters.next()? {
                '\\' => unescaped(&mut letters)?,
                letter => letter,
            });
        }
        self.rest = &letters.as_str()[end.len()..];
        let language = if self.rest.starts_with('@') { &self.word()[1..] } else { "" };
        if let Some(kind) = self.rest.strip_prefix("^^") {
            self.rest = kind;
            self.address().unwrap_or_else(|| self.word());
        }
        Some(Token::Literal { text, language: language.to_lowercase() })
    }
}

fn unescaped(letters: &mut std::str::Chars) -> Option<char> {
    let digits = match letters.next()? {
        'u' => 4,
        'U' => 8,
        'n' | 'r' | 'f' => return Some('\n'),
        't' | 'b' => return Some(' '),
        letter => return Some(letter),
    };
    char::from_u32(u32::from_str_radix(&letters.take(digits).collect::<String>(), 16).ok()?)
}
