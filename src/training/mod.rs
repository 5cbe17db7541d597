//! Puzzles, and what the player has learnt.
