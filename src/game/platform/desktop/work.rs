//! Work done off the main thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;

use crate::step::Step;

/// Takes a job's steps on a thread of its own, until it is done or dropped.
pub(crate) struct Runner<T>(Arc<Mutex<Step<T>>>);

impl<T: Send + 'static> Runner<T> {
    /// Waits up to `slice` for the result, so that a short job lands in the frame that began it.
    pub fn start(mut step: impl FnMut() -> Step<T> + Send + 'static, slice: Duration) -> Self {
        let latest = Arc::new(Mutex::new(Step::Working(0.0)));
        let unless_dropped = Arc::downgrade(&latest);
        let (finish, finished) = mpsc::channel();
        thread::spawn(move || {
            while let Some(latest) = unless_dropped.upgrade() {
                let next = step();
                let done = matches!(next, Step::Done(_));
                *latest.lock() = next;
                if done {
                    break;
                }
            }
            // Nobody is listening once the slice is over.
            _ = finish.send(());
        });
        _ = finished.recv_timeout(slice);
        Self(latest)
    }

    pub fn poll(&mut self) -> Step<T> {
        let mut latest = self.0.lock();
        match *latest {
            Step::Working(progress) => Step::Working(progress),
            Step::Done(_) => std::mem::replace(&mut *latest, Step::Working(1.0)),
        }
    }
}

/// Runs tasks one after another on one thread.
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
