//! Work done off the main thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::mpsc::{self, Sender};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::tasks::AsyncComputeTaskPool;

use crate::errand::Errand;
use crate::locale::{Phrase, phrase};
use crate::panics;
use crate::step::Cancellation;

/// How long a frame waits for a job that it has started. It is about one frame, so that quick work shows at
/// once and slow work does not stall the window.
const PATIENCE: Duration = Duration::from_millis(20);

/// Runs `work`, turning a panic into a message.
pub(crate) fn catching_panics<T>(work: impl FnOnce() -> T) -> Result<T, Phrase> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|panic| phrase!("job-failed", cause = panics::cause(&*panic)))
}

/// Runs `work` on Bevy's task pool, and passes its result, or its panic as a message, to `finish`. If it is
/// cancelled first, `finish` is not called. The caller is blocked until the work ends, but for about one
/// frame at most, so that quick work shows at once.
pub(crate) fn spawn<T: Send>(
    work: impl Future<Output = T> + Send + 'static,
    cancellation: Cancellation,
    finish: impl FnOnce(Result<T, Phrase>) + Send + 'static,
) {
    // Nothing is sent. Dropping the sender is what ends the wait below.
    let (held_while_working, work_ended) = mpsc::channel::<()>();
    let task = async move {
        if let Some(result) = until_cancelled(work, &cancellation).await {
            finish(result);
        }
        drop(held_while_working);
    };
    AsyncComputeTaskPool::get().spawn(task).detach();
    // Whether the work ends or the wait times out, the caller just goes on.
    _ = work_ended.recv_timeout(PATIENCE);
}

/// Runs `work` and returns its result, with a panic turned into an error. Returns `None` if it is cancelled
/// first.
///
/// An async task can normally be stopped only at an `await`, and the solver computes for a long time without
/// one. So each poll runs inside `cancellation.watch`, which lets the solver check the flag and stop early.
async fn until_cancelled<T>(
    work: impl Future<Output = T>,
    cancellation: &Cancellation,
) -> Option<Result<T, Phrase>> {
    let mut work = pin!(work);
    let watched = std::future::poll_fn(|context| {
        if cancellation.is_cancelled() {
            return Poll::Ready(None);
        }
        match catching_panics(|| cancellation.watch(|| work.as_mut().poll(context))) {
            Ok(Poll::Pending) => Poll::Pending,
            Ok(Poll::Ready(result)) => Poll::Ready(Some(Ok(result))),
            Err(problem) => Poll::Ready(Some(Err(problem))),
        }
    });
    watched.await
}

/// Runs `work` on this thread. It is for work that has to wait only in a browser.
pub(crate) fn run_to_end(work: impl Future<Output = ()> + 'static) {
    bevy::tasks::block_on(work);
}

/// Runs `errand` on `file`, on this thread. Its progress, from 0 to 1, is passed to `report`.
pub(crate) async fn run_errand<E: Errand>(
    errand: E,
    file: &[u8],
    report: impl Fn(f32),
) -> Result<E::Answer, Phrase> {
    errand.run(file, &report)
}

/// A file that `image` can decode in place of `file`. On a desktop it has a decoder for every format.
pub(crate) async fn decodable(file: Vec<u8>, _most_pixels: u32) -> Vec<u8> {
    file
}

/// What a job does between steps.
#[derive(Default)]
pub(crate) struct Pace(());

impl Pace {
    /// Called between the steps of a job. If the job has been cancelled, this yields, which lets the task
    /// that polls it stop. Otherwise it returns at once.
    pub async fn breathe(&mut self) {
        if crate::step::is_cancelled() {
            bevy::tasks::futures_lite::future::yield_now().await;
        }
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
    /// Starts the thread that runs the queued tasks in order, until the queue is dropped.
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
    /// Tells the thread to stop, and waits for it to finish the queued tasks, so that quitting loses no
    /// write.
    fn drop(&mut self) {
        _ = self.tasks.send(None);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
