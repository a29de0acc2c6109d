//! What a build found, kept so that the next engine with the same documents need not find it again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};
use topicary_core::{Built, DocId, Hierarchy, Method, Settings, TermId};

use super::Engine;

/// Its ids are positions, so it holds only for the same documents, settings and release.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    release: String,
    documents: u64,
    settings: Settings,
    hierarchy: Hierarchy,
    /// For each node, what a hierarchy's own JSON leaves out.
    unwritten: Vec<(Vec<TermId>, Vec<TermId>, Vec<DocId>)>,
}

#[derive(Default)]
pub(super) struct Snapshots {
    /// It waits for the documents to be analysed.
    offered: Option<Snapshot>,
    /// What the caller has a snapshot of already.
    taken: Weak<Built>,
}

impl Engine {
    /// The themes of the whole collection with no edits, unless they have been given before.
    /// `release` must change with anything that could change a hierarchy.
    pub fn take_snapshot(&mut self, release: &str) -> Option<Vec<u8>> {
        let (settings, built) = self.builder().ok()?.latest()?;
        let is_slow_to_find = settings.method != Method::Terms;
        let is_new = !self.snapshots.taken.ptr_eq(&Arc::downgrade(&built));
        if !(is_slow_to_find && is_new) {
            return None;
        }
        self.snapshots.taken = Arc::downgrade(&built);
        let (hierarchy, documents) = (built.hierarchy.clone(), self.digest_of_documents());
        let unwritten = hierarchy
            .nodes
            .iter()
            .map(|it| (it.terms.clone(), it.unlisted.clone(), it.secondary.clone()));
        let (release, unwritten) = (release.into(), unwritten.collect());
        serde_json::to_vec(&Snapshot { release, documents, settings, hierarchy, unwritten }).ok()
    }

    /// Takes what [`Self::take_snapshot`] gave, before the first build. One that does not fit is ignored.
    pub fn offer_snapshot(&mut self, bytes: &[u8], release: &str) {
        let snapshot = serde_json::from_slice::<Snapshot>(bytes).ok();
        self.snapshots.offered = snapshot.filter(|it| it.release == release);
    }

    /// Hands the offer to a new builder. That uses it only for a build with the very same settings.
    pub(super) fn use_snapshot(&mut self) {
        let Some(mut snapshot) = self.snapshots.offered.take() else { return };
        let Some((analysed, builder)) = &self.analysed else { return };
        if analysed.analyses_like(&snapshot.settings)
            && snapshot.documents == self.digest_of_documents()
        {
            for (node, unwritten) in snapshot.hierarchy.nodes.iter_mut().zip(snapshot.unwritten) {
                (node.terms, node.unlisted, node.secondary) = unwritten;
            }
            let built = builder.remember(snapshot.settings, snapshot.hierarchy);
            self.snapshots.taken = Arc::downgrade(&built);
        }
    }

    fn digest_of_documents(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.documents.iter().for_each(|it| (&it.id, &it.title, &it.text).hash(&mut hasher));
        hasher.finish()
    }
}
