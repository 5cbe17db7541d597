//! Timings that other work on the machine disturbs as little as may be.

use std::hint::black_box;
use std::time::Instant;

/// Each time is the least of this many runs.
pub const RUNS: usize = 3;

/// The microseconds that one run of `work` takes.
pub fn once<R>(work: impl FnOnce() -> R) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1e6
}

pub fn least<R>(work: impl Fn() -> R) -> f64 {
    (0..RUNS).map(|_| once(&work)).fold(f64::INFINITY, f64::min)
}

/// Microseconds, in order of size.
pub struct Times(Vec<f64>);

impl Times {
    pub fn of<T, R>(items: &[T], work: impl Fn(&T) -> R) -> Self {
        items.iter().map(|item| least(|| work(item))).collect()
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent / 100).min(self.0.len() - 1)]
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl FromIterator<f64> for Times {
    fn from_iter<I: IntoIterator<Item = f64>>(times: I) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}
