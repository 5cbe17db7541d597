//! Long work, cut into steps so that it can show progress and be cancelled.

/// What one step came to.
pub(crate) enum Step<T> {
    /// There is more to do. This share of the most that it may take is done.
    Working(f32),
    Done(T),
}

impl<T> Step<T> {
    /// Takes steps until the work is done.
    pub fn finish(mut step: impl FnMut() -> Self) -> T {
        loop {
            if let Self::Done(result) = step() {
                return result;
            }
        }
    }
}
