use topicary_core::Hierarchy;
use topicary_formats::write::{Format, Options};

use crate::fixture::{hierarchy, node, vaccines, written};

fn outline(hierarchy: &Hierarchy) -> String {
    written(Format::Outline, hierarchy, &Options::default())
}

#[test]
fn a_shared_concept_is_expanded_once() {
    let expected = "vaccine (4)\n  polio vaccine (2)\n    Salk (1)\n\
                    polio (3)\n  polio vaccine (2, see above)\nOther documents (1)\n";
    assert_eq!(outline(&vaccines()), expected);
}

#[test]
fn multiplying_paths_give_a_line_a_link() {
    let layered = |at: u32| {
        let parents = if at < 2 { vec![] } else { vec![at / 2 * 2 - 2, at / 2 * 2 - 1] };
        node(&format!("c{at}"), &parents, &[0])
    };
    assert_eq!(outline(&hierarchy((0..200).map(layered).collect())).lines().count(), 2 + 198 * 2);
}

#[test]
fn a_long_chain_takes_linear_space() {
    let chained = |at: u32| node(&format!("c{at}"), at.checked_sub(1).as_slice(), &[0]);
    let text = outline(&hierarchy((0..1000).map(chained).collect()));
    assert!(text.len() < 80 * 1000);
    assert!(text.ends_with(" c999 (1, level 1000)\n"));
}

#[test]
fn a_label_cannot_steer_the_terminal() {
    let hostile = hierarchy(vec![node("a\u{1b}[2J\u{9b}b\nc\u{202e}d", &[], &[0])]);
    assert_eq!(outline(&hostile), "a [2J b c d (1)\n");
}
