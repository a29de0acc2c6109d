//! Sixteen floats at a time. The compiler maps them to whatever vectors the processor has, and each
//! lane does the same sums in the same order, so the width of those vectors changes no bit.

use std::ops::{Add, Div, Mul, Sub};

pub const LANES: usize = 16;

/// An array of `$value` for each lane. It is written out, since a closure may be left as a call.
macro_rules! each_lane {
    ($lane:ident => $value:expr) => {
        each_lane!($lane => $value; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($lane:ident => $value:expr; $($number:literal)*) => {
        [$({ let $lane: usize = $number; $value }),*]
    };
}
pub(crate) use each_lane;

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
    pub fn abs(self) -> Self {
        Self(each_lane!(lane => self.0[lane].abs()))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(each_lane!(lane => larger(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let eight = each_lane!(lane => self.0[lane] + self.0[lane + 8]; 0 1 2 3 4 5 6 7);
        let [a, b, c, d] = each_lane!(lane => eight[lane] + eight[lane + 4]; 0 1 2 3);
        (a + c) + (b + d)
    }

    #[inline(always)]
    pub fn largest(self) -> f32 {
        let eight = each_lane!(lane => larger(self.0[lane], self.0[lane + 8]); 0 1 2 3 4 5 6 7);
        let [a, b, c, d] = each_lane!(lane => larger(eight[lane], eight[lane + 4]); 0 1 2 3);
        larger(larger(a, c), larger(b, d))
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
        let bounded = Self(each_lane!(at => if 4.0 < floored.0[at] { 4.0 } else { floored.0[at] }));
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
        let bits =
            each_lane!(at => fraction.0[at].to_bits().wrapping_add(whole.0[at].to_bits() << 23));
        Self(each_lane!(lane => f32::from_bits(bits[lane])))
    }
}

/// For each turn of a loop over [`Floats`]. Without it the compiler vectorises across the turns, and
/// spends longer shuffling than adding.
#[inline(always)]
pub fn keep_turns_apart() {
    std::hint::black_box(());
}

/// One instruction everywhere, which `f32::max` is not.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident $sign:tt),*) => {$(
        impl $operator for Floats {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(each_lane!(lane => self.0[lane] $sign other.0[lane]))
            }
        }
    )*};
}

lane_by_lane!(Add add +, Sub sub -, Mul mul *, Div div /);
