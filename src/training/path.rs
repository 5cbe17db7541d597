//! The way from the first click to Expert and beyond: stages of lessons, puzzles and a real board.

use serde::{Deserialize, Serialize};

use super::PatternRecords;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Grid, Level, Mode, Pattern};

/// A pattern's puzzles are done once this many have been solved: enough that it was not luck.
pub(crate) const PUZZLES_TO_PASS: u32 = 3;

/// One thing to do on the path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    /// To finish the lesson whose file has this name.
    Lesson(&'static str),
    /// To solve [`PUZZLES_TO_PASS`] puzzles of this pattern.
    Puzzles(Pattern),
    Win(Goal),
}

/// The game to win at the end of a stage.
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

impl PathStage {
    /// A stage of `tasks`, which ends with winning a game.
    fn new(title: Phrase, mut tasks: Vec<Task>, goal: Goal) -> Self {
        tasks.push(Task::Win(goal));
        Self { title, tasks }
    }
}

/// The training course, as six stages in order. Each has lessons (named by their files), usually puzzles on
/// the patterns that they teach, and a game to win at the end.
pub(crate) fn stages() -> [PathStage; 6] {
    let mut basics = lessons(&["01-numbers", "02-flags"]);
    basics.extend(lessons_with_puzzles(&[("03-chording", Pattern::OneNumber)]));
    let walls = lessons_with_puzzles(&[
        ("04-one-one", Pattern::OneOne),
        ("05-one-two", Pattern::OneTwo),
        ("06-one-two-one", Pattern::OneTwoOne),
        ("07-one-two-two-one", Pattern::OneTwoTwoOne),
    ]);
    let pairs = lessons_with_puzzles(&[
        ("08-subtracting", Pattern::Reduction),
        ("11-hole", Pattern::Hole),
        ("16-triangle", Pattern::Triangle),
    ]);
    let several = lessons_with_puzzles(&[
        ("12-one-three-one", Pattern::CornerOneThreeOne),
        ("13-two-two-two", Pattern::CornerTwoTwoTwo),
        ("14-pincer", Pattern::Pincer),
        ("17-t", Pattern::TPattern),
        ("09-counting", Pattern::MineCount),
        ("15-chain", Pattern::Chain),
    ]);
    let guessing = lessons(&["10-guessing", "18-fifty-fifty"]);
    let speed = lessons(&["19-flag-and-chord", "20-no-flags", "21-fewer-clicks"]);
    let classic = Goal { board: Level::Intermediate.spec(Mode::Classic), without_flags: false };
    let no_flags = Goal { board: Level::Intermediate.spec(Mode::NoGuess), without_flags: true };
    [
        PathStage::new(
            phrase!("stage-basics"),
            basics,
            Goal::with_required_pattern(Level::Beginner, Pattern::OneNumber),
        ),
        PathStage::new(
            phrase!("stage-walls"),
            walls,
            Goal::with_required_pattern(Level::Intermediate, Pattern::OneTwoOne),
        ),
        PathStage::new(
            phrase!("stage-subtracting"),
            pairs,
            Goal::with_required_pattern(Level::Expert, Pattern::Reduction),
        ),
        PathStage::new(
            phrase!("stage-several"),
            several,
            Goal::with_required_pattern(Level::Evil, Pattern::Chain),
        ),
        PathStage::new(phrase!("stage-guessing"), guessing, classic),
        PathStage::new(phrase!("stage-speed"), speed, no_flags),
    ]
}

