//! Which branches of the outline are open.

use std::collections::HashSet;

use topicary_session::engine::CategoryRow;

use super::outline::branch;

/// At first only the subthemes that were found inside a category are folded away.
#[derive(Clone, Default, PartialEq)]
pub struct Folding {
    pub is_all_folded: bool,
    /// The keys of the branches that the user has turned the other way.
    turned: HashSet<String>,
}

impl Folding {
    pub fn toggle_all(&mut self) {
        *self = Self { is_all_folded: !self.is_all_folded, turned: HashSet::new() };
    }

    pub fn set(&mut self, rows: &[CategoryRow], at: usize, is_open: bool) {
        if is_open == self.is_usually_open(rows, at) {
            self.turned.remove(&rows[at].key);
        } else {
            self.turned.insert(rows[at].key.clone());
        }
    }

    /// The position of each row in sight and, if it has rows under it, whether it is open. The way
    /// to the `chosen` one always is.
    pub fn shown(&self, rows: &[CategoryRow], chosen: usize) -> Vec<(usize, Option<bool>)> {
        let (mut shown, mut at) = (Vec::new(), 0);
        while at < rows.len() {
            let end = branch(rows, at).end;
            let is_open = self.is_usually_open(rows, at) != self.turned.contains(&rows[at].key)
                || (at + 1..end).contains(&chosen);
            shown.push((at, (end > at + 1).then_some(is_open)));
            at = if is_open { at + 1 } else { end };
        }
        shown
    }

    fn is_usually_open(&self, rows: &[CategoryRow], at: usize) -> bool {
        !self.is_all_folded && rows[branch(rows, at)][1..].iter().any(|row| !row.is_subtheme)
    }
}
