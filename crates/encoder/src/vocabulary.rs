//! From a text to its tokens, and from a token to its row of numbers.

use std::borrow::Cow;
use std::collections::BTreeSet;

use kitoken::{Definition, Kitoken, Model, Processing, SpecialTokenKind};

use crate::floats::{Floats, LANES, each_lane};
use crate::rows::ROW;
use crate::tensors::{Reader, Writer, shortened};
use crate::{BadModel, MAX_TOKENS, Script, WIDTH};

/// This many four-bit numbers share a scale.
const GROUP: usize = 2 * LANES;
const GROUPS: usize = WIDTH / GROUP;
/// No more of a text is read: far more than [`MAX_TOKENS`] tokens of any prose.
const MAX_BYTES: usize = 32 * MAX_TOKENS;
/// No real token's number comes near it.
const MAX_ID: u32 = 1 << 22;

pub struct Vocabulary {
    tokenizer: Kitoken,
    is_split: bool,
    start: u32,
    end: u32,
    /// Where each token's row is, by the token's number.
    places: Vec<u32>,
    /// A group's first sixteen numbers are in the low bits, and the rest in the high bits.
    groups: Vec<[u8; LANES]>,
    scales: Vec<f32>,
}

impl Vocabulary {
    pub fn read(parts: &[&[u8]]) -> Result<Self, BadModel> {
        let (mut ids, mut groups, mut scales) = (Vec::new(), Vec::new(), Vec::new());
        let mut whole: Option<Definition> = None;
        for part in parts {
            let file = Reader::new(part)?;
            let part = Definition::from_slice(file.bytes("pieces", None)?);
            let part = part.map_err(BadModel::because)?;
            let count = ids_in(&part).count();
            ids.extend(ids_in(&part));
            groups.extend(file.bytes("rows", Some(count * WIDTH / 2))?.as_chunks().0);
            scales.extend(file.floats("scales", Some(count * GROUPS))?);
            match (whole.as_mut().map(|whole| &mut whole.model), &part.model) {
                (None, _) => whole = Some(part),
                (Some(Model::Unigram { vocab, scores }), Model::Unigram { scores: more, .. }) => {
                    vocab.extend_from_slice(part.model.vocab());
                    scores.extend(more);
                }
                _ => return Err(BadModel::because("its vocabularies do not belong together")),
            }
        }
        let whole = whole.ok_or(BadModel::because("it has no vocabulary"))?;
        let last = ids.iter().copied().max().filter(|&last| last < MAX_ID);
        let last = last.ok_or(BadModel::because("its tokens are not numbered from 0"))?;
        let mut places = vec![0; last as usize + 1];
        (0..).zip(ids).for_each(|(place, id)| places[id as usize] = place);
        let mark = |names: [&str; 2]| {
            let named = |name: &&str| whole.specials.iter().find(|it| it.bytes == name.as_bytes());
            let missing = || BadModel(format!("it has no token {}", names[0]));
            names.iter().find_map(named).map(|it| it.id).ok_or_else(missing)
        };
        Ok(Self {
            is_split: matches!(whole.model, Model::Unigram { .. }),
            start: mark(["[CLS]", "<s>"])?,
            end: mark(["[SEP]", "</s>"])?,
            tokenizer: Kitoken::from_definition(whole).map_err(BadModel::because)?,
            places,
            groups,
            scales,
        })
    }

    /// The parts for a `tokenizer.json`, whose tokens' rows are in `table`.
    pub fn write(tokenizer: &[u8], table: &[f32]) -> Result<Vec<(Script, Vec<u8>)>, BadModel> {
        let mut whole = Definition::from_tokenizers_slice(tokenizer).map_err(BadModel::because)?;
        whole.config.processing.retain(|step| matches!(step, Processing::Collapse { .. }));
        let Model::Unigram { vocab, scores } = &whole.model else {
            return Ok(vec![(Script::Latin, write_part(&whole, table)?)]);
        };
        let part = |script: Script| {
            let pieces = vocab.iter().cloned().zip(scores.iter().copied());
            let (vocab, scores) = pieces
                .filter(|(piece, _)| Script::of_piece(&String::from_utf8_lossy(piece)) == script)
                .unzip();
            let (specials, config) = match script {
                Script::Latin => (whole.specials.clone(), whole.config.clone()),
                _ => Default::default(),
            };
            let (meta, model) = (whole.meta.clone(), Model::Unigram { vocab, scores });
            Ok((script, write_part(&Definition { meta, model, specials, config }, table)?))
        };
        Script::ALL.into_iter().map(part).collect()
    }

    pub fn scripts_of(&self, texts: &mut dyn Iterator<Item = &str>) -> Vec<Script> {
        let mut scripts = BTreeSet::from([Script::Latin]);
        for text in texts.filter(|text| self.is_split && !text.is_ascii()) {
            // Normalising can change a script: the sign for micro becomes a Greek letter.
            let mut text = Cow::Borrowed(opening(text));
            self.tokenizer.config().normalize(&mut text, 0..usize::MAX);
            scripts.extend(text.chars().map(Script::of));
        }
        scripts.into_iter().collect()
    }

    pub fn tokens(&self, text: &str) -> Vec<u32> {
        // A text that spells out "[SEP]" means those letters.
        let no_marks: &[SpecialTokenKind] = &[];
        // It fails only on a piece that it is not told how to skip, and `pack` tells it.
        let pieces = self.tokenizer.encode(opening(text), no_marks).unwrap_or_default();
        let pieces = pieces.into_iter().take(MAX_TOKENS - 2);
        [self.start].into_iter().chain(pieces).chain([self.end]).collect()
    }

    pub fn row(&self, token: u32) -> [Floats; ROW] {
        let first = self.places[token as usize] as usize * GROUPS;
        std::array::from_fn(|at| {
            let (group, shift) = (first + at / 2, at % 2 * 4);
            let (bytes, scale) = (self.groups[group], self.scales[group]);
            Floats(each_lane!(lane => (f32::from(bytes[lane] >> shift & 15) - 8.0) * scale))
        })
    }
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_BYTES)]
}

/// In the order of their rows.
fn ids_in(part: &Definition) -> impl Iterator<Item = u32> {
    part.specials.iter().map(|it| it.id).chain(part.model.vocab().iter().map(|it| it.id))
}

fn write_part(part: &Definition, table: &[f32]) -> Result<Vec<u8>, BadModel> {
    let (mut rows, mut scales) = (Vec::new(), Vec::new());
    for id in ids_in(part) {
        let row = table.as_chunks::<WIDTH>().0.get(id as usize);
        let row = row.ok_or_else(|| BadModel(format!("token {id} has no row of weights")))?;
        for group in row.chunks(GROUP) {
            // The number furthest from 0 becomes -8, so that all sixteen values are of use.
            let further = |far: f32, it: &f32| if it.abs() > far.abs() { *it } else { far };
            let scale = shortened(group.iter().fold(1e-20, further) / -8.0);
            let bits = |at: usize| ((group[at] / scale + 8.5) as u8).min(15);
            rows.extend((0..LANES).map(|at| bits(at) | bits(LANES + at) << 4));
            scales.push(scale);
        }
    }
    let mut file = Writer::default();
    file.bytes("pieces", part.to_vec());
    file.bytes("rows", rows);
    file.short_floats("scales", &scales);
    Ok(file.finish())
}
