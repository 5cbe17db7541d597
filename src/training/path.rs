//! The way from the first click to Expert and beyond: stages of lessons, puzzles and a real board.

use serde::{Deserialize, Serialize};

use super::Tallies;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Grid, Level, Mode, Pattern};

/// A pattern's puzzles are done once so many have been solved.
pub(crate) const PUZZLES_TO_PASS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    /// By its file's name.
    Lesson(&'static str),
    Puzzles(Pattern),
    Win(Goal),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Goal {
    pub board: BoardSpec,
    pub without_flags: bool,
}

/// A game that the player has won.
#[derive(Clone, Copy)]
pub(crate) struct Won {
    pub size: Grid,
    pub mines: u32,
    pub mode: Option<Mode>,
    pub without_flags: bool,
}

pub(crate) struct PathStage {
    pub title: Phrase,
    pub tasks: Vec<Task>,
}

pub(crate) fn stages() -> [PathStage; 6] {
    let learn = |pairs: &[(&'static str, Pattern)]| {
        pairs.iter().flat_map(|&(lesson, pattern)| [Task::Lesson(lesson), Task::Puzzles(pattern)]).collect()
    };
    let read = |lessons: &[&'static str]| lessons.iter().copied().map(Task::Lesson).collect::<Vec<_>>();
    let stage = |title, mut tasks: Vec<Task>, board: BoardSpec, needs, without_flags| {
        let board = board.needing(needs).expect("a board that needs a pattern is no-guess");
        tasks.push(Task::Win(Goal { board, without_flags }));
        PathStage { title, tasks }
    };
    let no_guess = |level: Level| level.spec(Mode::NoGuess);
    let basics = [read(&["01-numbers", "02-flags"]), learn(&[("03-chording", Pattern::OneNumber)])].concat();
    let walls = learn(&[
        ("04-one-one", Pattern::OneOne),
        ("05-one-two", Pattern::OneTwo),
        ("06-one-two-one", Pattern::OneTwoOne),
        ("07-one-two-two-one", Pattern::OneTwoTwoOne),
    ]);
    let pairs = learn(&[
        ("08-subtracting", Pattern::Reduction),
        ("11-hole", Pattern::Hole),
        ("16-triangle", Pattern::Triangle),
    ]);
    let several = learn(&[
        ("12-one-three-one", Pattern::CornerOneThreeOne),
        ("13-two-two-two", Pattern::CornerTwoTwoTwo),
        ("14-pincer", Pattern::Pincer),
        ("17-t", Pattern::TPattern),
        ("09-counting", Pattern::MineCount),
        ("15-chain", Pattern::Chain),
    ]);
    let speed = read(&["19-flag-and-chord", "20-no-flags", "21-fewer-clicks"]);
    [
        stage(phrase!("stage-basics"), basics, no_guess(Level::Beginner), Some(Pattern::OneNumber), false),
        stage(phrase!("stage-walls"), walls, no_guess(Level::Intermediate), Some(Pattern::OneTwoOne), false),
        stage(phrase!("stage-subtracting"), pairs, no_guess(Level::Expert), Some(Pattern::Reduction), false),
        stage(phrase!("stage-several"), several, no_guess(Level::Evil), Some(Pattern::Chain), false),
        stage(
            phrase!("stage-guessing"),
            read(&["10-guessing", "18-fifty-fifty"]),
            Level::Intermediate.spec(Mode::Classic),
            None,
            false,
        ),
        stage(phrase!("stage-speed"), speed, no_guess(Level::Intermediate), None, true),
    ]
}

impl Goal {
    /// A win on a larger and denser board counts too.
    pub fn is_met_by(self, won: Won) -> bool {
        let (area, mines) = (self.board.grid().area(), self.board.mines() as usize);
        won.size.area() >= area
            && won.mines as usize * area >= mines * won.size.area()
            && (self.board.mode() != Mode::Classic || matches!(won.mode, Some(Mode::Classic | Mode::Opening)))
            && (won.without_flags || !self.without_flags)
    }
}

/// All that the player has done, on the path or off it.
#[derive(Default)]
pub(crate) struct Achieved {
    pub lessons: Vec<String>,
    pub puzzles: Tallies,
    pub wins: Vec<Won>,
}

impl Achieved {
    pub fn has_done(&self, task: Task) -> bool {
        match task {
            Task::Lesson(name) => self.lessons.iter().any(|done| done == name),
            Task::Puzzles(pattern) => self.puzzles.of(pattern).found() >= PUZZLES_TO_PASS,
            Task::Win(goal) => self.wins.iter().any(|&won| goal.is_met_by(won)),
        }
    }

    /// Its puzzles and its board pass a stage. Someone who needed none of its lessons needs only the puzzles.
    pub fn has_passed(&self, stage: &PathStage) -> bool {
        let done = |is_kind: fn(&Task) -> bool| {
            stage.tasks.iter().copied().filter(is_kind).map(|task| self.has_done(task))
        };
        let is_puzzles = |task: &Task| matches!(task, Task::Puzzles(_));
        let has_learnt = done(|task| matches!(task, Task::Lesson(_))).any(|is_done| is_done);
        match done(is_puzzles).next() {
            Some(_) => done(is_puzzles)
                .chain(done(|task| matches!(task, Task::Win(_))).filter(|_| has_learnt))
                .all(|is_done| is_done),
            None => done(|_| true).all(|is_done| is_done),
        }
    }

    /// The first stage that is not passed, and the first thing in it that is not done.
    pub fn next(&self, stages: &[PathStage]) -> Option<(usize, Task)> {
        let index = stages.iter().position(|stage| !self.has_passed(stage))?;
        Some((index, stages[index].tasks.iter().copied().find(|&task| !self.has_done(task))?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complete(achieved: &mut Achieved, task: Task) {
        match task {
            Task::Lesson(name) => achieved.lessons.push(name.into()),
            Task::Puzzles(pattern) => {
                (0..PUZZLES_TO_PASS).for_each(|_| achieved.puzzles.count(pattern, true, 0))
            }
            Task::Win(Goal { board, without_flags }) => achieved.wins.push(Won {
                size: board.grid(),
                mines: board.mines(),
                mode: Some(board.mode()),
                without_flags,
            }),
        }
    }

    #[test]
    fn the_next_thing_leads_through_every_lesson_pattern_and_board() {
        let (stages, mut achieved, mut count) = (stages(), Achieved::default(), 0);
        while let Some((_, task)) = achieved.next(&stages) {
            complete(&mut achieved, task);
            count += 1;
        }
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().to_string_lossy().replace(".toml", "")).collect();
        names.sort();
        achieved.lessons.sort();
        assert_eq!((count, &achieved.lessons), (names.len() + Pattern::ALL.len() + stages.len(), &names));
    }

    #[test]
    fn puzzles_alone_pass_a_stage_and_a_harder_win_counts_for_an_easier() {
        let (stages, mut achieved) = (stages(), Achieved::default());
        complete(&mut achieved, Task::Puzzles(Pattern::OneNumber));
        assert_eq!(achieved.next(&stages), Some((1, Task::Lesson("04-one-one"))));
        let boards: Vec<_> = stages.iter().map(|stage| stage.tasks[stage.tasks.len() - 1]).collect();
        complete(&mut achieved, boards[2]);
        assert_eq!(
            boards.iter().map(|&task| achieved.has_done(task)).collect::<Vec<_>>(),
            [true, true, true, false, false, false]
        );
    }
}
