//! Waiting out another program's hold on a file.

use std::io;
use std::time::Duration;

/// Each wait is twice the last, so together they come to about a second.
const FIRST_WAIT: Duration = Duration::from_millis(4);
const RETRIES: u32 = 8;

/// Tries to rename or remove a file for about a second. Windows refuses to do either while a virus scanner
/// or an indexer has the file open.
pub(super) fn with_retries<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(attempt, is_held_open, std::thread::sleep)
}

/// Whether `error` is one that Windows gives while another program has the file open. It is false on other
/// systems.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Repeats `attempt` while it fails with an error that `is_temporary`, up to [`RETRIES`] times. Before each
/// retry it calls `wait`, with a time that doubles.
fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    is_temporary: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<T> {
    for retries in 0..RETRIES {
        match attempt() {
            Err(error) if is_temporary(&error) => wait(FIRST_WAIT * 2_u32.pow(retries)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    /// Fails with `kind` that many times, and gives the outcome and the milliseconds waited.
    fn failing(times: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, u128) {
        let mut failures = std::iter::repeat_n(kind, times);
        let mut waited = 0;
        let result = retry(
            || failures.next().map_or(Ok(()), |kind| Err(kind.into())),
            |error| error.kind() == ErrorKind::ResourceBusy,
            |wait| waited += wait.as_millis(),
        );
        (result.map_err(|error| error.kind()), waited)
    }

    #[test]
    fn a_held_file_is_waited_for_within_a_bound() {
        assert_eq!(failing(0, ErrorKind::ResourceBusy), (Ok(()), 0));
        assert_eq!(failing(2, ErrorKind::ResourceBusy), (Ok(()), 12));
        assert_eq!(failing(usize::MAX, ErrorKind::ResourceBusy), (Err(ErrorKind::ResourceBusy), 1020));
    }

    #[test]
    fn any_other_failure_is_reported_at_once() {
        assert_eq!(failing(1, ErrorKind::StorageFull), (Err(ErrorKind::StorageFull), 0));
    }
}
