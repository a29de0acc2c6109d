//! Many dot products at once, in sixteen-bit whole numbers: twice as quick as floats, and exact to
//! four digits of the vectors' lengths.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4};

use super::{Dense, length};

/// How many vectors are compared at once: their sums fill eight SIMD registers.
const BLOCK: usize = 32;
/// The length that a vector is scaled to. No product of two then overflows.
const LENGTH: f32 = 32_000.0;
/// Adding this rounds a small float to a whole number, which is then in the sum's lowest bits.
const ROUNDER: f32 = 12_582_912.0;

/// Two coordinates, which one instruction multiplies and adds.
type Pair = [i16; 2];

/// Vectors laid out so that another is compared with all of them quickly.
#[derive(Default)]
pub struct Panel {
    /// Block after block: for each pair of coordinates, that of each vector in the block.
    lanes: Vec<[Pair; BLOCK]>,
    /// What undoes each vector's scaling.
    scales: Vec<f32>,
}

impl Panel {
    pub const BLOCK: usize = BLOCK;

    /// A panel of these vectors, in this order.
    pub fn new<'a>(vectors: impl IntoIterator<Item = &'a [f32]>) -> Self {
        let mut panel = Self::default();
        for (at, vector) in vectors.into_iter().enumerate() {
            let (pairs, scale) = rounded(vector);
            let start = at / BLOCK * pairs.len();
            panel.lanes.resize(start + pairs.len(), [[0; 2]; BLOCK]);
            panel.lanes[start..].iter_mut().zip(pairs).for_each(|(it, pair)| it[at % BLOCK] = pair);
            panel.scales.push(scale);
        }
        panel
    }

    /// The dot products of each of `vectors` with each of the panel's. A block of the panel stays
    /// in the cache while it meets them all.
    pub fn products<'a>(&self, vectors: impl Iterator<Item = &'a [f32]>) -> Dense {
        self.products_from(0, vectors)
    }

    /// The same with the panel's vectors from `first` on, which is a multiple of [`Self::BLOCK`].
    pub fn products_from<'a>(
        &self,
        first: usize,
        vectors: impl Iterator<Item = &'a [f32]>,
    ) -> Dense {
        let (vectors, scales) = (Vec::from_iter(vectors.map(rounded)), &self.scales[first..]);
        let mut products = Dense::zeros(vectors.len(), scales.len());
        let depth = self.lanes.len() / self.scales.len().div_ceil(BLOCK).max(1);
        let blocks = self.lanes.chunks(depth.max(1)).skip(first / BLOCK);
        for (start, block) in (0..).step_by(BLOCK).zip(blocks) {
            for (at, (pairs, scale)) in vectors.iter().enumerate() {
                let sums = block_products(block, pairs);
                let places = products[at][start..].iter_mut().zip(&scales[start..]);
                places
                    .zip(&sums)
                    .for_each(|((place, own), &sum)| *place = sum as f32 * (scale * own));
            }
        }
        products
    }
}

fn rounded(vector: &[f32]) -> (Vec<Pair>, f32) {
    let scale = length(vector).max(1e-12) / LENGTH;
    let factor = 1.0 / scale;
    let whole = |value: f32| (value * factor + ROUNDER).to_bits() as i16;
    (vector.as_chunks::<2>().0.iter().map(|&[a, b]| [whole(a), whole(b)]).collect(), scale)
}

#[inline(never)]
fn block_products(block: &[[Pair; BLOCK]], pairs: &[Pair]) -> [i32; BLOCK] {
    let mut sums = [i32x4::ZERO; BLOCK / 4];
    for (lanes, &pair) in block.iter().zip(pairs) {
        let repeated: i16x8 = cast(i32x4::splat(cast(pair)));
        let lanes: [i16x8; BLOCK / 4] = cast(*lanes);
        for at in 0..BLOCK / 4 {
            sums[at] += lanes[at].dot(repeated);
        }
    }
    cast(sums)
}
