//! One lesson, as its file in `assets/lessons` describes it.

use bevy::prelude::*;
use serde::Deserialize;

use crate::formats::decode_text;
use crate::game::assets::{Editable, from_toml};
use crate::locale::{Language, Phrase, phrase};
use crate::replay::{Event, Input};
use crate::rules::{Cell, Grid, Layout, Move};

/// What it takes to solve a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Idea {
    OneNumber,
    /// Only a chord will do.
    Chord,
    Pattern,
    Subtract,
    MineCount,
    /// Any of the least risky tiles will do, even if it is a mine.
    Guess,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Wording {
    pub title: String,
    pub task: String,
    pub done: String,
    /// Follows the explanation of a wrong move.
    pub advice: String,
}

#[derive(Asset, TypePath, Clone, Debug)]
pub(crate) struct Lesson {
    pub(super) idea: Idea,
    pub(super) layout: Layout,
    /// In reading order. `docs/themes.md` explains them.
    symbols: Vec<char>,
    english: Wording,
    chinese: Option<Wording>,
}

#[derive(Deserialize)]
struct LessonFile {
    idea: Idea,
    board: String,
    en: Wording,
    #[serde(rename = "zh-CN")]
    zh: Option<Wording>,
}

impl Editable for Lesson {
    /// It is only ever loaded by type, and `toml` belongs to the palette.
    const EXTENSIONS: &[&str] = &[];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let file: LessonFile = from_toml(&decode_text(bytes))?;
        let rows: Vec<Vec<char>> = file
            .board
            .lines()
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect())
            .filter(|row: &Vec<_>| !row.is_empty())
            .collect();
        let grid = Grid::new(rows.first().map_or(0, Vec::len) as u64, rows.len() as u64)?;
        let symbols = rows.concat();
        if rows.iter().any(|row| row.len() != rows[0].len())
            || !symbols.iter().all(|&symbol| ".*oOF?!".contains(symbol))
        {
            return Err(phrase!("lesson-bad-board"));
        }
        let layout = crate::formats::playable(Layout::from_fn(grid, |cell| {
            "*F!".contains(symbols[grid.index(cell)])
        }))?;
        Ok(Self { idea: file.idea, layout, symbols, english: file.en, chinese: file.zh })
    }
}

impl Lesson {
    pub fn wording(&self, language: crate::locale::Tag) -> &Wording {
        self.chinese.as_ref().filter(|_| language == Language::Chinese.into()).unwrap_or(&self.english)
    }

    fn cells(&self, symbols: &'static str) -> impl Iterator<Item = Cell> {
        self.layout
            .grid()
            .cells()
            .zip(&self.symbols)
            .filter(move |(_, symbol)| symbols.contains(**symbol))
            .map(|(cell, _)| cell)
    }

    /// The numbers that the text talks about.
    pub(super) fn clues(&self) -> impl Iterator<Item = Cell> {
        self.cells("O")
    }

    pub(super) fn given_flags(&self) -> impl Iterator<Item = Cell> {
        self.cells("F")
    }

    pub(super) fn to_open(&self) -> impl Iterator<Item = Cell> {
        self.cells("?")
    }

    pub(super) fn to_flag(&self) -> impl Iterator<Item = Cell> {
        self.cells("!")
    }

    /// The moves that set the board up.
    pub(super) fn opening(&self) -> Vec<Event> {
        let moves = self.given_flags().map(Move::Flag).chain(self.cells("oO").map(Move::Open));
        moves.map(|played| Event { ms: 0, input: Input::Move(played) }).collect()
    }
}

#[test]
fn each_lesson_is_solved_by_its_own_idea_and_by_nothing_simpler() {
    use crate::rules::{Position, Seen};
    use crate::solver::{self, argument};

    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 10);
    for path in files {
        let lesson = Lesson::parse(&std::fs::read(&path).unwrap()).unwrap();
        let position: Position =
            crate::replay::Playback::after(&lesson.layout, &lesson.opening()).game.position();
        let open: Vec<_> =
            position.grid().cells().filter(|&cell| matches!(position.get(cell), Seen::Open(_))).collect();
        assert!(lesson.chinese.is_some() && open == lesson.cells("oO").collect::<Vec<_>>(), "{path:?}");

        let odds = solver::odds(&position).unwrap();
        assert!(lesson.to_flag().all(|cell| odds.chance(cell) == Some(1.0)), "{path:?}");
        let (clues, flags): (Vec<_>, Vec<_>) = (lesson.clues().collect(), lesson.given_flags().collect());
        let proves = |clues: &[Cell], mines: &[Cell], mine_count, cell| {
            argument::Checker::new(&position).refutes(
                &argument::Premises { clues: clues.into(), mines: mines.into(), mine_count },
                Some(cell),
            )
        };
        let by_one = |cell| open.iter().any(|&clue| proves(&[clue], &flags, false, cell));
        let holds = |cell| match lesson.idea {
            Idea::OneNumber | Idea::Chord => proves(&clues, &flags, false, cell) && by_one(cell),
            Idea::Pattern => proves(&clues, &[], false, cell) && !by_one(cell),
            Idea::Subtract => proves(&clues, &flags, false, cell) && !proves(&clues, &[], false, cell),
            Idea::MineCount => proves(&clues, &flags, true, cell) && !proves(&open, &flags, false, cell),
            Idea::Guess => false,
        };
        assert!(lesson.to_open().all(holds), "{path:?}");
        assert_eq!(
            lesson.idea == Idea::Guess,
            lesson.cells("?!").next().is_none() && odds.lowest() == Some(0.125),
            "{path:?}"
        );
    }
}

#[test]
fn a_damaged_lesson_is_refused_or_can_be_set_up() {
    use crate::testing::{damaged, fuzz_rounds};

    let original = include_bytes!("../../../../assets/lessons/08-subtracting.toml");
    let mut rng = crate::generator::SeededRng::new(8);
    let lessons: Vec<_> =
        (0..10 * fuzz_rounds()).flat_map(|_| Lesson::parse(&damaged(original, &mut rng))).collect();
    assert!(!lessons.is_empty());
    for lesson in lessons {
        let game = crate::replay::Playback::after(&lesson.layout, &lesson.opening()).game;
        assert!(lesson.given_flags().all(|cell| game.tile(cell).cover == crate::rules::Cover::Flagged));
    }
}
