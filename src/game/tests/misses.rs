//! Hints, Why and the trainer agree on what was missed.
