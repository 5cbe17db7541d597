//! Work that may be too long for one frame.

use std::time::Duration;

use super::platform::Runner;
use crate::step::Step;

/// How long a frame may spend on a job. Most jobs finish within it, and never lose a frame.
const SLICE: Duration = Duration::from_millis(20);

/// Runs a function step by step until it is done. Dropping the job cancels it.
pub(crate) struct Job<T> {
    runner: Runner<T>,
    progress: f32,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(step: impl FnMut() -> Step<T> + Send + Sync + 'static) -> Self {
        Self { runner: Runner::start(step, SLICE), progress: 0.0 }
    }

    /// Runs `work` in one piece.
    pub fn once(work: impl FnOnce() -> T + Send + Sync + 'static) -> Self {
        let mut work = Some(work);
        Self::start(move || work.take().map_or(Step::Working(1.0), |work| Step::Done(work())))
    }

    /// The result, once and as soon as it is ready.
    pub fn poll(&mut self) -> Option<T> {
        match self.runner.poll() {
            Step::Done(result) => Some(result),
            Step::Working(progress) => {
                self.progress = progress;
                None
            }
        }
    }

    /// From 0 to 1, as of the last poll.
    pub fn progress(&self) -> f32 {
        self.progress
    }
}
