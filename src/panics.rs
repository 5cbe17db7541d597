//! What a caught panic said.

use std::any::Any;

/// The text in what `catch_unwind` returns, or nothing if it holds none.
pub(crate) fn cause(panic: &(dyn Any + Send)) -> &str {
    if let Some(formatted) = panic.downcast_ref::<String>() {
        formatted
    } else if let Some(literal) = panic.downcast_ref::<&str>() {
        literal
    } else {
        ""
    }
}
