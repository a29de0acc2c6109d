//! What the weights that judge names are fitted to.

use crate::levels::Grounds;
use crate::naming::NameEvidence;
use crate::nesting::Units;
use crate::{BuildError, Corpus, DocId, Settings, Tables};

/// The evidence for each label as the name of its documents (ascending). None for a label that
/// Overview would not consider.
pub fn name_evidence(
    corpus: &Corpus,
    settings: &Settings,
    tables: &Tables,
    named: &[(String, Vec<DocId>)],
) -> Result<Vec<Option<NameEvidence>>, BuildError> {
    let scope = corpus.document_ids();
    let divide = || Units::choose(corpus, &scope).texts();
    let ground =
        Grounds::default().get(corpus, &scope, divide, (settings, tables), &mut |_, _| {})?;
    let owners: Vec<_> =
        ground.texts.sample().iter().map(|&it| ground.texts.document(corpus, it)).collect();
    let evidence = |(label, documents): &(String, Vec<DocId>)| {
        let is_own = |(_, owner): &(u32, &Option<DocId>)| {
            owner.is_some_and(|it| documents.binary_search(&it).is_ok())
        };
        let places: Vec<u32> = (0..).zip(&owners).filter(is_own).map(|(place, _)| place).collect();
        (!places.is_empty()).then(|| ground.evidence(label, places))?
    };
    Ok(named.iter().map(evidence).collect())
}
