//! A PDF's title. The one that it declares is often a file name, so the first page must confirm it.

use encoding_rs::WINDOWS_1252;

use super::line::{Line, Page};
use crate::read::words::{letters, one_line};

pub(super) fn find(declared: Option<&[u8]>, first_page: &Page, body_size: f64) -> String {
    let declared = one_line(&WINDOWS_1252.decode(declared.unwrap_or_default()).0);
    let shown: String = first_page.lines.iter().map(|line| letters(&line.text)).collect();
    if declared.len() > 8 && shown.contains(&letters(&declared)) {
        return declared;
    }
    let is_candidate = |line: &&Line| {
        line.turns == 0 && line.y < 0.6 * first_page.height && letters(&line.text).len() > 3
    };
    let candidates = || first_page.lines.iter().filter(is_candidate);
    let largest = candidates().map(|line| line.size).fold(0.0, f64::max);
    let is_largest = |line: &&Line| line.size > 0.95 * largest;
    let lines = candidates().skip_while(|line| !is_largest(line)).take_while(is_largest);
    let title = lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
    let is_file_name =
        !declared.contains(' ') || declared.contains(".doc") || declared.starts_with("Microsoft ");
    if largest > 1.15 * body_size && title.len() < 300 {
        title.trim_end_matches(['*', '∗', '†', ' ']).to_owned()
    } else if is_file_name {
        String::new()
    } else {
        declared
    }
}
