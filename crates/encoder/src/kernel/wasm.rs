use std::arch::wasm32::*;

use super::{Kernel, Lanes};

pub fn available() -> impl Iterator<Item = Kernel> {
    [kernel!("SIMD", Simd, 2 x 4, "simd128")].into_iter()
}

impl Kernel {
    /// Twice as fast as [`Self::fastest`], but a browser without relaxed SIMD refuses the whole of
    /// a module that calls this.
    #[inline]
    pub fn relaxed() -> Self {
        kernel!("relaxed SIMD", Relaxed, 2 x 4, "simd128,relaxed-simd")
    }
}

/// Plain SIMD multiplies sixteen bits at least. So bytes are widened, and an output has two sums.
struct Simd;

impl Lanes for Simd {
    const OUTPUTS: usize = 2;
    type Bytes = v128;
    type Sums = v128;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> v128 {
        i16x8_extend_low_i8x16(unsafe { v128_load32_splat(four.cast()) })
    }

    #[inline(always)]
    unsafe fn weights(first: *const u8) -> v128 {
        unsafe { i16x8_load_extend_u8x8(first) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: v128, inputs: v128, weights: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(inputs, weights))
    }

    #[inline(always)]
    unsafe fn store(sums: v128, to: *mut i32) {
        let first = i32x4_shuffle::<0, 2, 0, 2>(sums, sums);
        let second = i32x4_shuffle::<1, 3, 1, 3>(sums, sums);
        unsafe { v128_store64_lane::<0>(i32x4_add(first, second), to.cast()) }
    }
}

struct Relaxed;

impl Lanes for Relaxed {
    const OUTPUTS: usize = 4;
    type Bytes = v128;
    type Sums = v128;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> v128 {
        unsafe { v128_load32_splat(four.cast()) }
    }

    /// Exact, since no weight has its highest bit set.
    #[inline(always)]
    unsafe fn add_products(sums: v128, inputs: v128, weights: v128) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(inputs, weights, sums)
    }
}
