//! Whether two sets share more than chance would give them.

/// How two sets overlap.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// Members of both.
    pub shared: u32,
    /// Members of the smaller set.
    pub child: u32,
    /// Members of the larger set.
    pub parent: u32,
    /// How many members there are in all.
    pub universe: u32,
}

impl Overlap {
    /// Whether chance does not explain it, when `tried` sets at least as large were tried as parents.
    /// The parent must also miss at most half as much of the child as of everything: a term in four
    /// documents of five subsumes nothing by having 80% of it.
    pub fn is_significant(&self, tried: usize) -> bool {
        let missed = u64::from(self.child - self.shared) * u64::from(self.universe);
        let missed_by_chance = u64::from(self.universe - self.parent) * u64::from(self.child);
        2 * missed <= missed_by_chance && self.chance() <= (0.1 / tried as f64).min(0.01)
    }

    /// The probability of an overlap at least this large between random sets: Fisher's exact test.
    pub fn chance(&self) -> f64 {
        let [shared, child, parent, all] =
            [self.shared, self.child, self.parent, self.universe].map(f64::from);
        let ln_choose = |n: f64, k: f64| {
            libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0)
        };
        if shared * all <= child * parent {
            return 1.0;
        }
        let ln_exactly = ln_choose(parent, shared) + ln_choose(all - parent, child - shared)
            - ln_choose(all, child);
        let (mut term, mut sum) = (1.0, 1.0);
        for k in (self.shared..self.child.min(self.parent)).map(f64::from) {
            term *= (parent - k) * (child - k) / ((k + 1.0) * (all - parent - child + k + 1.0));
            sum += term;
            if term < 1e-6 {
                break;
            }
        }
        libm::exp(ln_exactly) * sum
    }
}

#[test]
fn chance_is_the_hypergeometric_tail() {
    // (C(4,2)·C(6,1) + C(4,3)) / C(10,3) = 40/120
    let overlap = Overlap { shared: 2, child: 3, parent: 4, universe: 10 };
    assert!((overlap.chance() - 1.0 / 3.0).abs() < 1e-9);
}
