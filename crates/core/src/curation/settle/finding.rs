//! What settling asks of the stages that find and name themes.

use rustc_hash::FxHashMap;

use crate::base::ranking::best;
use crate::curation::draft::without;
use crate::curation::{Curator, Profile};
use crate::{
    BuildError, Builder, DocId, Hierarchy, Method, NodeId, NodeKind, Progress, Settings, TermId,
};

const KEYWORDS: usize = 8;
/// How many of a group's documents are read for its keywords.
const READ: usize = 300;

/// Each theme, parents first, with those of its documents that no theme under it has.
pub(in crate::curation) fn own_documents(hierarchy: &Hierarchy) -> Vec<(NodeId, Vec<DocId>)> {
    let children = hierarchy.children();
    let is_theme = |id: &NodeId| hierarchy.node(*id).kind == NodeKind::Theme;
    let own = |id: NodeId| {
        let finer = children[id.index()].iter().copied().filter(is_theme);
        let all = hierarchy.node(id).documents.clone();
        (id, finer.fold(all, |left, child| without(&left, &hierarchy.node(child).documents)))
    };
    hierarchy.parents_first().into_iter().filter(is_theme).map(own).collect()
}

/// Whether a document of a theme has its main place in another.
pub(in crate::curation) fn is_guest(hierarchy: &Hierarchy, theme: NodeId, document: DocId) -> bool {
    let above = |id: &NodeId| hierarchy.node(*id).parents.first().map(|link| link.parent);
    let mut lineage = std::iter::successors(Some(theme), above);
    lineage.any(|id| hierarchy.node(id).secondary.binary_search(&document).is_ok())
}

impl Curator<'_> {
    /// The themes of some documents (ascending). With `about`, one level of about that many.
    pub(super) fn themes_of(
        &self,
        documents: &[DocId],
        about: Option<usize>,
        progress: Progress,
    ) -> Result<Hierarchy, BuildError> {
        let settings = Settings { method: Method::Overview, ..self.of_whole() };
        let builder = Builder::sharing(self.builder);
        if let Some(about) = about {
            return builder.divide(documents, about, &settings, self.tables, progress);
        }
        let mut found =
            builder.build(documents, &settings, self.tables, progress)?.hierarchy.clone();
        found.retain(|_, node| node.kind == NodeKind::Theme);
        Ok(found)
    }

    /// The terms that most set some documents apart from the rest.
    pub(super) fn profile_of(&self, documents: &[DocId]) -> Profile {
        let (corpus, read) = (self.corpus(), &documents[..documents.len().min(READ)]);
        let mut counts = FxHashMap::<TermId, (f32, Option<DocId>)>::default();
        for &document in read {
            for &term in corpus.passages(document).flat_map(|passage| corpus.terms_in(passage)) {
                let (count, last) = counts.entry(term).or_default();
                *count += f32::from(u8::from(last.replace(document) != Some(document)));
            }
        }
        let scale = documents.len() as f32 / read.len().max(1) as f32;
        let scored = counts.iter().filter(|(_, it)| it.0 >= 2.0).map(|(&term, &(count, _))| {
            let precision = (count * scale / corpus.documents_with(term).len() as f32).min(1.0);
            (count * precision * (corpus.term(term).length().min(3) as f32).sqrt(), term.index())
        });
        let terms: Vec<_> =
            best(scored, KEYWORDS).iter().map(|it| corpus.term(TermId::at(it.1))).collect();
        Profile {
            keywords: terms.iter().map(|term| term.label.clone()).collect(),
            terms: terms.iter().take(2).map(|term| term.key.clone()).collect(),
            ..Profile::default()
        }
    }
}
