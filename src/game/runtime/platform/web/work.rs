//! Work that a desktop does on other threads. A page has none.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::locale::Phrase;
use crate::step::Step;

/// A panic cannot be caught in wasm. The page shows it, and offers to reload.
pub(crate) fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, Phrase> {
    Ok(work())
}

/// Takes a job's steps for a slice of each frame. Bevy's task pool would run them all at once, and
/// freeze the page.
pub(crate) struct Runner<T> {
    step: Box<dyn FnMut() -> Step<T> + Send + Sync>,
    slice: Duration,
}

impl<T> Runner<T> {
    pub fn start(step: impl FnMut() -> Step<T> + Send + Sync + 'static, slice: Duration) -> Self {
        Self { step: Box::new(step), slice }
    }

    pub fn poll(&mut self) -> Step<Result<T, Phrase>> {
        let began = Instant::now();
        loop {
            match (self.step)() {
                Step::Done(result) => return Step::Done(Ok(result)),
                Step::Working(progress) if began.elapsed() >= self.slice => return Step::Working(progress),
                Step::Working(_) => {}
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
