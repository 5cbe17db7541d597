//! A key belongs to what is in front, and sentences name the controls that work now.
