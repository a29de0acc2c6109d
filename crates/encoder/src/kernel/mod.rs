//! The arithmetic, compiled once for each instruction set. Every variant gives the same bits:
//! products are whole numbers, and floats are added in one order and never fused.
#![allow(unsafe_code)]

/// A [`Kernel`] whose products come from `$lanes`, in tiles of `$rows` by `$vectors`.
/// Whoever makes one must know that the processor has the `$features`.
///
/// Its functions are inline so that only a crate which uses them compiles them. In wasm, one function's
/// features spread to all that is compiled with it, and relaxed SIMD must stay out of the plain module.
macro_rules! kernel {
    ($name:literal, $lanes:ty, $rows:literal x $vectors:literal $(, $features:literal)?) => {{
        use $crate::floats::Floats;
        use $crate::matrix::Matrix;
        use $crate::rows::{Norm, Rounded};

        #[inline]
        $(#[target_feature(enable = $features)])?
        fn multiply(matrix: &Matrix, first: usize, inputs: &Rounded, outputs: &mut [Floats]) {
            // SAFETY: this function runs only where the features of `$lanes` are.
            unsafe {
                $crate::kernel::product::strip::<$lanes, $rows, $vectors>(
                    matrix, first, inputs, outputs,
                )
            }
        }
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn round(rows: &[Floats], depth: usize, rounded: &mut Rounded) {
            $crate::rows::round(rows, depth, rounded)
        }
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn add_and_normalise(rows: &mut [Floats], changes: &[Floats], norm: &Norm) {
            $crate::rows::add_and_normalise(rows, changes, norm)
        }
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn activate(rows: &mut [Floats]) {
            $crate::rows::activate(rows)
        }
        #[inline]
        $(#[target_feature(enable = $features)])?
        fn attend(offers: &[Floats], weights: &mut [Floats], mixed: &mut [Floats]) {
            $crate::attention::attend(offers, weights, mixed)
        }
        $crate::Kernel { name: $name, multiply, round, add_and_normalise, activate, attend }
    }};
}

#[cfg_attr(target_arch = "aarch64", path = "arm.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32", target_arch = "x86_64"))]
mod processor;
mod product;

use self::product::{Lanes, STRIP};
use crate::floats::Floats;
use crate::matrix::{Matrix, STEP};
use crate::rows::{Norm, Rounded};

/// The encoder's arithmetic for one instruction set.
#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    multiply: unsafe fn(&Matrix, usize, &Rounded, &mut [Floats]),
    round: unsafe fn(&[Floats], usize, &mut Rounded),
    add_and_normalise: unsafe fn(&mut [Floats], &[Floats], &Norm),
    activate: unsafe fn(&mut [Floats]),
    attend: unsafe fn(&[Floats], &mut [Floats], &mut [Floats]),
}

// SAFETY, for every call of a field: a kernel is made only where its instructions can run.
impl Kernel {
    /// Those that this processor can run, from the slowest to the fastest.
    pub fn available() -> Vec<Self> {
        let plain = [kernel!("plain", Plain, 2 x 4)].into_iter();
        #[cfg(any(target_arch = "aarch64", target_arch = "wasm32", target_arch = "x86_64"))]
        let plain = plain.chain(processor::available());
        plain.collect()
    }

    /// The fastest that this processor can run.
    pub fn fastest() -> Self {
        Self::available().pop().expect("the plain kernel runs anywhere")
    }

    /// Its instruction set.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Writes the product of `matrix` and each row of `inputs` at the start of `outputs`.
    pub(crate) fn apply(
        &self,
        matrix: &Matrix,
        inputs: &[Floats],
        rounded: &mut Rounded,
        outputs: &mut [Floats],
    ) {
        self.round(inputs, matrix.depth, rounded);
        // A browser swaps in its optimised code only between calls, so each strip is one.
        for first in (0..matrix.outputs()).step_by(STRIP) {
            unsafe { (self.multiply)(matrix, first, rounded, outputs) }
        }
    }

    pub(crate) fn round(&self, rows: &[Floats], depth: usize, rounded: &mut Rounded) {
        unsafe { (self.round)(rows, depth, rounded) }
    }

    pub(crate) fn add_and_normalise(&self, rows: &mut [Floats], changes: &[Floats], norm: &Norm) {
        unsafe { (self.add_and_normalise)(rows, changes, norm) }
    }

    pub(crate) fn activate(&self, rows: &mut [Floats]) {
        unsafe { (self.activate)(rows) }
    }

    pub(crate) fn attend(&self, offers: &[Floats], weights: &mut [Floats], mixed: &mut [Floats]) {
        unsafe { (self.attend)(offers, weights, mixed) }
    }
}

/// One output at a time, with no vector instructions.
struct Plain;

impl Lanes for Plain {
    const OUTPUTS: usize = 1;
    type Bytes = [i8; STEP];
    type Sums = i32;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> [i8; STEP] {
        unsafe { four.cast::<[i8; STEP]>().read() }
    }

    #[inline(always)]
    unsafe fn add_products(sums: i32, inputs: [i8; STEP], weights: [i8; STEP]) -> i32 {
        sums + (0..STEP).map(|at| i32::from(inputs[at]) * i32::from(weights[at])).sum::<i32>()
    }
}
