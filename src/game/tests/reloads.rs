//! What the player made survives a restart, and a visit elsewhere.
