//! The themes of a hierarchy, and fresh ones for some documents.

use crate::curation::Curator;
use crate::curation::sets::without;
use crate::{BuildError, Builder, DocId, Hierarchy, Method, NodeId, NodeKind, Progress, Settings};

/// Fewer documents than this are not split.
const FEWEST_SPLIT: usize = 6;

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

    /// About so many themes within the category called `label`, which has these documents (ascending).
    pub(super) fn parts_of(
        &self,
        label: &str,
        documents: &[DocId],
        about: Option<usize>,
        progress: Progress,
    ) -> Result<Hierarchy, BuildError> {
        if documents.len() < FEWEST_SPLIT {
            return Ok(Hierarchy::default());
        }
        let about = about.unwrap_or(usual_parts(documents.len()));
        let nodes = self.namer(documents.into(), progress)?.split(about, label);
        Ok(Hierarchy { nodes, ..Hierarchy::default() })
    }
}

/// Into how many parts so many documents are divided, if nobody has said.
pub(super) fn usual_parts(documents: usize) -> usize {
    (documents.isqrt() / 2).clamp(2, 12)
}
