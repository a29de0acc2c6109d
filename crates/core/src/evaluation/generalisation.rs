//! Njike-Fotzo & Gallinari's generalisation index (section 4.2).

use serde::{Deserialize, Serialize};

use crate::Hierarchy;

/// How uncertain a parent is, given its child. Lower is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Generalisation {
    /// The sum over all links of -P(parent, child) ln P(parent | child).
    pub index: f64,
    /// How many links were summed: the index grows with their number.
    pub links: usize,
}

/// The index of a hierarchy built from `documents` documents.
pub fn generalisation_index(hierarchy: &Hierarchy, documents: usize) -> Generalisation {
    let mut total = Generalisation::default();
    for child in &hierarchy.nodes {
        for link in &child.parents {
            let parent = &hierarchy.node(link.parent).documents;
            let in_parent = child.documents.iter().filter(|id| parent.binary_search(id).is_ok());
            let both = in_parent.count() as f64;
            if both > 0.0 {
                let surprise = libm::log(child.documents.len() as f64 / both);
                total.index += both / documents as f64 * surprise;
            }
            total.links += 1;
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::fixtures::{assert_close, hierarchy};

    #[test]
    fn only_children_that_reach_outside_their_parent_add_to_the_index() {
        let concepts = hierarchy(&[
            (&[], &[0, 1, 2, 3, 4, 5]),
            (&[0], &[0, 1]),
            (&[0], &[2, 3, 4, 5, 6]),
            (&[2], &[6, 7]),
        ]);
        let measured = generalisation_index(&concepts, 10);
        assert_close(measured.index, -0.4 * 0.8_f64.ln() - 0.1 * 0.5_f64.ln());
        assert_eq!(measured.links, 3);
    }
}
