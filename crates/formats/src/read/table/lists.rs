//! Cells with several values.

use super::ITEM_SEPARATOR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listing {
    One,
    /// With semicolons or bars between them.
    Several,
    /// Also with commas or "and", where those are not inside a name.
    People,
}

pub(super) fn split(cell: &str, listing: Listing) -> Vec<String> {
    let separators: &[char] = match listing {
        _ if cell.ends_with(ITEM_SEPARATOR) => &[ITEM_SEPARATOR],
        Listing::People if !cell.contains([';', '|']) => return people(cell),
        Listing::People | Listing::Several => &[';', '|'],
        Listing::One => &[],
    };
    cell.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

/// "Lee A, Bo J." and "Lee, A., Bo, J." are two people each, but "van der Berg, Jan Willem" is one.
fn people(cell: &str) -> Vec<String> {
    let is_initials = |it: &str| it.len() <= 8 && !it.contains(char::is_lowercase) || it == "Jr.";
    let mut names: Vec<String> = Vec::new();
    for group in cell.split(" and ").flat_map(|group| group.split(" & ")) {
        let pieces: Vec<&str> =
            group.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
        let is_inverted = match pieces[..] {
            [family, given] => {
                !family.contains(' ')
                    || !given.contains(' ')
                    || family.starts_with(char::is_lowercase)
                        && !family.rsplit(' ').next().is_some_and(is_initials)
            }
            _ => false,
        };
        for (at, piece) in pieces.into_iter().enumerate() {
            let only_initials = piece
                .split(' ')
                .all(|word| is_initials(word) && (word.len() <= 2 || word.contains('.')));
            match names.last_mut() {
                Some(name) if at > 0 && (is_inverted || only_initials) => {
                    name.extend([", ", piece])
                }
                _ => names.push(piece.to_owned()),
            }
        }
    }
    // In "Lee A, Bo J." the full stop ends the list.
    if let [first, .., last] = &mut names[..]
        && !first.ends_with('.')
        && last.ends_with('.')
    {
        last.pop();
    }
    names
}
