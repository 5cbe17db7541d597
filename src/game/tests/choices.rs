//! What the player chose for their boards is kept.
