use std::arch::x86_64::*;

use super::{Kernel, Lanes};
use crate::matrix::Block;

pub fn available() -> impl Iterator<Item = Kernel> {
    let avx2 = is_x86_feature_detected!("avx2");
    let vnni = avx2 && is_x86_feature_detected!("avxvnni");
    let wide = is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512bw");
    [
        avx2.then_some(kernel!("AVX2", Avx2, 4 x 2, "avx2")),
        vnni.then_some(kernel!("AVX-VNNI", Vnni, 6 x 2, "avx2,avxvnni")),
        wide.then_some(kernel!("AVX-512 VNNI", WideVnni, 6 x 4, "avx512bw,avx512vnni")),
    ]
    .into_iter()
    .flatten()
}

struct Avx2;

impl Lanes for Avx2 {
    const OUTPUTS: usize = 8;
    type Bytes = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> __m256i {
        unsafe { _mm256_set1_epi32(four.cast::<i32>().read_unaligned()) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
        unsafe {
            // With seven-bit weights, a pair of products cannot saturate sixteen bits.
            let pairs = _mm256_maddubs_epi16(weights, inputs);
            _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
        }
    }
}

struct Vnni;

impl Lanes for Vnni {
    const OUTPUTS: usize = 8;
    type Bytes = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> __m256i {
        unsafe { Avx2::inputs(four) }
    }

    #[inline(always)]
    unsafe fn add_products(sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
        unsafe { _mm256_dpbusd_avx_epi32(sums, weights, inputs) }
    }
}

struct WideVnni;

impl Lanes for WideVnni {
    const OUTPUTS: usize = 16;
    type Bytes = __m512i;
    type Sums = __m512i;

    #[inline(always)]
    unsafe fn inputs(four: *const i8) -> __m512i {
        unsafe { _mm512_set1_epi32(four.cast::<i32>().read_unaligned()) }
    }

    #[inline(always)]
    fn prefetch(blocks: &[Block]) {
        for block in blocks {
            unsafe { _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(block).cast()) }
        }
    }

    #[inline(always)]
    unsafe fn add_products(sums: __m512i, inputs: __m512i, weights: __m512i) -> __m512i {
        unsafe { _mm512_dpbusd_epi32(sums, weights, inputs) }
    }
}
