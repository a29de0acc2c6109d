//! Named lists of numbers, in the safetensors format.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::BadModel;

pub struct Reader<'a>(SafeTensors<'a>);

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Result<Self, BadModel> {
        SafeTensors::deserialize(file).map(Self).map_err(BadModel::because)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }

    pub fn bytes(&self, name: &str, count: Option<usize>) -> Result<&'a [u8], BadModel> {
        Ok(self.tensor(name, count, &[Dtype::U8])?.data())
    }

    pub fn floats(&self, name: &str, count: Option<usize>) -> Result<Vec<f32>, BadModel> {
        let tensor = self.tensor(name, count, &[Dtype::F32, Dtype::BF16])?;
        Ok(if tensor.dtype() == Dtype::F32 {
            tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
        } else {
            let widen = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
            tensor.data().as_chunks().0.iter().map(widen).collect()
        })
    }

    fn tensor(
        &self,
        name: &str,
        count: Option<usize>,
        types: &[Dtype],
    ) -> Result<TensorView<'a>, BadModel> {
        let tensor = self.0.tensor(name).map_err(BadModel::because)?;
        let found: usize = tensor.shape().iter().product();
        match count {
            _ if !types.contains(&tensor.dtype()) => {
                Err(BadModel(format!("{name} holds {}, not {}", tensor.dtype(), types[0])))
            }
            Some(count) if count != found => {
                Err(BadModel(format!("{name} has {found} numbers, not {count}")))
            }
            _ => Ok(tensor),
        }
    }
}

#[derive(Default)]
pub struct Writer(Vec<(String, Dtype, Vec<u8>)>);

impl Writer {
    pub fn bytes(&mut self, name: &str, values: Vec<u8>) {
        self.0.push((name.into(), Dtype::U8, values));
    }

    pub fn floats(&mut self, name: &str, values: &[f32]) {
        let bytes = values.iter().flat_map(|value| value.to_le_bytes());
        self.0.push((name.into(), Dtype::F32, bytes.collect()));
    }

    /// Writes the values as [`shortened`] gives them, in two bytes each.
    pub fn short_floats(&mut self, name: &str, values: &[f32]) {
        let high = |value: &f32| ((shortened(*value).to_bits() >> 16) as u16).to_le_bytes();
        self.0.push((name.into(), Dtype::BF16, values.iter().flat_map(high).collect()));
    }

    pub fn finish(self) -> Vec<u8> {
        let views = self.0.iter().map(|(name, dtype, bytes)| {
            let shape = vec![bytes.len() * 8 / dtype.bitsize()];
            (name, TensorView::new(*dtype, shape, bytes).expect("the shape is that of the bytes"))
        });
        safetensors::serialize(views, None).expect("the header is small")
    }
}

/// The nearest float whose low sixteen bits are zero.
pub fn shortened(value: f32) -> f32 {
    f32::from_bits(value.to_bits().wrapping_add(0x8000) & 0xffff_0000)
}
