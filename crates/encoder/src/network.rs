//! The layers of a BERT, and one pass of several texts through them.

use crate::attention::OFFER;
use crate::floats::{Floats, LANES};
use crate::matrix::Matrix;
use crate::rows::{Norm, ROW, Rounded};
use crate::tensors::Reader;
use crate::vocabulary::Vocabulary;
use crate::{BadModel, Kernel, MAX_TOKENS, Vector, WIDTH};

/// The width between a layer's two feed-forward matrices.
pub const INNER: usize = 4 * WIDTH;

pub struct Network {
    positions: Vec<Floats>,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    offer: Matrix,
    mix: Matrix,
    mix_norm: Norm,
    widen: Matrix,
    narrow: Matrix,
    narrow_norm: Norm,
}

/// Room that one pass leaves to the next.
#[derive(Default)]
pub struct Scratch {
    state: Vec<Floats>,
    change: Vec<Floats>,
    wide: Vec<Floats>,
    weights: Vec<Floats>,
    rounded: Rounded,
}

impl Network {
    pub fn read(file: &[u8]) -> Result<Self, BadModel> {
        let file = Reader::new(file)?;
        let norm = |name: &str| {
            let part = |part| file.floats(&format!("{name}.{part}"), Some(WIDTH));
            Ok(Norm { gains: Floats::all(&part("weight")?), biases: Floats::all(&part("bias")?) })
        };
        let layer = |at: usize| {
            let matrix =
                |name, depth, outputs| Matrix::read(&file, &format!("{at}.{name}"), depth, outputs);
            Ok(Layer {
                offer: matrix("offer", WIDTH, 3 * WIDTH)?,
                mix: matrix("mix", WIDTH, WIDTH)?,
                mix_norm: norm(&format!("{at}.mix_norm"))?,
                widen: matrix("widen", WIDTH, INNER)?,
                narrow: matrix("narrow", INNER, WIDTH)?,
                narrow_norm: norm(&format!("{at}.narrow_norm"))?,
            })
        };
        let present = (0..).take_while(|at| file.has(&format!("{at}.offer.weight")));
        Ok(Self {
            positions: Floats::all(&file.floats("positions", Some(MAX_TOKENS * WIDTH))?),
            norm: norm("norm")?,
            layers: present.map(layer).collect::<Result<_, _>>()?,
        })
    }

    /// The texts lie end to end with no padding: only attention needs to know where each stops.
    pub fn run(
        &self,
        texts: &[Vec<u32>],
        vocabulary: &Vocabulary,
        kernel: &Kernel,
        scratch: &mut Scratch,
    ) -> Vec<Vector> {
        let Scratch { state, change, wide, weights, rounded } = scratch;
        state.clear();
        change.clear();
        for text in texts {
            state.extend(text.iter().flat_map(|&token| vocabulary.row(token)));
            change.extend(&self.positions[..text.len() * ROW]);
        }
        let tokens = state.len() / ROW;
        wide.resize(tokens * INNER / LANES, Floats::ZERO);
        weights.resize(MAX_TOKENS, Floats::ZERO);
        let spans = || {
            let lengths = texts.iter().map(Vec::len);
            lengths.scan(0, |end, length| Some((std::mem::replace(end, *end + length), *end)))
        };

        kernel.add_and_normalise(state, change, &self.norm);
        for layer in &self.layers {
            kernel.apply(&layer.offer, state, rounded, wide);
            for (start, end) in spans() {
                let offers = &wide[start * OFFER..end * OFFER];
                kernel.attend(offers, weights, &mut change[start * ROW..end * ROW]);
            }
            kernel.apply(&layer.mix, change, rounded, wide);
            kernel.add_and_normalise(state, wide, &layer.mix_norm);
            kernel.apply(&layer.widen, state, rounded, wide);
            kernel.activate(wide);
            kernel.apply(&layer.narrow, wide, rounded, change);
            kernel.add_and_normalise(state, change, &layer.narrow_norm);
        }

        let mut mean = |(start, end): (usize, usize)| {
            let mut sum = [Floats::ZERO; ROW];
            for row in state[start * ROW..end * ROW].chunks(ROW) {
                sum.iter_mut().zip(row).for_each(|(sum, values)| *sum = *sum + *values);
            }
            kernel.round(&sum, WIDTH, rounded);
            std::array::from_fn(|at| rounded.values.as_flattened()[at])
        };
        spans().map(&mut mean).collect()
    }
}
