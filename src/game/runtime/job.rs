//! Background work that may be too long for one frame.
//!
//! Each job has an entity of its own. Its result is triggered on that entity as [`Done`], so it reaches
//! only the observer that was given when the job started:
//!
//! `counting.job = Some(commands.job_once(move || Ok(count(&position))).observe(show_count));`

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::ecs::system::IntoObserverSystem;
use bevy::prelude::*;
use bevy::tasks::ConditionalSendFuture;
use parking_lot::Mutex;

use super::{Mailbox, Notice, platform};
use crate::locale::Phrase;
use crate::step::{Cancellation, Step};

/// A handle to work under way. The work ends by waking the game and triggering [`Done`], most often
/// within the frame that began it.
///
/// Dropping the handle stops the work, even in the middle of a step, and nothing is triggered.
#[must_use = "dropping a job cancels it"]
pub(crate) struct Job {
    cancellation: Cancellation,
    progress: Progress,
}

impl Job {
    /// How far the work has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.get()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

/// An `f32` that the work writes and the game reads. It is kept as its bits, since there is no `AtomicF32`.
#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<AtomicU32>);

impl Progress {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    pub fn set(&self, share: f32) {
        self.0.store(share.to_bits(), Ordering::Relaxed);
    }
}

/// A job's result, triggered on the job's entity. A panic comes as a message for the player.
#[derive(EntityEvent)]
pub(crate) struct Done<T: Send + Sync + 'static> {
    entity: Entity,
    /// `None` once the observer has taken it.
    result: Option<Result<T, Phrase>>,
}

impl<T: Send + Sync> Done<T> {
    /// Moves the result out of the event. Call this or [`Self::take`] only once.
    pub fn result(&mut self) -> Result<T, Phrase> {
        self.result.take().expect("a job has one observer, which takes the result once")
    }

    /// Moves the result out of the event. If the job failed, this tells the player why and returns `None`.
    pub fn take(&mut self, commands: &mut Commands) -> Option<T> {
        match self.result() {
            Ok(value) => Some(value),
            Err(problem) => {
                commands.trigger(Notice::Problem(problem));
                None
            }
        }
    }
}

/// Marks a job's entity. The flag is set when the result is delivered, or when the [`Job`] is dropped.
#[derive(Component)]
pub(crate) struct JobEntity(Cancellation);

/// Despawns the entity of each background job that has delivered its result or been cancelled. That despawns
/// its observer too.
pub(crate) fn despawn_ended_jobs(jobs: Query<(Entity, &JobEntity)>, mut commands: Commands) {
    for (entity, job) in &jobs {
        // Delivering a result sets the cancelled flag too, so this covers both.
        if job.0.is_cancelled() {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
thread_local!(pub(crate) static JOBS: std::cell::RefCell<Vec<Cancellation>> = default());

/// A job with a result of type `T`, which starts when it is given its observer.
#[must_use = "a job starts only when it is given an observer"]
pub(crate) struct JobBuilder<'a, T> {
    job: Job,
    entity: EntityCommands<'a>,
    start: Box<dyn FnOnce(&mut World) + Send>,
    result: PhantomData<T>,
}

impl<T: Send + Sync + 'static> JobBuilder<'_, T> {
    /// Starts the job, and has `observer` receive its result.
    ///
    /// Each job gets a new instance of the observer, so a `Local` in it does not last from one job to the next.
    pub fn observe<M>(mut self, observer: impl IntoObserverSystem<Done<T>, (), M>) -> Job {
        self.entity.observe(observer);
        self.entity.commands().queue(self.start);
        self.job
    }
}

/// Ways to make a [`Job`].
pub(crate) trait JobCommands {
    /// Prepares a background job for work that waits, as for a download. `work` makes the future, because in
    /// a browser a future is not `Send`, and so cannot be put in a command.
    fn job<T, F>(&mut self, work: impl FnOnce(Progress) -> F + Send + 'static) -> JobBuilder<'_, T>
    where
        T: Send + Sync + 'static,
        F: ConditionalSendFuture<Output = Result<T, Phrase>> + 'static;

    /// Prepares a background job that calls `work` once. It starts when it is given an observer for its
    /// result.
    fn job_once<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, Phrase> + Send + 'static,
    ) -> JobBuilder<'_, T> {
        self.job(|_| async { work() })
    }

    /// Prepares a background job that calls `step` again and again until that gives a result. Between steps
    /// it records the progress, and lets a web page draw, so that the page does not freeze.
    fn job_in_steps<T: Send + Sync + 'static>(
        &mut self,
        mut step: impl FnMut() -> Step<Result<T, Phrase>> + Send + 'static,
    ) -> JobBuilder<'_, T> {
        self.job(|progress| async move {
            let mut pace = platform::Pace::default();
            loop {
                match step() {
                    Step::Working(share) => progress.set(share),
                    Step::Done(result) => return result,
                }
                pace.breathe().await;
            }
        })
    }
}

