//! Does storage work in order, and off the main thread where there is one to spare.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use parking_lot::Mutex;

use super::outbox::Outbox;
use crate::game::runtime::platform::{Queue, catching_panics};
use crate::game::runtime::{Launch, Mailbox, Notice};
use crate::locale::Phrase;
use crate::store::Store;

#[derive(Resource, Clone)]
pub(crate) struct StorageQueue {
    /// `None` keeps nothing.
    pub store: Option<Arc<Store>>,
    mailbox: Mailbox,
    queue: Arc<Queue>,
    /// Only the queue's thread touches it, so the main thread never waits for a disk.
    outbox: Arc<Mutex<Outbox>>,
    changes_on_the_way: Arc<AtomicUsize>,
}

impl FromWorld for StorageQueue {
    fn from_world(world: &mut World) -> Self {
        let (store, mailbox) =
            (world.resource::<Launch>().store.clone(), world.resource::<Mailbox>().clone());
        Self {
            outbox: Arc::new(Mutex::new(Outbox::new(store.clone(), mailbox.clone()))),
            queue: Arc::new(Queue::start()),
            changes_on_the_way: default(),
            store,
            mailbox,
        }
    }
}

impl StorageQueue {
    /// Runs `task` after those before it. A failure becomes a message, and play goes on.
    pub fn run(&self, task: impl FnOnce(&Store, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        let (Some(store), mailbox) = (self.store.clone(), self.mailbox.clone()) else { return };
        let outbox = self.outbox.clone();
        self.queue.push(move || {
            let result = catching_panics(|| {
                // The task should find everything that came before it.
                outbox.lock().write_if_changed();
                task(&store, &mailbox)
            });
            let failure = result.flatten().err();
            for problem in store.take_warnings().into_iter().chain(failure) {
                mailbox.post(Notice::Problem(problem));
            }
        });
    }

    #[cfg(test)]
    pub fn when_done(&self, then: impl FnOnce() + Send + 'static) {
        self.queue.push(then);
    }

    /// Changes what is waiting to be written. Changes that pile up behind a slow disk make one write.
    pub(super) fn queue_change(&self, change: impl FnOnce(&mut Outbox) + Send + 'static) {
        let (outbox, mailbox) = (self.outbox.clone(), self.mailbox.clone());
        let on_the_way = self.changes_on_the_way.clone();
        on_the_way.fetch_add(1, Ordering::Relaxed);
        self.queue.push(move || {
            let is_last = on_the_way.fetch_sub(1, Ordering::Relaxed) == 1;
            let mut outbox = outbox.lock();
            outbox.change(change);
            if is_last && let Err(problem) = catching_panics(|| outbox.write_if_changed()) {
                mailbox.post(Notice::Problem(problem));
            }
        });
    }
}
