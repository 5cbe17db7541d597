//! `minesweeper find-level`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::value_parser;

use super::paths::{input_name, read_text};
use super::{at_least_one, bad_options, complain, count_of_mines};
use crate::formats::{self, FormatError};
use crate::levels::search::{Aims, FoundLevel, NoLevel, search};
use crate::levels::{LogicLevel, walk};
use crate::rules::{Position, Tiling};
use crate::solver::hint::{Reasoning, hint};

/// The most tiles in a shape. A search takes seconds on 200 tiles, and its time grows faster than their number.
const MOST_TILES: usize = 400;
/// The percentage of tiles that are mines, unless `--mines` says. Hexagons need more to be as hard.
const MINE_PERCENT_ON_SQUARES: usize = 22;
const MINE_PERCENT_ON_HEXAGONS: usize = 30;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A level's file, or - for standard input. Its . tiles are free to change, and the others stay as they are
    shape: PathBuf,
    /// How many times one number at a time should not be enough
    #[arg(long, value_name = "N", default_value_t = 6)]
    stalls: u32,
    /// How many mines there are in all [default: 22% of squares, or 30% of hexagons]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    mines: Option<u64>,
    /// How many silent tiles there are in all [default: the shape's own]
    #[arg(long, value_name = "N")]
    silent: Option<u64>,
    /// The most tiles to open at the start. A blank among them opens more
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u16).range(1..))]
    open: u16,
    /// The most numbers that one step of a hint may read
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(2..))]
    numbers: u16,
    /// How many steps should need three numbers or more [default: any]
    #[arg(long, value_name = "N")]
    hard: Option<u32>,
    /// The fewest steps near the end that should need the mine count. With 0, none does
    #[arg(long, value_name = "N", default_value_t = 0)]
    counting: u16,
    /// The most tiles that any one stall should prove safe [default: any]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    widest: Option<u16>,
    /// How many small changes to try
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    tries: u64,
    /// The same seed gives the same level [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Search for nothing, and print the measures of a finished level
    #[arg(long, conflicts_with_all = [
        "stalls", "mines", "silent", "open", "numbers", "hard", "counting", "widest", "tries", "seed"
    ])]
    measure: bool,
}

/// Prints the best level found, with its measures as comments. It fails if that misses any aim.
pub(super) fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let name = input_name(&arguments.shape);
    let text = read_text(&arguments.shape).map_err(|error| error.in_file(&name))?;
    let mut out = io::stdout().lock();
    if arguments.measure {
        let level: LogicLevel = text.parse().map_err(|error: FormatError| error.in_file(&name))?;
        let Ok(walk) = walk(&level) else {
            anyhow::bail!("{name}: this level needs a guess. `minesweeper levels FILE` shows where");
        };
        write_level(&FoundLevel { level, walk }, &mut out)?;
        return Ok(ExitCode::SUCCESS);
    }

    let shape = formats::level::read_shape(&text).map_err(|error| error.in_file(&name))?;
    let tiles = shape.layout.grid().area() - shape.layout.holes().count();
    if tiles > MOST_TILES {
        anyhow::bail!("{name}: the shape has {tiles} tiles, and the search takes at most {MOST_TILES}");
    }
    let aims = arguments.aims(&shape, tiles)?;
    let seed = arguments.seed.unwrap_or_else(rand::random);
    let found = search(&shape, &aims, seed, arguments.tries).map_err(|cause| match cause {
        NoLevel::NoRoom { .. } => bad_options(cause),
        NoLevel::NoDeal => anyhow::anyhow!("{name}: {cause}"),
    })?;
    write_level(&found, &mut out)?;
    writeln!(out, "# Seed: {seed}")?;

    let missed = aims.missed_by(&found);
    if missed.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    complain(&format!(
        "the best level found misses --{}. Try another --seed, more --tries or more --mines",
        missed.join(" and --")
    ));
    Ok(ExitCode::FAILURE)
}

impl Arguments {
    /// What the options ask of `shape`, which has this many `tiles`.
    fn aims(&self, shape: &LogicLevel, tiles: usize) -> anyhow::Result<Aims> {
        if self.numbers == 2 && self.hard.is_some_and(|hard| hard > 0) {
            return Err(bad_options("a --hard step reads three numbers or more, which --numbers 2 forbids"));
        }
        let is_hex = shape.layout.grid().tiling() == Tiling::Hex;
        let percent = if is_hex { MINE_PERCENT_ON_HEXAGONS } else { MINE_PERCENT_ON_SQUARES };
        let own_mines = shape.layout.mine_count() as usize;
        let usual_mines = (tiles * percent).div_ceil(100).max(own_mines);
        let own_silent = shape.layout.silent_tiles().count();
        Ok(Aims {
            mines: how_many_to_add("--mines", self.mines.unwrap_or(usual_mines as u64), own_mines)?,
            silent: how_many_to_add("--silent", self.silent.unwrap_or(own_silent as u64), own_silent)?,
            stalls: self.stalls,
            most_open: self.open.into(),
            most_numbers: self.numbers.into(),
            hard_steps: self.hard,
            counting_steps: self.counting.into(),
            widest: self.widest.map(usize::from),
        })
    }
}

/// How many more there must be to make the `total` that `option` asks for, in a shape that has its `own`.
fn how_many_to_add(option: &str, total: u64, own: usize) -> anyhow::Result<usize> {
    let more = usize::try_from(total).unwrap_or(usize::MAX).checked_sub(own);
    more.ok_or_else(|| bad_options(format!("{option} is {total}, but the shape already has {own}")))
}

/// Writes the level's file, and then its measures as comments.
fn write_level(FoundLevel { level, walk }: &FoundLevel, out: &mut impl Write) -> io::Result<()> {
    let runs = walk.runs();
    write!(out, "{level}")?;
    writeln!(
        out,
        "# {}. Safe tiles: {}, silent: {}, open: {}, showing at the start: {}",
        count_of_mines(level.layout.mine_count()),
        walk.opened.len(),
        level.layout.silent_tiles().count(),
        level.open.len(),
        walk.shown_at_start,
    )?;
    writeln!(
        out,
        "# Stalls: {}, hard steps: {}, counting steps: {}, tiles before the first stall: {}",
        walk.stalls,
        walk.steps_of_several_numbers(),
        walk.counting_steps().count(),
        runs[0] - walk.shown_at_start,
    )?;
    let start = level.start();
    for (number, (&stall, run)) in (1..).zip(walk.each_stall.iter().zip(&runs[1..])) {
        let hint = hint_in_brief(&walk.position_at(&start, stall));
        writeln!(out, "# Stall {number}: {} safe, then {} more. {hint}", stall.safe, run - stall.safe)?;
    }
    Ok(())
}

/// The tile that the hint for `position` proves safe, and what its hardest step takes.
fn hint_in_brief(position: &Position) -> String {
    let Some(hint) = hint(position, &[], None) else { return "No hint".to_owned() };
    let numbers = hint.steps.iter().map(|step| step.clues.len()).max().unwrap_or(0);
    let mut brief = format!("Hint: {}, numbers: {numbers}", hint.cell);
    if let Some(pattern) = hint.pattern() {
        brief += &format!(", {pattern}");
    }
    for step in &hint.steps {
        match step.reasoning {
            Reasoning::ByContradiction(_) => brief += ", by contradiction",
            Reasoning::ByExhaustion => brief += ", with no reasoning",
            Reasoning::OneNumber | Reasoning::Groups(_) | Reasoning::WallPattern(_) => {}
        }
    }
    brief
}
