//! Long work, cut into steps so that it can show progress and be cancelled.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// What one step came to.
pub(crate) enum Step<T> {
    /// There is more to do. The number is the progress from 0 to 1, measured against the worst case.
    Working(f32),
    Done(T),
}

impl<T> Step<T> {
    /// Changes the result, if there is one yet.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Working(progress) => Step::Working(progress),
            Self::Done(result) => Step::Done(change(result)),
        }
    }

    /// Takes steps until the work is done.
    pub fn finish(mut step: impl FnMut() -> Self) -> T {
        loop {
            if let Self::Done(result) = step() {
                return result;
            }
        }
    }
}

thread_local! {
    /// The cancellation of the work that this thread is doing, set by [`Cancellation::watch`].
    static WATCHED: RefCell<Option<Cancellation>> = const { RefCell::new(None) };
}

/// Stops work that cannot be cut into steps, such as a count deep inside the solver.
///
/// The solver gives up on a position that is too much work. After [`Self::cancel`] it gives up at
/// once, and whoever cancelled it throws the incomplete answer away.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work`. While it runs, the free function [`is_cancelled`] on this thread reports this cancellation.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        /// Ends the watch even if `work` panics.
        struct Restore(Option<Cancellation>);
        impl Drop for Restore {
            fn drop(&mut self) {
                WATCHED.set(self.0.take());
            }
        }
        let _restore = Restore(WATCHED.replace(Some(self.clone())));
        work()
    }
}

/// Whether nobody wants the result of the work that this thread is doing.
pub(crate) fn is_cancelled() -> bool {
    WATCHED.with_borrow(|watched| watched.as_ref().is_some_and(Cancellation::is_cancelled))
}
