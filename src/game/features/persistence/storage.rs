//! Does storage work in order, and off the main thread where there is one to spare.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use parking_lot::Mutex;

use crate::game::runtime::platform::{Queue, catching_panics};
use crate::game::runtime::{Mailbox, Notice, PlayerData};
use crate::locale::Phrase;
use crate::store::{Change, Outbox, Store};

#[derive(Resource, Clone)]
pub(crate) struct StorageQueue {
    /// `None` keeps nothing.
    pub store: Option<Arc<Store>>,
    mailbox: Mailbox,
    queue: Arc<Queue>,
    /// Only the queue's thread touches it, so the main thread never waits for a disk.
    writer: Option<Arc<Mutex<Writer>>>,
    changes_on_the_way: Arc<AtomicUsize>,
}

/// Why the outbox is not empty, or `None` now that it is.
#[derive(Event)]
pub(super) struct Written(pub Option<Phrase>);

struct Writer {
    store: Arc<Store>,
    outbox: Outbox,
    has_changed: bool,
    problem: Option<Phrase>,
}

impl Writer {
    fn write(&mut self, mailbox: &Mailbox) {
        if std::mem::take(&mut self.has_changed) {
            let problem = catching_panics(|| self.outbox.write(&self.store)).flatten().err();
            if std::mem::replace(&mut self.problem, problem).is_some() || self.problem.is_some() {
                mailbox.post(Written(self.problem.clone()));
            }
            report(&self.store, None, mailbox);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.outbox.close(&self.store);
    }
}

fn report(store: &Store, failure: Option<Phrase>, mailbox: &Mailbox) {
    for problem in store.take_warnings().into_iter().chain(failure) {
        mailbox.post(Notice::Problem(problem));
    }
}

impl FromWorld for StorageQueue {
    fn from_world(world: &mut World) -> Self {
        let store = world.resource::<PlayerData>().0.clone();
        let writer = |store| Writer { store, outbox: default(), has_changed: false, problem: None };
        Self {
            writer: store.clone().map(|store| Arc::new(Mutex::new(writer(store)))),
            queue: Arc::new(Queue::start()),
            changes_on_the_way: default(),
            mailbox: world.resource::<Mailbox>().clone(),
            store,
        }
    }
}

impl StorageQueue {
    /// Runs `task` on the data with every change before it, written or not. A failure becomes a message.
    pub fn read(&self, task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        self.run(task, |writer| match writer.problem {
            None => writer.store.clone(),
            Some(_) => Arc::new(writer.outbox.as_if_written(&writer.store)),
        });
    }

    /// The same on the disk itself, for work that loses nothing if it fails, since its source remains.
    pub fn copy_in(&self, task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        self.run(task, |writer| writer.store.clone());
    }

    fn run(
        &self,
        task: impl FnOnce(&Arc<Store>, &Mailbox) -> Result<(), Phrase> + Send + 'static,
        open: fn(&Writer) -> Arc<Store>,
    ) {
        let (Some(writer), mailbox) = (self.writer.clone(), self.mailbox.clone()) else { return };
        self.queue.push(move || {
            writer.lock().write(&mailbox);
            let store = open(&writer.lock());
            let failure = catching_panics(|| task(&store, &mailbox)).flatten().err();
            report(&store, failure, &mailbox);
        });
    }

    /// Runs `then` once all that is queued has been tried.
    pub fn when_done(&self, then: impl FnOnce() + Send + 'static) {
        self.queue.push(then);
    }

    pub fn keep(&self, change: Change) {
        self.write(move |outbox| outbox.keep(change));
    }

    /// Changes what is waiting to be written. Changes that pile up behind a slow disk make one write.
    pub fn write(&self, change: impl FnOnce(&mut Outbox) + Send + 'static) {
        let (Some(writer), mailbox) = (self.writer.clone(), self.mailbox.clone()) else { return };
        let on_the_way = self.changes_on_the_way.clone();
        on_the_way.fetch_add(1, Ordering::Relaxed);
        self.queue.push(move || {
            let mut writer = writer.lock();
            change(&mut writer.outbox);
            writer.has_changed = true;
            if on_the_way.fetch_sub(1, Ordering::Relaxed) == 1 {
                writer.write(&mailbox);
            }
        });
    }
}
