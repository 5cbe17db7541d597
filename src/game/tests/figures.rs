//! A figure is the same wherever it is shown.
