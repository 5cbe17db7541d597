//! Work that may be too long for one frame.

use std::time::Duration;

use super::platform::Runner;
use crate::locale::Phrase;
use crate::step::Step;

/// How long a frame may spend on a job. Most jobs finish within it, and never lose a frame.
const SLICE: Duration = Duration::from_millis(20);

/// Runs a function step by step until it is done.
///
/// It belongs to the resource that asked for it. Dropping it stops the work, even in mid-step.
pub(crate) struct Job<T> {
    runner: Runner<T>,
    progress: f32,
    #[cfg(test)]
    _counted: std::sync::Arc<()>,
}

#[cfg(test)]
thread_local!(static COUNTER: std::sync::Arc<()> = std::sync::Arc::default());

/// How many jobs that this thread started have yet to be dropped.
#[cfg(test)]
pub(crate) fn jobs_running() -> usize {
    COUNTER.with(std::sync::Arc::strong_count) - 1
}

impl<T: Send + 'static> Job<T> {
    pub fn start(step: impl FnMut() -> Step<T> + Send + Sync + 'static) -> Self {
        Self {
            runner: Runner::start(step, SLICE),
            progress: 0.0,
            #[cfg(test)]
            _counted: COUNTER.with(Clone::clone),
        }
    }

    /// Runs `work` in one piece.
    pub fn once(work: impl FnOnce() -> T + Send + Sync + 'static) -> Self {
        let mut work = Some(work);
        Self::start(move || work.take().map_or(Step::Working(1.0), |work| Step::Done(work())))
    }

    /// The result, once and as soon as it is ready. A panic comes back as a message for the player.
    pub fn poll(&mut self) -> Option<Result<T, Phrase>> {
        match self.runner.poll() {
            Step::Done(result) => Some(result),
            Step::Working(progress) => {
                self.progress = progress;
                None
            }
        }
    }

    /// From 0 to 1, as of the last poll.
    pub fn progress(&self) -> f32 {
        self.progress
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use bevy::prelude::*;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    fn start_task_pools() {
        App::new().add_plugins(TaskPoolPlugin::default());
    }

    #[test]
    fn a_panic_comes_back_as_a_message() {
        start_task_pools();
        let mut job = Job::<()>::once(|| panic!("out of tea"));
        let result = (0..PATIENCE.as_millis()).find_map(|_| {
            std::thread::sleep(Duration::from_millis(1));
            job.poll()
        });
        assert!(result.unwrap().unwrap_err().to_string().contains("out of tea"));
    }

    #[test]
    fn dropping_a_job_stops_it_in_the_middle_of_a_step() {
        start_task_pools();
        let (tell, news) = mpsc::channel();
        let job = Job::once(move || {
            tell.send("started").unwrap();
            while !crate::step::is_cancelled() {
                std::thread::yield_now();
            }
            tell.send("stopped").unwrap();
        });
        assert_eq!(news.recv_timeout(PATIENCE), Ok("started"));
        drop(job);
        assert_eq!(news.recv_timeout(PATIENCE), Ok("stopped"));
    }
}
