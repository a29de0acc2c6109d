//! Change over time, and differences between groups and between batches.

use topicary_core::NodeKind;
use topicary_formats::report::Block;

use super::{Subject, chart, joined};
use crate::browser::{
    Change, Comparison, Concept, Fields, Group, Groups, Parts, Question, SOURCE_FIELD, Trends,
};
use crate::figures::{self, by_group, theme_lines};
use crate::wording::percent;

const FIELDS: usize = 3;
/// Groups smaller than this make shares that mean nothing.
const SMALLEST_GROUP: u32 = 5;

pub(super) fn over_time(subject: &Subject, whole: &Parts) -> Vec<Block> {
    let browser = subject.browser;
    let timeline = Trends(subject.selection.clone()).answer(browser);
    if timeline.turn == 0 {
        return Vec::new();
    }
    let mut blocks = vec![Block::Section("Change over time".into())];
    let named = |changes: &[Change]| {
        let concepts = changes.iter().map(|change| &change.entry.concept);
        let described = concepts.filter(|it| it.kind != NodeKind::Term || !whole.are_themes);
        joined(described.take(5).map(|it| it.label.clone()))
    };
    let clauses = [("grew", named(&timeline.growing)), ("fell", named(&timeline.fading))];
    let clauses = clauses.iter().filter(|(_, names)| !names.is_empty());
    let clauses: Vec<_> = clauses.map(|(verb, names)| format!("{verb} for {names}")).collect();
    let words = match clauses.is_empty() {
        true => {
            "No main share changed by more than chance from the earlier documents to the later."
                .into()
        }
        false => format!(
            "From the earlier documents to the later, the share {}. These changes are beyond chance.",
            clauses.join(", and ")
        ),
    };
    blocks.push(Block::Paragraph(String::new(), words));
    blocks.extend(chart(&figures::over_time(&timeline, whole.concept.as_ref())[0]));
    let counts =
        |part: &Concept| (part.clone(), Trends(subject.narrowed(part)).answer(browser).counts);
    let rows = whole.parts.iter().filter(|part| part.kind != NodeKind::Remainder).map(counts);
    let lines = theme_lines("Each one's share over time", &timeline, rows).map(|mut lines| {
        lines.note += " Each line has a scale of its own.";
        lines
    });
    blocks.extend(lines.as_ref().and_then(chart));
    blocks
}

pub(super) fn between_groups(subject: &Subject, whole: &Parts) -> Vec<Block> {
    let compared = |field: &str| {
        let asked = Groups { field: field.into(), selection: subject.selection.clone() };
        let mut comparison = asked.answer(subject.browser);
        let rank = |concept: &Concept| whole.parts.iter().position(|part| part.key == concept.key);
        comparison.rows.retain(|(concept, _)| rank(concept).is_some());
        comparison.rows.sort_by_key(|(concept, _)| rank(concept));
        let held: u32 = comparison.groups.iter().map(|group| group.size).sum();
        let divides = comparison.groups.get(1).is_some_and(|second| second.size >= SMALLEST_GROUP);
        let chart = chart(&by_group(&comparison, field, whole.concept.as_ref()));
        let chart = chart.filter(|_| divides && 2 * held >= whole.size)?;
        Some(Vec::from_iter(widest_gap(&comparison).into_iter().chain([chart])))
    };
    let fields = Fields.answer(subject.browser).names;
    let own = fields.iter().filter(|field| *field != SOURCE_FIELD);
    let groups: Vec<_> = own.filter_map(|field| compared(field)).take(FIELDS).flatten().collect();
    let sections = [
        ("Between groups", groups),
        ("Between batches", compared(SOURCE_FIELD).unwrap_or_default()),
    ];
    let filled = sections.into_iter().filter(|(_, blocks)| !blocks.is_empty());
    filled
        .flat_map(|(heading, blocks)| [Block::Section(heading.into())].into_iter().chain(blocks))
        .collect()
}

/// A sentence on the concept whose share differs most between two groups.
fn widest_gap(Comparison { groups, rows, .. }: &Comparison) -> Option<Block> {
    let named = rows.iter().filter(|(concept, _)| concept.kind != NodeKind::Remainder);
    let gaps = named.filter_map(|(concept, counts)| {
        let large = || counts.iter().zip(groups).filter(|(_, group)| group.size >= SMALLEST_GROUP);
        let share =
            |(count, group): &(&u32, &Group)| u64::from(**count) * 1000 / u64::from(group.size);
        let (most, least) = (large().max_by_key(share)?, large().min_by_key(share)?);
        Some((share(&most) - share(&least), concept, [most, least]))
    });
    let (_, concept, ends) = gaps.filter(|(gap, ..)| *gap > 0).max_by_key(|(gap, ..)| *gap)?;
    let [most, least] =
        ends.map(|(&count, group)| format!("{} in {}", percent(count, group.size), group.value));
    let words = format!("The widest difference is in {}: {most}, against {least}.", concept.label);
    Some(Block::Paragraph(String::new(), words))
}
