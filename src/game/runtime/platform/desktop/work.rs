//! Work done off the main thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use parking_lot::Mutex;

use crate::locale::{Phrase, phrase};
use crate::panics;
use crate::step::{Cancellation, Step};

/// Runs `work`, turning a panic into a message.
pub(crate) fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, Phrase> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|panic| phrase!("job-failed", cause = panics::cause(&*panic)))
}

/// Takes a job's steps on Bevy's task pool, until it is done or dropped.
pub(crate) struct Runner<T> {
    latest: Arc<Mutex<Step<Result<T, Phrase>>>>,
    /// Dropping a `Task` stops it only at an `await`, and the solver has none.
    cancellation: Cancellation,
    _task: Task<()>,
}

impl<T: Send + 'static> Runner<T> {
    /// Waits up to `slice` for the result, so that a short job lands in the frame that began it.
    pub fn start(mut step: impl FnMut() -> Step<T> + Send + 'static, slice: Duration) -> Self {
        let latest = Arc::new(Mutex::new(Step::Working(0.0)));
        let cancellation = Cancellation::default();
        let (finish, finished) = mpsc::channel();
        let (report, watched) = (latest.clone(), cancellation.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            while !watched.is_cancelled() {
                let result = match catching_panics(|| watched.watch(&mut step)) {
                    Ok(Step::Working(progress)) => {
                        *report.lock() = Step::Working(progress);
                        continue;
                    }
                    Ok(Step::Done(result)) => Ok(result),
                    Err(problem) => Err(problem),
                };
                *report.lock() = Step::Done(result);
                break;
            }
            // Nobody is listening once the slice is over.
            _ = finish.send(());
        });
        _ = finished.recv_timeout(slice);
        Self { latest, cancellation, _task: task }
    }

    pub fn poll(&mut self) -> Step<Result<T, Phrase>> {
        let mut latest = self.latest.lock();
        match *latest {
            Step::Working(progress) => Step::Working(progress),
            Step::Done(_) => std::mem::replace(&mut *latest, Step::Working(1.0)),
        }
    }
}

impl<T> Drop for Runner<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

/// Runs tasks one after another on a thread of its own. A task pool keeps no order, and drops what
/// is unfinished at exit, so it cannot serve for saving.
pub(crate) struct Queue {
    /// `None` asks the thread to stop.
    tasks: Sender<Option<Box<dyn FnOnce() + Send>>>,
    thread: Option<JoinHandle<()>>,
}

impl Queue {
    pub fn start() -> Self {
        let (tasks, waiting) = mpsc::channel::<Option<Box<dyn FnOnce() + Send>>>();
        let thread = thread::spawn(move || {
            while let Ok(Some(task)) = waiting.recv() {
                task();
            }
        });
        Self { tasks, thread: Some(thread) }
    }

    pub fn push(&self, task: impl FnOnce() + Send + 'static) {
        _ = self.tasks.send(Some(Box::new(task)));
    }
}

impl Drop for Queue {
    /// Quitting waits for the last writes.
    fn drop(&mut self) {
        _ = self.tasks.send(None);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
