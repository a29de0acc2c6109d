//! All that themes are found from.

use std::sync::Arc;

use crate::base::lists::Lists;
use crate::meaning::{Meanings, Model};
use crate::naming::Names;
use crate::neighbourhoods::Neighbourhoods;
use crate::texts::Texts;
use crate::vectors::Vectors;
use crate::{BuildError, Corpus, DocId, Memo, PassageId, Progress, Settings, Stage, Tables};

/// Some texts with their vectors, neighbourhoods and possible names.
pub(crate) struct Ground {
    pub texts: Arc<Texts>,
    pub vectors: Arc<Vectors>,
    pub neighbourhoods: Neighbourhoods,
    pub names: Names,
}

/// The documents, and whose vectors are used. All else is fixed with the corpus.
pub(crate) type Basis = (Vec<DocId>, Option<Model>);

/// Remembers the latest ground, and each stage on the way to it, since a browser starts again
/// whenever it has been asked for vectors.
#[derive(Default)]
pub(crate) struct Grounds {
    texts: Memo<Vec<DocId>, Texts>,
    vectors: Memo<Basis, Vectors>,
    ground: Memo<Basis, Ground>,
}

impl Grounds {
    /// The ground of the texts that `divide` makes of `scope`.
    pub fn get(
        &self,
        corpus: &Corpus,
        scope: &[DocId],
        divide: impl FnOnce() -> Lists<PassageId>,
        (settings, tables): (&Settings, &Tables),
        progress: Progress,
    ) -> Result<Arc<Ground>, BuildError> {
        let texts = self.texts.get(&scope.to_vec(), || Texts::new(corpus, divide()));
        let meanings = tables
            .meanings(settings)
            .filter(|it| texts.are_english || it.model() != Model::English);
        let basis = (scope.to_vec(), meanings.map(Meanings::model));
        self.ground.try_get(&basis, || {
            let vectors = self
                .vectors
                .try_get(&basis, || Vectors::new(corpus, &texts, meanings, progress))?;
            progress(Stage::Grouping, 0.0);
            let lexicon = tables.lexicon()?;
            let names =
                Names::find(corpus, &texts, &vectors, settings, (lexicon, meanings), progress)?;
            progress(Stage::Grouping, 0.5);
            let neighbourhoods = Neighbourhoods::find(&vectors.sample);
            Ok(Ground { texts, vectors, neighbourhoods, names })
        })
    }
}
