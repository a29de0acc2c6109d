//! Geometric means, and whether two of them differ by more than chance.

use std::f64::consts::FRAC_2_PI;

/// The geometric mean of positive values.
pub(super) fn geometric_mean(values: &[f64]) -> f64 {
    libm::exp(values.iter().map(|&value| libm::log(value)).sum::<f64>() / values.len() as f64)
}

/// The two-sided p-value of a paired t-test on the logarithms of positive values. With two
/// systems, this is the paper's analysis of variance.
pub(super) fn paired_test(left: &[f64], right: &[f64]) -> f64 {
    let differences: Vec<f64> = left.iter().zip(right).map(|(a, b)| libm::log(a / b)).collect();
    let count = differences.len() as f64;
    let mean = differences.iter().sum::<f64>() / count;
    if differences.len() < 2 || mean == 0.0 {
        return 1.0;
    }
    let variance = differences.iter().map(|d| (d - mean) * (d - mean)).sum::<f64>() / (count - 1.0);
    student_tails(mean.abs() / libm::sqrt(variance / count), differences.len() - 1)
}

/// P(|T| > t), by the finite series of Abramowitz & Stegun 26.7.3 and 26.7.4.
fn student_tails(t: f64, freedom: usize) -> f64 {
    let angle = libm::atan(t / libm::sqrt(freedom as f64));
    let (sine, cosine) = libm::sincos(angle);
    let odd = freedom % 2 == 1;
    let mut term = if odd { cosine } else { 1.0 };
    let mut series = 0.0;
    for power in (freedom % 2..freedom - 1).step_by(2) {
        series += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    let inside = if odd { FRAC_2_PI * (angle + sine * series) } else { sine * series };
    (1.0 - inside).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::fixtures::assert_close;

    #[test]
    fn the_geometric_mean_of_two_and_eight_is_four() {
        assert_close(geometric_mean(&[2.0, 8.0]), 4.0);
    }

    #[test]
    fn the_tables_critical_values_leave_five_percent() {
        for (t, freedom) in [(12.706, 1), (4.303, 2), (2.571, 5), (2.228, 10), (2.0096, 49)] {
            assert_close(student_tails(t, freedom), 0.05);
        }
    }

    #[test]
    fn the_paired_test_works_on_ratios() {
        // The log ratios are 1, 2 and 3 times ln 2, so t = 2 sqrt(3) and p = 1 - t / sqrt(t² + 2).
        let p = paired_test(&[2.0, 40.0, 24.0], &[1.0, 10.0, 3.0]);
        assert_close(p, 1.0 - (12.0_f64 / 14.0).sqrt());
        assert_close(paired_test(&[2.0, 3.0], &[2.0, 3.0]), 1.0);
    }
}
