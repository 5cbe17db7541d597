//! Work that may be too long for one frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::tasks::ConditionalSendFuture;
use parking_lot::Mutex;

use super::{Mailbox, Notice, platform};
use crate::locale::Phrase;
use crate::step::{Cancellation, Step};

/// Work under way, which ends by triggering [`Done`], and wakes the game for that. Most is done within
/// the frame that began it.
///
/// It belongs to whatever asked for it. Dropping it stops the work, even in mid-step, and nothing is triggered.
pub(crate) struct Job {
    cancellation: Cancellation,
    /// The bits of an `f32`.
    progress: Arc<AtomicU32>,
}

impl Job {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

/// A job's result. A panic comes as a message for the player.
#[derive(Event)]
pub(crate) struct Done<T: Send + Sync + 'static>(Option<Result<T, Phrase>>);

impl<T: Send + Sync> Done<T> {
    pub fn result(&mut self) -> Result<T, Phrase> {
        self.0.take().expect("each kind of result has one observer")
    }

    /// The result, or else the player is told why there is none.
    pub fn take(&mut self, commands: &mut Commands) -> Option<T> {
        self.result().map_err(|problem| commands.trigger(Notice::Problem(problem))).ok()
    }
}

#[cfg(test)]
thread_local!(pub(crate) static JOBS: std::cell::RefCell<Vec<Cancellation>> = default());

/// Ways to start a [`Job`].
pub(crate) trait JobCommands {
    /// For work that waits, as for a download. `work` makes the future, which a page cannot send anywhere.
    fn job<T, F>(&mut self, work: impl FnOnce(Arc<AtomicU32>) -> F + Send + 'static) -> Job
    where
        T: Send + Sync + 'static,
        F: ConditionalSendFuture<Output = Result<T, Phrase>> + 'static;

    /// For work in one piece.
    fn job_once<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, Phrase> + Send + 'static,
    ) -> Job {
        self.job(|_| async { work() })
    }

    /// For work that can be cut up, so that it shows its progress and does not hold a page.
    fn job_in_steps<T: Send + Sync + 'static>(
        &mut self,
        mut step: impl FnMut() -> Step<Result<T, Phrase>> + Send + 'static,
    ) -> Job {
        self.job(|progress| async move {
            let mut pace = platform::Pace::default();
            loop {
                match step() {
                    Step::Working(share) => progress.store(share.to_bits(), Ordering::Relaxed),
                    Step::Done(result) => return result,
                }
                pace.breathe().await;
            }
        })
    }
}

impl JobCommands for Commands<'_, '_> {
    fn job<T, F>(&mut self, work: impl FnOnce(Arc<AtomicU32>) -> F + Send + 'static) -> Job
    where
        T: Send + Sync + 'static,
        F: ConditionalSendFuture<Output = Result<T, Phrase>> + 'static,
    {
        let job = Job { cancellation: default(), progress: default() };
        let (cancellation, progress) = (job.cancellation.clone(), job.progress.clone());
        self.queue(move |world: &mut World| {
            #[cfg(test)]
            JOBS.with_borrow_mut(|jobs| jobs.push(cancellation.clone()));
            let (slot, mailbox) = (Arc::new(Mutex::new(None)), world.resource::<Mailbox>().clone());
            let (filled, unwanted) = (slot.clone(), cancellation.clone());
            let deliver = move |world: &mut World| {
                let result = filled.lock().take().filter(|_| !unwanted.is_cancelled());
                if result.is_some() {
                    unwanted.cancel();
                    world.trigger(Done::<T>(result));
                }
            };
            let later = deliver.clone();
            platform::spawn(work(progress), cancellation, move |result| {
                *slot.lock() = Some(result.flatten());
                mailbox.run(later);
            });
            deliver(world);
        });
        job
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    /// With what it ends in.
    fn start(
        work: impl FnOnce() -> Result<(), Phrase> + Send + 'static,
    ) -> (App, Job, mpsc::Receiver<Result<(), Phrase>>) {
        let (mut app, (tell, news)) = (App::new(), mpsc::channel());
        app.add_plugins(TaskPoolPlugin::default())
            .init_resource::<Mailbox>()
            .add_systems(Update, crate::game::runtime::deliver_mail)
            .add_observer(move |mut done: On<Done<()>>| tell.send(done.event_mut().result()).unwrap());
        let job = app.world_mut().commands().job_once(work);
        app.world_mut().flush();
        (app, job, news)
    }

    #[test]
    fn a_panic_comes_back_as_a_message() {
        let (mut app, _job, news) = start(|| panic!("out of tea"));
        let result = (0..PATIENCE.as_millis()).find_map(|_| {
            app.update();
            news.recv_timeout(Duration::from_millis(1)).ok()
        });
        assert!(result.unwrap().unwrap_err().to_string().contains("out of tea"));
    }

    #[test]
    fn dropping_a_job_stops_it_in_the_middle_of_a_step() {
        let (tell, news) = mpsc::channel();
        let (_app, job, _) = start(move || {
            tell.send("started").unwrap();
            while !crate::step::is_cancelled() {
                std::thread::yield_now();
            }
            tell.send("stopped").unwrap();
            Ok(())
        });
        assert_eq!(news.recv_timeout(PATIENCE), Ok("started"));
        drop(job);
        assert_eq!(news.recv_timeout(PATIENCE), Ok("stopped"));
    }
}
