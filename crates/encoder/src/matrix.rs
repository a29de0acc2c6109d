//! A layer's weights, in the order that the kernels read them.

use crate::BadModel;
use crate::floats::{Floats, LANES};
use crate::tensors::{Reader, Writer};

/// How many inputs one instruction multiplies and adds for each output.
pub const STEP: usize = 4;
/// Weights are stored plus this, from 1 to 127. On that range every instruction set's dot product is
/// exact, whether it takes them as signed or not.
pub const OFFSET: i32 = 64;

/// The weights of [`STEP`] inputs, for each of sixteen outputs.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Block([u8; STEP * LANES]);

pub struct Matrix {
    /// All the blocks of the first sixteen outputs, then those of the next.
    pub blocks: Vec<Block>,
    /// How many inputs it takes.
    pub depth: usize,
    pub scales: Vec<Floats>,
    pub biases: Vec<Floats>,
}

impl Matrix {
    pub fn read(file: &Reader, name: &str, depth: usize, outputs: usize) -> Result<Self, BadModel> {
        let bytes = file.bytes(&format!("{name}.weight"), Some(depth * outputs))?;
        let floats = |part| file.floats(&format!("{name}.{part}"), Some(outputs));
        Ok(Self {
            blocks: bytes.as_chunks().0.iter().copied().map(Block).collect(),
            depth,
            scales: Floats::all(&floats("scale")?),
            biases: Floats::all(&floats("bias")?),
        })
    }

    /// Rounds `weights`, which has a row for each output, to seven bits with a scale for each row.
    pub fn write(file: &mut Writer, name: &str, weights: &[f32], biases: &[f32]) {
        let depth = weights.len() / biases.len();
        let mut bytes = vec![0; weights.len()];
        let mut scales = Vec::new();
        for (output, row) in weights.chunks(depth).enumerate() {
            let scale = row.iter().fold(1e-20, |largest, it| it.abs().max(largest)) / 63.0;
            let start = output / LANES * LANES * depth + output % LANES * STEP;
            for (input, weight) in row.iter().enumerate() {
                let stored = (weight / scale).round() as i32 + OFFSET;
                bytes[start + input / STEP * STEP * LANES + input % STEP] = stored as u8;
            }
            scales.push(scale);
        }
        file.bytes(&format!("{name}.weight"), bytes);
        file.floats(&format!("{name}.scale"), &scales);
        file.floats(&format!("{name}.bias"), biases);
    }

    pub fn outputs(&self) -> usize {
        self.scales.len() * LANES
    }
}
