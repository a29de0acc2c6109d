//! Sixteen floats at a time. The compiler maps them to whatever vectors the processor has, and each
//! lane does the same sums in the same order, so the width of those vectors changes no bit.

use std::array;
use std::ops::{Add, Mul, Sub};

pub const LANES: usize = 16;

/// Adding this rounds a small float to a whole number, which is then in the sum's lowest bits.
pub const ROUNDER: f32 = 12_582_912.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct Floats(pub [f32; LANES]);

impl Floats {
    pub const ZERO: Self = Self([0.0; LANES]);

    /// The values, sixteen to each.
    pub fn all(values: &[f32]) -> Vec<Self> {
        values.as_chunks().0.iter().copied().map(Self).collect()
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(array::from_fn(|lane| change(self.0[lane])))
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|lane| join(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, larger)
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        self.fold(|a, b| a + b)
    }

    #[inline(always)]
    pub fn largest(self) -> f32 {
        self.fold(larger)
    }

    #[inline(always)]
    fn fold(self, join: impl Fn(f32, f32) -> f32) -> f32 {
        let eight: [f32; 8] = array::from_fn(|lane| join(self.0[lane], self.0[lane + 8]));
        let four: [f32; 4] = array::from_fn(|lane| join(eight[lane], eight[lane + 4]));
        join(join(four[0], four[2]), join(four[1], four[3]))
    }

    #[inline(always)]
    fn polynomial<const N: usize>(self, highest_first: [f32; N]) -> Self {
        let mut value = Self::splat(highest_first[0]);
        for coefficient in &highest_first[1..] {
            value = value * self + Self::splat(*coefficient);
        }
        value
    }

    /// Each value times the normal distribution's share below it, to within 0.001.
    #[inline(always)]
    pub fn gelu(self) -> Self {
        const SHARE: [f32; 7] = [
            2.686_640_8e-8,
            -1.824_669_9e-6,
            5.284_842e-5,
            -8.661_268_5e-4,
            9.053_14e-3,
            -6.526_919_5e-2,
            0.398_459_2,
        ];
        let floored = self.max(Self::splat(-4.0));
        let bounded = floored.map(|value| if 4.0 < value { 4.0 } else { value });
        floored * ((bounded * bounded).polynomial(SHARE) * bounded + Self::splat(0.5))
    }

    /// Two to the power of values that are not above 0.
    #[inline(always)]
    pub fn exp2(self) -> Self {
        const FRACTION: [f32; 5] =
            [9.560_515e-3, 5.591_708e-2, 0.240_249_81, 0.693_122, 0.999_999_17];
        // Lower powers would lead to subnormal floats, which are slow.
        let power = self.max(Self::splat(-40.0));
        let whole = power + Self::splat(ROUNDER);
        let fraction = (power - (whole - Self::splat(ROUNDER))).polynomial(FRACTION);
        fraction.zip(whole, |fraction, whole| {
            f32::from_bits(fraction.to_bits().wrapping_add(whole.to_bits() << 23))
        })
    }
}

/// One instruction everywhere, which `f32::max` is not.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Floats {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul);
