//! The board options, as the command line and a page's address both give them.

use crate::rules::{BbbvRange, BoardKind, BoardSpec, Grade, Grid, Level, Mode, Pattern, SpecError, Tiling};

/// Changes to make to a default board.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(next_help_heading = "Board"))]
pub(crate) struct BoardOptions {
    /// beginner (9x9/10), intermediate (16x16/40), expert (30x16/99), evil (30x20/130) or dense (9x9/18)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    pub level: Option<Level>,
    /// Columns, from 1 to 1000
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "W"))]
    pub width: Option<u64>,
    /// Rows, from 1 to 1000
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "H"))]
    pub height: Option<u64>,
    /// Number of mines
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "M"))]
    pub mines: Option<u64>,
    /// The shape of the tiles: square (the default) or hex
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub tiling: Option<Tiling>,
    /// Joins the left side to the right, and the top to the bottom
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub wrap: bool,
    /// classic (the first cell is safe), opening (it is a zero), no-guess (and logic clears the rest) or
    /// fair (it is a zero, and a forced guess never loses)
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub mode: Option<Mode>,
    /// The hardest step that a no-guess board needs: easy, medium or hard
    #[cfg_attr(not(target_arch = "wasm32"), arg(long = "logic", value_name = "GRADE"))]
    pub grade: Option<Grade>,
    /// A no-guess board on which hints come to this pattern, such as 1-2-1, and to nothing harder
    #[cfg_attr(not(target_arch = "wasm32"), arg(long = "needs", value_name = "PATTERN"))]
    pub required_pattern: Option<Pattern>,
    /// A board whose 3BV is in this range. A game on it sets no best time
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "MIN-MAX"))]
    pub bbbv: Option<BbbvRange>,
    /// Gives the same board for the same options and first cell
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// Only the window takes `--strict`, so that flag is declared in `cli/play.rs`.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    pub strict: bool,
}

