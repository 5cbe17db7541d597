//! Reading several files as one piece of work.

use std::sync::Arc;

use bevy::tasks::{ConditionalSendFuture, IoTaskPool, Task, futures::check_ready};
use parking_lot::Mutex;

use super::source::{FileRead, Folder};

/// Work that wakes the game when it is done. Dropping it stops the work, so an old read of a file
/// can never overtake a newer one.
pub(crate) struct Loading<T> {
    /// Filled before the game is woken. A task's own result would come only after.
    result: Arc<Mutex<Option<T>>>,
    _task: Option<Task<()>>,
}

impl<T: Send + 'static> Loading<T> {
    pub(super) fn start(folder: &Folder, work: impl ConditionalSendFuture<Output = T> + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let (slot, mailbox) = (result.clone(), folder.mailbox.clone());
        let task = IoTaskPool::get().spawn(async move {
            let value = work.await;
            *slot.lock() = Some(value);
            mailbox.post(FileRead);
        });
        Self { result, _task: Some(task) }
    }

    /// For light work, which is finished within this frame unless it has to wait for a download.
    pub(super) fn at_once(folder: &Folder, work: impl ConditionalSendFuture<Output = T> + 'static) -> Self {
        let mut work = Box::pin(work);
        match check_ready(&mut work) {
            Some(value) => Self { result: Arc::new(Mutex::new(Some(value))), _task: None },
            None => Self::start(folder, work),
        }
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.lock().take()
    }
}
