//! Windows gives the game no console, so that none opens behind its window.

use std::os::windows::io::AsRawHandle;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

use crate::panics;

/// Prints to the console that the game was started from, if any. A redirected stream stays as it is.
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
pub(crate) fn borrow_parents() {
    // SAFETY: it takes no pointers, and with no console to attach to it only fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows why the game is stopping, if what it prints goes nowhere.
pub(crate) fn alert_if_unheard(message: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Minesweeper")
            .set_description(message)
            .show();
    }
}

/// Calls `run`. If that panics, it shows the cause in a dialog when there is no console to print to, and lets
/// the panic go on. A panic hook would also see the panics that the game recovers from.
pub(crate) fn alerting_on_panic<T>(run: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        alert_if_unheard(&format!("the game stopped unexpectedly: {}", panics::cause(&*panic)));
        resume_unwind(panic)
    })
}
