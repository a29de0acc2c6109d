//! Dense vectors. Every loop has a fixed width and order, so it vectorises and rounds the same
//! way on every platform.

/// How many coordinates a [`Point`] has.
pub const DIMENSIONS: usize = 64;

/// A place in the space of meanings.
pub type Point = [f32; DIMENSIONS];

/// Floats that are summed side by side: four SIMD registers.
const LANES: usize = 16;

/// The dot product. `N` is a multiple of 16.
#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let four: [f32; 4] =
        std::array::from_fn(|at| (sums[at] + sums[at + 4]) + (sums[at + 8] + sums[at + 12]));
    (four[0] + four[2]) + (four[1] + four[3])
}

/// Adds `scale` times `vector` to `sum`.
#[inline]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, vector: &[f32; N]) {
    for at in 0..N {
        sum[at] += scale * vector[at];
    }
}

/// Scales to length 1. Zero stays zero.
#[inline]
pub fn normalise<const N: usize>(mut vector: [f32; N]) -> [f32; N] {
    let length = dot(&vector, &vector).sqrt();
    let scale = if length > 1e-12 { 1.0 / length } else { 0.0 };
    vector.iter_mut().for_each(|coordinate| *coordinate *= scale);
    vector
}

/// Vectors laid out so that another is compared with all of them quickly.
pub struct Panel<const N: usize = DIMENSIONS> {
    blocks: Vec<[[f32; LANES]; N]>,
    len: usize,
}

impl<const N: usize> Panel<N> {
    /// A panel of these vectors, in this order.
    pub fn new<'a>(vectors: impl IntoIterator<Item = &'a [f32; N]>) -> Self {
        let mut panel = Self { blocks: Vec::new(), len: 0 };
        for vector in vectors {
            let (block, lane) = (panel.len / LANES, panel.len % LANES);
            panel.blocks.resize(block + 1, [[0.0; LANES]; N]);
            for (lanes, &coordinate) in panel.blocks[block].iter_mut().zip(vector) {
                lanes[lane] = coordinate;
            }
            panel.len += 1;
        }
        panel
    }

    /// Replaces `products` with the dot product of `vector` and each of the panel's vectors.
    pub fn dots(&self, vector: &[f32; N], products: &mut Vec<f32>) {
        products.clear();
        let (pairs, odd) = self.blocks.as_chunks::<2>();
        for [first, second] in pairs {
            let mut sums = [[0.0; LANES]; 2];
            for at in 0..N {
                add_scaled(&mut sums[0], vector[at], &first[at]);
                add_scaled(&mut sums[1], vector[at], &second[at]);
            }
            products.extend_from_slice(sums.as_flattened());
        }
        for block in odd {
            let mut sums = [0.0; LANES];
            for at in 0..N {
                add_scaled(&mut sums, vector[at], &block[at]);
            }
            products.extend_from_slice(&sums);
        }
        products.truncate(self.len);
    }
}

/// The greatest of every sixteenth value, from each of the first sixteen on.
#[inline]
pub fn peaks(values: &[f32]) -> [f32; LANES] {
    let mut peaks = [f32::NEG_INFINITY; LANES];
    let mut raise = |values: &[f32]| {
        for (peak, &value) in peaks.iter_mut().zip(values) {
            *peak = if value > *peak { value } else { *peak };
        }
    };
    let (blocks, rest) = values.as_chunks::<LANES>();
    blocks.iter().for_each(|block| raise(block));
    raise(rest);
    peaks
}

/// The position of the first greatest value.
pub fn greatest(values: &[f32]) -> usize {
    let higher = |most: f32, peak: f32| if peak > most { peak } else { most };
    let most = peaks(values).into_iter().fold(f32::NEG_INFINITY, higher);
    values.iter().position(|&value| value == most).unwrap_or(0)
}
