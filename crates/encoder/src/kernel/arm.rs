use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::{Kernel, Lanes};

pub fn available() -> impl Iterator<Item = Kernel> {
    let dot = is_aarch64_feature_detected!("dotprod");
    let with_dot = dot.then_some(kernel!("NEON dot product", Dot, 6 x 4, "dotprod"));
    [kernel!("NEON", Neon, 4 x 4)].into_iter().chain(with_dot)
}

struct Neon;

impl Lanes for Neon {
    const OUTPUTS: usize = 4;
    type Bytes = int8x16_t;
    type Sums = int32x4_t;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> int8x16_t {
        unsafe { vreinterpretq_s8_s32(vdupq_n_s32(four.cast::<i32>().read_unaligned())) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: int32x4_t, inputs: int8x16_t, weights: int8x16_t) -> int32x4_t {
        unsafe {
            let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
            vpadalq_s16(sums, vpaddq_s16(low, vmull_high_s8(inputs, weights)))
        }
    }
}

struct Dot;

impl Lanes for Dot {
    const OUTPUTS: usize = 4;
    type Bytes = int8x16_t;
    type Sums = int32x4_t;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> int8x16_t {
        unsafe { Neon::inputs(four) }
    }

    // Stable Rust has no intrinsic for this instruction.
    #[inline]
    #[target_feature(enable = "dotprod")]
    unsafe fn add_products(
        mut sums: int32x4_t,
        inputs: int8x16_t,
        weights: int8x16_t,
    ) -> int32x4_t {
        unsafe {
            asm!(
                "sdot {:v}.4s, {:v}.16b, {:v}.16b",
                inout(vreg) sums,
                in(vreg) inputs,
                in(vreg) weights,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        sums
    }
}
