//! Does storage work in order, and off the main thread where there is one to spare.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Launch;
use crate::game::mailbox::{Mailbox, Notice};
use crate::locale::Phrase;
use crate::store::Store;

#[derive(Resource)]
pub(crate) struct Keeper {
    pub store: Option<Arc<Store>>,
    mailbox: Mailbox,
    queue: queue::Queue,
}

impl FromWorld for Keeper {
    fn from_world(world: &mut World) -> Self {
        Self {
            store: world.resource::<Launch>().store.clone(),
            mailbox: world.resource::<Mailbox>().clone(),
            queue: queue::Queue::start(),
        }
    }
}

impl Keeper {
    /// Runs `task` after those before it. A failure becomes a message, and play goes on.
    pub fn run(&self, task: impl FnOnce(&Store, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        let (Some(store), mailbox) = (self.store.clone(), self.mailbox.clone()) else { return };
        self.queue.push(Box::new(move || {
            let failure = task(&store, &mailbox).err();
            store
                .take_warnings()
                .into_iter()
                .chain(failure)
                .for_each(|problem| mailbox.post(Notice::Problem(problem)));
        }));
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod queue {
    use std::sync::mpsc::{self, Sender};
    use std::thread::JoinHandle;

    type Task = Box<dyn FnOnce() + Send>;

    pub struct Queue(Option<(Sender<Task>, JoinHandle<()>)>);

    impl Queue {
        pub fn start() -> Self {
            let (sender, tasks) = mpsc::channel::<Task>();
            Self(Some((sender, std::thread::spawn(move || tasks.into_iter().for_each(|task| task())))))
        }

        pub fn push(&self, task: Task) {
            self.0.as_ref().map(|(sender, _)| sender.send(task));
        }
    }

    impl Drop for Queue {
        /// Quitting waits for the last writes.
        fn drop(&mut self) {
            if let Some((sender, thread)) = self.0.take() {
                drop(sender);
                _ = thread.join();
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod queue {
    pub struct Queue;

    impl Queue {
        pub fn start() -> Self {
            Self
        }

        pub fn push(&self, task: Box<dyn FnOnce() + Send>) {
            task();
        }
    }
}
