//! Work that a desktop does on other threads. A page has none.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::step::Step;

/// Takes a job's steps for a slice of each frame.
pub(crate) struct Runner<T> {
    step: Box<dyn FnMut() -> Step<T> + Send + Sync>,
    slice: Duration,
}

impl<T> Runner<T> {
    pub fn start(step: impl FnMut() -> Step<T> + Send + Sync + 'static, slice: Duration) -> Self {
        Self { step: Box::new(step), slice }
    }

    pub fn poll(&mut self) -> Step<T> {
        let began = Instant::now();
        loop {
            let step = (self.step)();
            if matches!(step, Step::Done(_)) || began.elapsed() >= self.slice {
                return step;
            }
        }
    }
}

/// Runs each task at once.
pub(crate) struct Queue;

impl Queue {
    pub fn start() -> Self {
        Self
    }

    pub fn push(&self, task: impl FnOnce()) {
        task();
    }
}
