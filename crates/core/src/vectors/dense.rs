//! Dense vectors. Every loop has a fixed order, so it vectorises and rounds the same way on every
//! platform.

/// Floats that are summed side by side: four SIMD registers.
const LANES: usize = 16;

/// Vectors of one width, one after another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dense {
    width: usize,
    len: usize,
    values: Vec<f32>,
}

impl Dense {
    pub fn zeros(len: usize, width: usize) -> Self {
        Self { width, len, values: vec![0.0; len * width] }
    }

    /// Vectors that start as zero and are each filled by `fill`, on any thread.
    pub fn filled(
        len: usize,
        width: usize,
        fill: impl Fn(usize, &mut [f32]) + Send + Sync,
    ) -> Self {
        let mut dense = Self::zeros(len, width);
        dense.update(fill);
        dense
    }

    /// Changes each vector, on any thread.
    pub fn update(&mut self, change: impl Fn(usize, &mut [f32]) + Send + Sync) {
        const SHARD: usize = 64;
        let width = self.width;
        crate::parallel::update(&mut self.values, SHARD * width.max(1), |first, values| {
            (first / width..)
                .zip(values.chunks_exact_mut(width))
                .for_each(|(at, row)| change(at, row));
        });
    }

    pub fn of<'a>(width: usize, vectors: impl IntoIterator<Item = &'a [f32]>) -> Self {
        let mut dense = Self::zeros(0, width);
        for vector in vectors {
            dense.values.extend_from_slice(vector);
            dense.len += 1;
        }
        dense
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[f32]> + Clone {
        (0..self.len).map(|at| &self[at])
    }

    /// All the numbers, as one vector.
    pub fn flat(&self) -> &[f32] {
        &self.values
    }

    pub fn flat_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    pub fn mean(&self) -> Vec<f32> {
        let mut mean = vec![0.0; self.width];
        self.iter().for_each(|vector| add_scaled(&mut mean, 1.0 / self.len as f32, vector));
        mean
    }

    /// Only these coordinates of each vector.
    pub fn columns(&self, columns: &[usize]) -> Self {
        Self::filled(self.len, columns.len(), |at, row| {
            row.iter_mut().zip(columns).for_each(|(value, &column)| *value = self[at][column]);
        })
    }

    pub fn transposed(&self) -> Self {
        Self::filled(self.width, self.len, |column, row| {
            row.iter_mut().zip(self.iter()).for_each(|(value, vector)| *value = vector[column]);
        })
    }

    /// Scales each vector to length 1.
    pub fn normalised(mut self) -> Self {
        (0..self.len).for_each(|at| normalise(&mut self[at]));
        self
    }
}

impl std::ops::Index<usize> for Dense {
    type Output = [f32];

    #[inline]
    fn index(&self, at: usize) -> &[f32] {
        &self.values[at * self.width..][..self.width]
    }
}

impl std::ops::IndexMut<usize> for Dense {
    #[inline]
    fn index_mut(&mut self, at: usize) -> &mut [f32] {
        &mut self.values[at * self.width..][..self.width]
    }
}

/// The dot product. The width is a multiple of 16.
#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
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

#[inline]
pub fn length(vector: &[f32]) -> f32 {
    dot(vector, vector).sqrt()
}

/// Adds `scale` times `vector` to `sum`.
#[inline]
pub fn add_scaled(sum: &mut [f32], scale: f32, vector: &[f32]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += scale * value);
}

/// Scales to length 1. Zero stays zero.
#[inline]
pub fn normalise(vector: &mut [f32]) {
    resize(vector, 1.0);
}

/// Scales to a length. Zero stays zero.
#[inline]
pub fn resize(vector: &mut [f32], wanted: f32) {
    let length = length(vector);
    let scale = if length > 1e-6 { wanted / length } else { 0.0 };
    vector.iter_mut().for_each(|coordinate| *coordinate *= scale);
}

/// The greatest of every sixteenth value, from each of the first sixteen on.
#[inline]
fn peaks(values: &[f32]) -> [f32; LANES] {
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
