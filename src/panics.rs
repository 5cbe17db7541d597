//! What a caught panic said.

use std::any::Any;

/// The text in what `catch_unwind` returns, or nothing if it holds none.
pub(crate) fn cause(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied()).unwrap_or_default()
}