fn lessons(names: &[&'static str]) -> Vec<Task> {
    names.iter().copied().map(Task::Lesson).collect()
}

/// Each lesson, followed by the puzzles of its pattern.
fn lessons_with_puzzles(pairs: &[(&'static str, Pattern)]) -> Vec<Task> {
    pairs.iter().flat_map(|&(lesson, pattern)| [Task::Lesson(lesson), Task::Puzzles(pattern)]).collect()
}

impl Goal {
    /// To win a no-guess board of `level` that needs `pattern`.
    fn with_required_pattern(level: Level, pattern: Pattern) -> Self {
        let board =
            level.spec(Mode::NoGuess).with_required_pattern(Some(pattern)).expect("the board is no-guess");
        Self { board, without_flags: false }
    }

    /// Whether the game `won` is hard enough to count for this goal, which ends a stage of the training
    /// course.
    ///
    /// Its board must be of the same kind as the goal's, and at least as large and as dense with mines. A goal
    /// may also ask for a win without flags.
    pub fn is_met_by(self, won: Won) -> bool {
        let area = self.board.grid().area();
        let is_large_enough = won.size.area() >= area;
        let is_dense_enough = won.mines as usize * area >= self.board.mines() as usize * won.size.area();
        // A Classic goal is there to practise guessing, so it counts only the modes in which a player can be
        // forced into a guess that loses.
        let could_need_a_guess = matches!(won.mode, Some(Mode::Classic | Mode::Opening));
        won.size.kind() == self.board.grid().kind()
            && is_large_enough
            && is_dense_enough
            && (could_need_a_guess || self.board.mode() != Mode::Classic)
            && (won.without_flags || !self.without_flags)
    }
}

/// All that the player has done, on the path or off it.
#[derive(Default)]
pub(crate) struct Achievements {
    pub lessons: Vec<String>,
    pub puzzles: PatternRecords,
    pub wins: Vec<Won>,
}

impl Achievements {
    /// Whether the player has finished this lesson, solved enough puzzles of this pattern, or won such a
    /// game.
    pub fn has_done(&self, task: Task) -> bool {
        match task {
            Task::Lesson(name) => self.lessons.iter().any(|done| done == name),
            Task::Puzzles(pattern) => self.puzzles.of(pattern).found() >= PUZZLES_TO_PASS,
            Task::Win(goal) => self.wins.iter().any(|&won| goal.is_met_by(won)),
        }
    }

    /// Whether the player has passed this `stage` of the training course. A stage's tasks are lessons,
    /// usually some puzzles, and a game to win.
    ///
    /// A player who already knows the material can skip ahead, by solving the stage's puzzles without taking
    /// any of its lessons. A player who has taken one of the lessons is following the course, and must solve
    /// the puzzles and win the game. A stage with no puzzles cannot be skipped, so all its tasks are
    /// required.
    pub fn has_passed(&self, stage: &PathStage) -> bool {
        let tasks = &stage.tasks;
        let has_puzzles = tasks.iter().any(|task| matches!(task, Task::Puzzles(_)));
        let took_a_lesson = tasks.iter().any(|&task| matches!(task, Task::Lesson(_)) && self.has_done(task));
        let is_required = |task: &Task| match task {
            // Solving the puzzles shows that the player knows what the lessons teach.
            Task::Lesson(_) => !has_puzzles,
            Task::Puzzles(_) => true,
            // Only a player who is skipping ahead is excused from winning the game.
            Task::Win(_) => took_a_lesson || !has_puzzles,
        };
        tasks.iter().copied().filter(is_required).all(|task| self.has_done(task))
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
    use crate::rules::BoardKind;

    fn complete(achieved: &mut Achievements, task: Task) {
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
        let (stages, mut achieved, mut count) = (stages(), Achievements::default(), 0);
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
    fn only_a_win_on_plain_squares_meets_a_goal() {
        let goal = Goal::with_required_pattern(Level::Beginner, Pattern::OneNumber);
        let meets_goal = |kind| {
            let (size, mines) = Level::Expert.shape_on(kind);
            goal.is_met_by(Won { size, mines, mode: Some(Mode::NoGuess), without_flags: false })
        };
        assert_eq!(BoardKind::ALL.map(meets_goal), [true, false, false, false]);
    }

    #[test]
    fn puzzles_alone_pass_a_stage_and_a_harder_win_counts_for_an_easier() {
        let (stages, mut achieved) = (stages(), Achievements::default());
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
