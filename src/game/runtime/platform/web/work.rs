//! Work that a desktop does on other threads. A page has none.

use std::task::Poll;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;

use super::host;
use crate::locale::Phrase;
use crate::step::Cancellation;

/// How long a job may run before it lets the page draw and take input. It is about one frame.
const SLICE: Duration = Duration::from_millis(20);

/// A panic cannot be caught in wasm. The page shows it, and offers to reload.
pub(crate) fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, Phrase> {
    Ok(work())
}

/// Runs `work` now as far as its first wait, and the rest between frames, and passes its result to `finish`.
/// If it is cancelled first, `finish` is not called.
pub(crate) fn spawn<T>(
    work: impl Future<Output = T> + 'static,
    cancellation: Cancellation,
    finish: impl FnOnce(Result<T, Phrase>) + 'static,
) {
    let mut work = Box::pin(async move { finish(Ok(work.await)) });
    if check_ready(&mut work).is_none() {
        wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |context| {
            if cancellation.is_cancelled() { Poll::Ready(()) } else { work.as_mut().poll(context) }
        }));
    }
}

/// Runs `work` now as far as its first wait, and the rest between frames.
pub(crate) fn run_to_end(work: impl Future<Output = ()> + 'static) {
    spawn(work, Cancellation::default(), |_| {});
}

/// What a job does between steps. It holds the time at which the present slice began.
#[derive(Default)]
pub(crate) struct Pace(Option<Instant>);

impl Pace {
    /// Called between the steps of a job. Once the job has run for about a frame's time, this waits until the
    /// page has drawn a frame, so that the page does not freeze.
    pub async fn breathe(&mut self) {
        if self.0.get_or_insert_with(Instant::now).elapsed() >= SLICE {
            host::after_this_frame().await;
            self.0 = None;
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
