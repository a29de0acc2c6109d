//! All that themes are found from.

use std::sync::Arc;

use crate::base::lists::Lists;
use crate::meaning::{Meanings, Model};
use crate::naming::{NameEvidence, Names, Pool};
use crate::neighbourhoods::Neighbourhoods;
use crate::texts::Texts;
use crate::vectors::{Dense, Vectors, add_scaled};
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

impl Ground {
    /// For each group of places: its mean, and the share of it that uses each of the pool's names.
    pub fn describe(&self, pool: &Pool, groups: &[Vec<u32>]) -> (Dense, Dense) {
        let share = |group: usize| 1.0 / groups[group].len() as f32;
        let means = Dense::filled(groups.len(), self.vectors.width(), |group, mean| {
            let points = groups[group].iter().map(|&place| &self.vectors.sample[place as usize]);
            points.for_each(|point| add_scaled(mean, share(group), point));
        });
        let usage = Dense::filled(groups.len(), pool.names.len(), |group, usage| {
            let used = pool.used(&groups[group]);
            used.iter().flatten().for_each(|&name| usage[name as usize] += share(group));
        });
        (means, usage)
    }

    /// The evidence for a label as the name of the texts at `places`, if it is a possible name.
    pub fn evidence(&self, label: &str, places: Vec<u32>) -> Option<NameEvidence> {
        let all = 0..self.names.names.len() as u32;
        let name = all
            .clone()
            .find(|&it| self.names.names[it as usize].label.eq_ignore_ascii_case(label))?;
        let pool = Pool::of(
            &self.names,
            all.filter(|&it| it == name || self.names.broader(it).contains(&name)).collect(),
        );
        let (means, usage) = self.describe(&pool, &[places]);
        Some(
            pool.evidence(&self.vectors, &means[0], &usage[0])
                [pool.names.binary_search(&name).ok()?],
        )
    }
}