impl JobCommands for Commands<'_, '_> {
    /// Spawns the entity on which the job's result will be triggered, and prepares the command that starts
    /// `work`. Nothing runs until the builder is given an observer.
    fn job<T, F>(&mut self, work: impl FnOnce(Progress) -> F + Send + 'static) -> JobBuilder<'_, T>
    where
        T: Send + Sync + 'static,
        F: ConditionalSendFuture<Output = Result<T, Phrase>> + 'static,
    {
        // The work and its handle, `job`, share a flag that cancels the work and a measure of its progress.
        let cancellation = Cancellation::default();
        let progress = Progress::default();
        let job = Job { cancellation: cancellation.clone(), progress: progress.clone() };
        let entity = self.spawn(JobEntity(cancellation.clone()));
        // This carries the result from the background to the entity.
        let delivery = Arc::new(Delivery { entity: entity.id(), cancellation, result: Mutex::new(None) });
        let start = Box::new(move |world: &mut World| run(world, work(progress), delivery));
        JobBuilder { job, entity, start, result: PhantomData }
    }
}

/// Starts `work` in the background. Its result is put in `delivery`, which triggers it on the job's entity:
/// at once if the work is quick, and otherwise in a later frame, through the mailbox.
fn run<T: Send + Sync + 'static>(
    world: &mut World,
    work: impl ConditionalSendFuture<Output = Result<T, Phrase>> + 'static,
    delivery: Arc<Delivery<T>>,
) {
    #[cfg(test)]
    JOBS.with_borrow_mut(|jobs| jobs.push(delivery.cancellation.clone()));
    let mailbox = world.resource::<Mailbox>().clone();
    let for_worker = delivery.clone();
    platform::spawn(work, delivery.cancellation.clone(), move |result| {
        // The work has ended. Its own error and a panic are both stored as the job's error.
        *for_worker.result.lock() = Some(result.flatten());
        // The mailbox wakes the game, and runs this on the world at the start of the next frame.
        mailbox.run(move |world| for_worker.deliver(world));
    });
    // Quick work has finished by now, so deliver it in this frame. This does nothing if there is no result
    // yet, and a result is delivered only once.
    delivery.deliver(world);
}

/// Carries a result from the thread that made it to the job's entity.
struct Delivery<T> {
    entity: Entity,
    cancellation: Cancellation,
    result: Mutex<Option<Result<T, Phrase>>>,
}

impl<T: Send + Sync + 'static> Delivery<T> {
    /// Triggers [`Done`] on the job's entity, if the result has arrived and the job has not been cancelled.
    fn deliver(&self, world: &mut World) {
        let result = self.result.lock().take();
        if result.is_some() && !self.cancellation.is_cancelled() {
            // The cancelled flag also means "ended", so setting it gets the job's entity despawned.
            self.cancellation.cancel();
            world.trigger(Done { entity: self.entity, result });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    type Results<T> = mpsc::Receiver<Result<T, Phrase>>;

    fn app() -> App {
        let mut app = App::new();
        app.add_plugins(TaskPoolPlugin::default())
            .init_resource::<Mailbox>()
            .add_systems(Update, crate::game::runtime::deliver_mail)
            .add_systems(Last, despawn_ended_jobs);
        app
    }

    /// Starts a job whose observer passes on all that it receives.
    fn start<T: Send + Sync + 'static>(
        app: &mut App,
        work: impl FnOnce() -> Result<T, Phrase> + Send + 'static,
    ) -> (Job, Results<T>) {
        let (sender, results) = mpsc::channel();
        let pass_on = move |mut done: On<Done<T>>| sender.send(done.event_mut().result()).unwrap();
        let job = app.world_mut().commands().job_once(work).observe(pass_on);
        app.world_mut().flush();
        (job, results)
    }

    fn wait_for<T>(app: &mut App, results: &Results<T>) -> Result<T, Phrase> {
        for _ in 0..PATIENCE.as_millis() {
            app.update();
            if let Ok(result) = results.recv_timeout(Duration::from_millis(1)) {
                return result;
            }
        }
        panic!("the job never ended");
    }

    #[test]
    fn a_panic_comes_back_as_a_message() {
        let mut app = app();
        let (_job, results) = start::<()>(&mut app, || panic!("out of tea"));
        assert!(wait_for(&mut app, &results).unwrap_err().to_string().contains("out of tea"));
    }

    #[test]
    fn two_jobs_with_one_result_type_each_reach_their_own_observer() {
        let mut app = app();
        // The first job is held back, so that both observers exist when either result comes.
        let (release, released) = mpsc::channel();
        let (_first_job, first) = start(&mut app, move || {
            released.recv_timeout(PATIENCE).unwrap();
            Ok("first")
        });
        let (_second_job, second) = start(&mut app, || Ok("second"));
        release.send(()).unwrap();
        assert_eq!(wait_for(&mut app, &first).unwrap(), "first");
        assert_eq!(wait_for(&mut app, &second).unwrap(), "second");
        assert!(first.try_recv().is_err() && second.try_recv().is_err());
    }

    #[test]
    fn a_job_that_is_done_or_dropped_leaves_no_entity_or_observer() {
        let mut app = app();
        let (_kept, results) = start(&mut app, || Ok(()));
        wait_for(&mut app, &results).unwrap();
        let world = app.world_mut();
        let dropped = world.commands().job(|_| std::future::pending()).observe(|_: On<Done<()>>| {});
        world.flush();
        drop(dropped);
        app.update();
        let world = app.world_mut();
        assert_eq!(world.query::<&JobEntity>().iter(world).count(), 0);
        assert_eq!(world.query::<&Observer>().iter(world).count(), 0);
    }

    #[test]
    fn dropping_a_job_stops_it_in_the_middle_of_a_step() {
        let (tell, news) = mpsc::channel();
        let mut app = app();
        let (job, _results) = start(&mut app, move || {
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
