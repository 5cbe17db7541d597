//! Fair mode.
