use serde::{Deserialize, Serialize};

use super::space::Vector;
use crate::meaning::{Model, WIDTH};

/// The average of a category's documents. It holds no text, only words that several of them share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Likeness {
    /// Their most telling words, best first.
    pub words: Vec<String>,
    /// A model's id, a colon, and two hex digits for each number of their mean vector.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub meaning: String,
}

impl Likeness {
    pub(super) fn spell(model: Model, sum: &Vector) -> String {
        let peak = sum.iter().fold(1e-9, |peak: f32, it| peak.max(it.abs()));
        let digits = sum.iter().map(|it| format!("{:02x}", (it / peak * 127.0).round() as i8));
        format!("{}:{}", model.id(), digits.collect::<String>())
    }

    /// None unless this model made it.
    pub(super) fn vector(&self, model: Model) -> Option<Vector> {
        let digits = self.meaning.strip_prefix(model.id())?.strip_prefix(':')?;
        let mut vector = [0.0; WIDTH];
        for (at, number) in vector.iter_mut().enumerate() {
            let byte = u8::from_str_radix(digits.get(2 * at..2 * at + 2)?, 16).ok()?;
            *number = f32::from(byte.cast_signed());
        }
        let length = vector.iter().map(|it| it * it).sum::<f32>().sqrt().max(1.0);
        Some(vector.map(|it| it / length))
    }
}