impl BoardOptions {
    /// Sets the option called `name` from a page's address. Gives `None` if there is no such option,
    /// and `Some(false)` for a value that it cannot take.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn set(&mut self, name: &str, value: &str) -> Option<bool> {
        fn parse<T: std::str::FromStr>(option: &mut Option<T>, value: &str) -> bool {
            *option = value.parse().ok();
            option.is_some()
        }
        fn switch(is_on: &mut bool, value: &str) -> bool {
            *is_on = matches!(value, "" | "1" | "true" | "yes");
            *is_on || matches!(value, "0" | "false" | "no")
        }
        Some(match name {
            "level" => parse(&mut self.level, value),
            "width" => parse(&mut self.width, value),
            "height" => parse(&mut self.height, value),
            "mines" => parse(&mut self.mines, value),
            "tiling" => parse(&mut self.tiling, value),
            "wrap" => switch(&mut self.wrap, value),
            "mode" => parse(&mut self.mode, value),
            "logic" => parse(&mut self.grade, value),
            "needs" => parse(&mut self.required_pattern, value),
            "bbbv" => parse(&mut self.bbbv, value),
            "seed" => parse(&mut self.seed, value),
            "strict" => switch(&mut self.strict, value),
            _ => return None,
        })
    }

    /// The board that `default` becomes when the options that were given are changed.
    pub fn apply_to(&self, default: BoardSpec) -> Result<BoardSpec, SpecError> {
        let kind = self.kind_or(default.grid().kind());
        // A level has a mine count of its own on each kind of board.
        let (grid, mines) = match self.level.or(Level::of(default.grid(), default.mines())) {
            Some(level) => level.shape_on(kind),
            None => (default.grid(), default.mines()),
        };
        let grid = Grid::new(
            self.width.unwrap_or(grid.width().into()),
            self.height.unwrap_or(grid.height().into()),
        )?
        .with_kind(kind)?;
        let mode = self.mode_or(default.mode());
        if self.strict && !mode.can_be_strict() {
            return Err(SpecError::StrictWithLuck);
        }
        let grade = self.grade_or(default.requested_grade());
        BoardSpec::new(grid, self.mines.unwrap_or(mines.into()), mode)?
            .with_grade(grade)?
            .with_required_pattern(self.required_pattern)?
            .with_bbbv_range(self.bbbv)
    }

    /// The kind of board that was given, or `default`. Options that describe a board of their own, such as
    /// a level or a seed, mean squares that do not wrap unless they say otherwise.
    fn kind_or(&self, default: BoardKind) -> BoardKind {
        let drops_default = self.tiling.is_some()
            || self.wrap
            || self.level.is_some()
            || self.width.is_some()
            || self.height.is_some()
            || self.seed.is_some()
            || self.required_pattern.is_some();
        if drops_default {
            BoardKind { tiling: self.tiling.unwrap_or_default(), wrap: self.wrap }
        } else {
            default
        }
    }

    /// The mode that was given, or `default`. Asking for a grade or a pattern implies no-guess.
    fn mode_or(&self, default: Mode) -> Mode {
        match self.mode {
            Some(mode) => mode,
            None if self.grade.is_some() || self.required_pattern.is_some() => Mode::NoGuess,
            None => default,
        }
    }

    /// The grade of logic that was given, or `default`. The default is dropped if it could clash with
    /// another option, or would make a seed give different boards to different players.
    fn grade_or(&self, default: Option<Grade>) -> Option<Grade> {
        let drops_default = self.mode.is_some()
            || self.seed.is_some()
            || self.required_pattern.is_some()
            || self.level == Some(Level::Evil);
        if drops_default { self.grade } else { self.grade.or(default) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_change_only_what_they_name() {
        let mut options = BoardOptions::default();
        assert_eq!([options.set("level", "Expert"), options.set("mines", "120")], [Some(true); 2]);
        assert_eq!([options.set("seed", "-1"), options.set("colour", "red")], [Some(false), None]);
        let spec = options.apply_to(Level::Dense.spec(Mode::Opening)).unwrap();
        assert_eq!((spec.grid(), spec.mines(), spec.mode()), (Level::Expert.shape().0, 120, Mode::Opening));
    }

    fn options_of(pairs: &[(&str, &str)]) -> BoardOptions {
        let mut options = BoardOptions::default();
        for (name, value) in pairs {
            assert_eq!(options.set(name, value), Some(true));
        }
        options
    }

    #[test]
    fn a_level_takes_its_shape_on_the_kind_that_is_asked_for() {
        let kind = BoardKind { tiling: Tiling::Hex, wrap: true };
        let beginner = Level::Beginner.spec(Mode::Classic);
        let spec = options_of(&[("tiling", "hex"), ("wrap", "")]).apply_to(beginner).unwrap();
        assert_eq!((spec.grid(), spec.mines()), Level::Beginner.shape_on(kind));

        let odd_rows = options_of(&[("tiling", "hex"), ("wrap", "1"), ("height", "9")]);
        assert_eq!(odd_rows.apply_to(beginner), Err(SpecError::OddRowsCannotWrap));
        assert_eq!(BoardOptions::default().set("tiling", "triangle"), Some(false));
    }

    #[test]
    fn the_last_kind_played_is_kept_unless_the_options_describe_another_board() {
        let beginner = Level::Beginner.spec(Mode::Classic);
        let last = options_of(&[("tiling", "hex"), ("wrap", "")]).apply_to(beginner).unwrap();
        assert_eq!(BoardOptions::default().apply_to(last), Ok(last));
        assert_eq!(options_of(&[("mode", "fair")]).apply_to(last).unwrap().grid(), last.grid());
        for option in [("seed", "1"), ("level", "beginner"), ("tiling", "square")] {
            assert_eq!(options_of(&[option]).apply_to(last), Ok(beginner));
        }
    }

    #[test]
    fn strict_is_refused_where_a_guess_is_left_to_luck() {
        let mut options = BoardOptions::default();
        assert_eq!([options.set("strict", "maybe"), options.set("strict", "")], [Some(false), Some(true)]);
        let accepts = |mode: &&Mode| options.apply_to(Level::Dense.spec(**mode)).is_ok();
        assert_eq!(Mode::ALL.iter().filter(accepts).collect::<Vec<_>>(), [&Mode::NoGuess, &Mode::Fair]);
    }
}
