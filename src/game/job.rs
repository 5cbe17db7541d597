//! Work that may be too long for one frame.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::generator::Step;

/// How long a frame may spend on a job. Most jobs finish within it, and never lose a frame.
const SLICE: Duration = Duration::from_millis(20);

struct Shared<T> {
    progress: f32,
    result: Option<T>,
}

/// Runs a function step by step until it is done. Dropping the job cancels it.
///
/// On the desktop it has a thread. A browser has none, so there each poll does a slice of it.
pub(crate) struct Job<T> {
    shared: Arc<Mutex<Shared<T>>>,
    #[cfg(target_arch = "wasm32")]
    step: Box<dyn FnMut() -> Step<T> + Send + Sync>,
}

impl<T: Send + 'static> Job<T> {
    /// Runs `work` in one piece.
    pub fn once(work: impl FnOnce() -> T + Send + Sync + 'static) -> Self {
        let mut work = Some(work);
        Self::start(move || work.take().map_or(Step::Working(1.0), |work| Step::Done(work())))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(mut step: impl FnMut() -> Step<T> + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Mutex::new(Shared { progress: 0.0, result: None }));
        let job = Arc::downgrade(&shared);
        let (running, finished) = std::sync::mpsc::channel::<()>();
        std::thread::spawn(move || {
            let _running = running;
            while job.strong_count() > 0 {
                let step = step();
                if job.upgrade().is_none_or(|shared| record(&shared, step)) {
                    break;
                }
            }
        });
        _ = finished.recv_timeout(SLICE);
        Self { shared }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn start(step: impl FnMut() -> Step<T> + Send + Sync + 'static) -> Self {
        Self { shared: Arc::new(Mutex::new(Shared { progress: 0.0, result: None })), step: Box::new(step) }
    }

    /// The result, once and as soon as it is ready.
    pub fn poll(&mut self) -> Option<T> {
        #[cfg(target_arch = "wasm32")]
        {
            let began = bevy::platform::time::Instant::now();
            while !record(&self.shared, (self.step)()) && began.elapsed() < SLICE {}
        }
        self.shared.lock().unwrap_or_else(PoisonError::into_inner).result.take()
    }

    pub fn progress(&self) -> f32 {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner).progress
    }
}

/// Notes how a step went, and says whether it was the last.
fn record<T>(shared: &Mutex<Shared<T>>, step: Step<T>) -> bool {
    let mut shared = shared.lock().unwrap_or_else(PoisonError::into_inner);
    match step {
        Step::Working(progress) => shared.progress = progress,
        Step::Done(result) => shared.result = Some(result),
    }
    shared.result.is_some()
}
