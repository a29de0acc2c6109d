//! Change over time, and differences between groups and between batches.

use topicary_core::NodeKind;
use topicary_core::curation::OFFERED;
use topicary_formats::report::Block;

use super::{Subject, chart, joined};
use crate::browser::{
    Change, Comparison, Concept, Fields, Group, Groups, Parts, Question, SOURCE_FIELD, Trends,
    standard_errors,
};
use crate::figures::{self, by_group, theme_lines};
use crate::wording::percent;

const FIELDS: usize = 3;
/// Groups smaller than this make shares that mean nothing.
const SMALLEST_GROUP: u32 = 5;
/// A difference is reported from this many standard errors. Chance gives that to one pair of shares
/// in 2,000, and a chart has about a hundred pairs.
const SIGNIFICANT: f32 = 3.5;

#[derive(Default)]
pub(super) struct Comparisons {
    /// What is beyond chance, for the summary.
    pub findings: Vec<String>,
    pub blocks: Vec<Block>,
}

pub(super) fn all(subject: &Subject, whole: &Parts) -> Comparisons {
    let mut all = Comparisons::default();
    all.add_time(subject, whole);
    let fields = Fields.answer(subject.browser).names;
    let own = fields.iter().map(String::as_str).filter(|field| *field != SOURCE_FIELD);
    all.add_groups("Between groups", subject, whole, own);
    all.add_groups("Between batches", subject, whole, [SOURCE_FIELD].into_iter());
    all
}

impl Comparisons {
    fn state(&mut self, finding: Option<String>, otherwise: String) {
        self.findings.extend(finding.clone());
        self.blocks.push(Block::Paragraph(String::new(), finding.unwrap_or(otherwise)));
    }

    fn add_time(&mut self, subject: &Subject, whole: &Parts) {
        let browser = subject.browser;
        let timeline = Trends(subject.selection.clone()).answer(browser);
        if timeline.turn == 0 {
            return;
        }
        let counts = |part: &Concept| {
            (part.clone(), Trends(subject.selection.of(part)).answer(browser).counts)
        };
        let parts = whole.parts.iter().filter(|part| part.kind != NodeKind::Remainder);
        let rows: Vec<_> = parts.map(counts).collect();
        // The report's own subject comes first, then its parts, and then what is below them.
        let named = |grows: bool, below: &[Change]| {
            let own = whole.concept.iter().map(|concept| (concept, &timeline.counts));
            let main = own.chain(rows.iter().map(|(part, counts)| (part, counts)));
            let changed =
                main.filter(|it| timeline.growth(it.1).is_some_and(|by| (by > 0.0) == grows));
            let below = below.iter().map(|change| &change.entry.concept).filter(|it| {
                !whole.parts.contains(it) && (it.kind != NodeKind::Term || !whole.are_themes)
            });
            joined(changed.map(|it| it.0).chain(below).take(5).map(|it| it.label.clone()))
        };
        let clauses =
            [("grew", named(true, &timeline.growing)), ("fell", named(false, &timeline.fading))];
        let clauses = clauses.iter().filter(|(_, names)| !names.is_empty());
        let clauses: Vec<_> = clauses.map(|(verb, names)| format!("{verb} for {names}")).collect();
        let lead = "From the earlier documents to the later,";
        self.blocks.push(Block::Section("Change over time".into()));
        self.state(
            (!clauses.is_empty()).then(|| format!("{lead} the share {}.", clauses.join(". It "))),
            format!("{lead} no main share changed by more than chance."),
        );
        self.blocks.extend(chart(&figures::over_time(&timeline, whole.concept.as_ref())[0]));
        let lines =
            theme_lines("Shares over time", &timeline, rows.into_iter()).map(|mut lines| {
                lines.note += " Each line has a scale of its own.";
                lines
            });
        self.blocks.extend(lines.as_ref().and_then(chart));
    }

    fn add_groups<'a>(
        &mut self,
        heading: &str,
        subject: &Subject,
        whole: &Parts,
        fields: impl Iterator<Item = &'a str>,
    ) {
        let compared = fields.filter_map(|field| Some((field, compared(subject, whole, field)?)));
        for (at, (field, comparison)) in compared.take(FIELDS).enumerate() {
            self.blocks.extend((at == 0).then(|| Block::Section(heading.into())));
            let lead = match field {
                SOURCE_FIELD => "Between the files,".into(),
                _ => format!("By {field},"),
            };
            self.state(
                widest_gap(&comparison, whole.concept.as_ref())
                    .map(|gap| format!("{lead} the widest difference is in {gap}.")),
                format!("{lead} no share differs by more than chance."),
            );
            self.blocks.extend(chart(&by_group(&comparison, field, whole.concept.as_ref())));
        }
    }
}

/// None unless the field's groups hold half the documents, and two are large enough to compare.
fn compared(subject: &Subject, whole: &Parts, field: &str) -> Option<Comparison> {
    let asked = Groups { field: field.into(), selection: subject.selection.clone() };
    let mut comparison = asked.answer(subject.browser);
    let rank = |concept: &Concept| whole.parts.iter().position(|part| part.key == concept.key);
    comparison.rows.retain(|(concept, _)| rank(concept).is_some());
    comparison.more_rows = whole.more;
    comparison.rows.sort_by_key(|(concept, _)| rank(concept));
    let sizes = || comparison.groups.iter().map(|group| group.size);
    let divides = sizes().filter(|&size| size >= SMALLEST_GROUP).count() > 1;
    let has_rows = whole.concept.is_some() || !comparison.rows.is_empty();
    (divides && has_rows && 2 * sizes().sum::<u32>() >= whole.size).then_some(comparison)
}

/// The concept and the two groups between which a share differs most, of those that differ clearly.
fn widest_gap(
    Comparison { groups, rows, .. }: &Comparison,
    selected: Option<&Concept>,
) -> Option<String> {
    let share = |(count, group): (u32, &Group)| i64::from(count) * 1000 / i64::from(group.size);
    let mut gaps = Vec::new();
    let own = selected.map(|it| (it.clone(), groups.iter().map(|group| group.selected).collect()));
    // Of equal gaps, the last counts.
    for (concept, counts) in rows.iter().chain(&own) {
        if concept.kind == NodeKind::Remainder || concept.key == OFFERED {
            continue;
        }
        let large = || counts.iter().copied().zip(groups).filter(|it| it.1.size >= SMALLEST_GROUP);
        for (most, least) in large().flat_map(|most| large().map(move |least| (most, least))) {
            if standard_errors((least.0, most.0), (least.1.size, most.1.size)) >= SIGNIFICANT {
                gaps.push((share(most) - share(least), concept, [most, least]));
            }
        }
    }
    let (_, concept, ends) = gaps.into_iter().max_by_key(|(gap, ..)| *gap)?;
    let [most, least] =
        ends.map(|(count, group)| format!("{} in {}", percent(count, group.size), group.value));
    Some(format!("{}: {most}, against {least}", concept.label))
}
