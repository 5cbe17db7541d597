//! Does storage work in order, and off the main thread where there is one to spare.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Launch;
use crate::game::mailbox::{Mailbox, Notice};
use crate::game::platform::Queue;
use crate::locale::Phrase;
use crate::store::Store;

#[derive(Resource, Clone)]
pub(crate) struct Keeper {
    pub store: Option<Arc<Store>>,
    mailbox: Mailbox,
    queue: Arc<Queue>,
}

impl FromWorld for Keeper {
    fn from_world(world: &mut World) -> Self {
        Self {
            store: world.resource::<Launch>().store.clone(),
            mailbox: world.resource::<Mailbox>().clone(),
            queue: Arc::new(Queue::start()),
        }
    }
}

impl Keeper {
    /// Runs `task` after those before it. A failure becomes a message, and play goes on.
    pub fn run(&self, task: impl FnOnce(&Store, &Mailbox) -> Result<(), Phrase> + Send + 'static) {
        let (Some(store), mailbox) = (self.store.clone(), self.mailbox.clone()) else { return };
        self.queue.push(move || {
            let failure = task(&store, &mailbox).err();
            for problem in store.take_warnings().into_iter().chain(failure) {
                mailbox.post(Notice::Problem(problem));
            }
        });
    }
}
