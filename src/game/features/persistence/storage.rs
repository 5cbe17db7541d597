//! Does storage work in order, and off the main thread where there is one to spare.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use parking_lot::Mutex;

use crate::game::runtime::platform::{Queue, catching_panics};
use crate::game::runtime::{Mailbox, Notice, PlayerData};
use crate::locale::Phrase;
use crate::store::{Change, PendingWrites, Store};

#[derive(Resource, Clone)]
pub(crate) struct StorageQueue {
    /// `None` in a run that keeps no data.
    pub store: Option<Arc<Store>>,
    mailbox: Mailbox,
    queue: Arc<Queue>,
    /// Only the queue's thread touches it, so the main thread never waits for a disk.
    writer: Option<Arc<Mutex<Writer>>>,
    /// How many changes are queued and have not reached `PendingWrites` yet.
    queued_edit_count: Arc<AtomicUsize>,
}

/// Why a write failed, or `None` for the first write that succeeds after a failure.
#[derive(Event)]
pub(super) struct WriteOutcome(pub Option<Phrase>);

/// Holds the changes that are yet to be written, and writes them.
struct Writer {
    store: Arc<Store>,
    pending_writes: PendingWrites,
    has_changed: bool,
    /// Why the last write failed, if it did.
    problem: Option<Phrase>,
}

impl Writer {
    fn new(store: Arc<Store>) -> Self {
        Self { store, pending_writes: default(), has_changed: false, problem: None }
    }

    /// Writes the pending writes to disk, if they have changed. It tells the main thread of a failure, and of
    /// the first success after one.
    fn write(&mut self, to_main_thread: &Mailbox) {
        if !self.has_changed {
            return;
        }
        self.has_changed = false;
        let had_failed = self.problem.is_some();
        self.problem = catching_panics(|| self.pending_writes.write(&self.store)).flatten().err();
        if had_failed || self.problem.is_some() {
            to_main_thread.post(WriteOutcome(self.problem.clone()));
        }
        // Show the store's warnings, if it has any. No failure is passed, since that was posted above.
        let failure = None;
        report(&self.store, failure, to_main_thread);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.pending_writes.close(&self.store);
    }
}

/// Shows the player the store's warnings, and then `failure`.
fn report(store: &Store, failure: Option<Phrase>, mailbox: &Mailbox) {
    for problem in store.take_warnings().into_iter().chain(failure) {
        mailbox.post(Notice::Problem(problem));
    }
}

impl FromWorld for StorageQueue {
    /// Starts the storage queue for the player's store. With no store, there is no writer and nothing is
    /// saved.
    fn from_world(world: &mut World) -> Self {
        let store = world.resource::<PlayerData>().0.clone();
        Self {
            writer: store.clone().map(|store| Arc::new(Mutex::new(Writer::new(store)))),
            queue: Arc::new(Queue::start()),
            queued_edit_count: default(),
            mailbox: world.resource::<Mailbox>().clone(),
            store,
        }
    }
}

impl StorageQueue {
    /// Queues `task`, which reads the player's data on the storage thread. The task always sees every change
    /// that was queued before it, even one that could not be written. If the task fails, the player is told.
    pub fn read(&self, task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        self.run(task, |writer| match writer.problem {
            None => writer.store.clone(),
            // The last write failed, so give the task a store that includes the unwritten changes.
            Some(_) => Arc::new(writer.pending_writes.preview_store(&writer.store)),
        });
    }

    /// Runs `task` on the disk itself, where it may write. This is for work such as an import, which loses
    /// nothing if it fails, since its source remains.
    pub fn run_on_disk(
        &self,
        task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static,
    ) {
        self.run(task, |writer| writer.store.clone());
    }

    /// Queues `task` for the storage thread. That thread first tries to write any waiting changes, then runs
    /// `task` on the store that `pick_store` returns, and shows the player any failure or warning. The task
    /// also gets a [`Mailbox`], to send events to the main thread. It does nothing in a run that keeps no
    /// data.
    fn run(
        &self,
        task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static,
        pick_store: fn(&Writer) -> Arc<Store>,
    ) {
        let Some(writer) = self.writer.clone() else { return };
        let to_main_thread = self.mailbox.clone();
        self.queue.push(move || {
            writer.lock().write(&to_main_thread);
            let store = pick_store(&writer.lock());
            let failure = catching_panics(|| task(&store, &to_main_thread)).flatten().err();
            report(&store, failure, &to_main_thread);
        });
    }

    /// Runs `then` on the storage thread, once every read and write queued before it has been tried. Unlike
    /// those, it runs even if this run keeps no data.
    pub fn when_done(&self, then: impl FnOnce() + Send + 'static) {
        self.queue.push(then);
    }

    /// Queues one change for writing.
    pub fn queue_change(&self, change: Change) {
        self.write(move |pending_writes| pending_writes.queue_change(change));
    }

    /// Tries again to write whatever is still pending.
    pub fn retry(&self) {
        self.write(|_| {});
    }

    /// Queues a change to the player's stored data. On the storage thread, `change` edits the pending writes.
    /// They go to disk only after the last edit in the queue, so several edits in a row cost one write.
    pub fn write(&self, change: impl FnOnce(&mut PendingWrites) + Send + 'static) {
        let Some(writer) = self.writer.clone() else { return };
        let to_main_thread = self.mailbox.clone();
        let edits_in_queue = self.queued_edit_count.clone();
        edits_in_queue.fetch_add(1, Ordering::Relaxed);
        self.queue.push(move || {
            let mut writer = writer.lock();
            change(&mut writer.pending_writes);
            writer.has_changed = true;
            let is_last_in_queue = edits_in_queue.fetch_sub(1, Ordering::Relaxed) == 1;
            if is_last_in_queue {
                writer.write(&to_main_thread);
            }
        });
    }
}
