//! No tile opens, and no control acts, by a press that was not aimed at it.
