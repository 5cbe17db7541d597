//! The way from the first click to Expert and beyond: stages of lessons, puzzles and a real board.

use serde::{Deserialize, Serialize};

use super::PatternRecords;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Grade, Grid, Level, Mode, Pattern};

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
    /// The grade of logic that was asked for.
    pub grade: Option<Grade>,
    pub without_flags: bool,
    /// The board was unseen, and no help was used.
    pub is_ranked: bool,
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

    fn has_puzzles(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Puzzles(_)))
    }

    fn is_won_by(&self, won: Won) -> bool {
        self.tasks.iter().any(|task| matches!(task, Task::Win(goal) if goal.is_met_by(won)))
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
    // The patterns of the next stage are of the same grade, so the grade alone would not keep them out.
    let mut walls_only = Goal::with_required_pattern(Level::Intermediate, Pattern::OneTwoOne);
    walls_only.board = walls_only.board.with_hardest_pattern(Some(Pattern::OneTwoTwoOne));
    let classic = Goal { board: Level::Intermediate.spec(Mode::Classic), without_flags: false };
    let no_flags = Goal { board: Level::Intermediate.spec(Mode::NoGuess), without_flags: true };
    [
        PathStage::new(
            phrase!("stage-basics"),
            basics,
            Goal::with_required_pattern(Level::Beginner, Pattern::OneNumber),
        ),
        PathStage::new(phrase!("stage-walls"), walls, walls_only),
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

/// The index of the stage that has the lesson whose file is called `name`, and that lesson as a task. `None` for
/// a lesson that someone has added to the game.
pub(crate) fn find_lesson(name: &str) -> Option<(usize, Task)> {
    stages().iter().enumerate().find_map(|(index, stage)| {
        let task = stage.tasks.iter().find(|task| matches!(task, Task::Lesson(own) if *own == name))?;
        Some((index, *task))
    })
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

    /// How many of the first stages the player's wins show that they know. A ranked win on a stage's board
    /// shows that they know that stage. A win with help shows only that they know the stages before it.
    pub fn stages_known_from_wins(&self, stages: &[PathStage]) -> usize {
        let known_from = |won: Won| {
            // The stages with no puzzles are about guessing and speed, of which one win says little.
            let won_stage = stages.iter().rposition(|stage| stage.has_puzzles() && stage.is_won_by(won))?;
            let known = if won.is_ranked { won_stage + 1 } else { won_stage };
            // A board of easy logic needs no more than the first stage, however large it is.
            Some(if won.grade == Some(Grade::Easy) { known.min(1) } else { known })
        };
        self.wins.iter().filter_map(|&won| known_from(won)).max().unwrap_or(0)
    }

    /// Whether the player has passed the stage at `index`. A stage's tasks are lessons, usually some puzzles,
    /// and a game to win.
    ///
    /// A player who already knows a stage passes it by their wins, or by solving its puzzles without taking
    /// any of its lessons. A player who has taken one of the lessons is following the course, and must solve
    /// the puzzles and win the game. A stage with no puzzles cannot be skipped, so all its tasks are
    /// required.
    pub fn has_passed(&self, stages: &[PathStage], index: usize) -> bool {
        if index < self.stages_known_from_wins(stages) {
            return true;
        }
        let tasks = &stages[index].tasks;
        let has_puzzles = stages[index].has_puzzles();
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
        self.next_from(stages, 0)
    }

    /// The thing to do after `task`: the next in its stage that is not done, or else the next in a later stage.
    pub fn after(&self, stages: &[PathStage], task: Task) -> Option<Task> {
        let index = stages.iter().position(|stage| stage.tasks.contains(&task))?;
        let mut rest_of_stage =
            stages[index].tasks.iter().copied().skip_while(|&other| other != task).skip(1);
        rest_of_stage
            .find(|&other| !self.has_done(other))
            .or_else(|| Some(self.next_from(stages, index + 1)?.1))
    }

    fn next_from(&self, stages: &[PathStage], first_stage: usize) -> Option<(usize, Task)> {
        let index = (first_stage..stages.len()).find(|&index| !self.has_passed(stages, index))?;
        Some((index, stages[index].tasks.iter().copied().find(|&task| !self.has_done(task))?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BoardKind;

    fn ranked_win(level: Level) -> Won {
        let (size, mines) = level.shape();
        Won { size, mines, mode: Some(Mode::NoGuess), grade: None, without_flags: false, is_ranked: true }
    }

    #[test]
    fn the_path_starts_after_the_stages_that_a_win_shows_to_be_known() {
        let first_stage =
            |won| Achievements { wins: vec![won], ..Default::default() }.next(&stages()).unwrap().0 + 1;
        let levels = [Level::Beginner, Level::Intermediate, Level::Expert, Level::Evil].map(ranked_win);
        assert_eq!(levels.map(first_stage), [2, 3, 4, 5]);
        assert_eq!(levels.map(|won| first_stage(Won { is_ranked: false, ..won })), [1, 2, 3, 4]);
        assert_eq!(levels.map(|won| first_stage(Won { grade: Some(Grade::Easy), ..won })), [2, 2, 2, 2]);
        assert_eq!(first_stage(Won { mode: Some(Mode::Classic), without_flags: true, ..levels[1] }), 3);
    }

    #[test]
    fn going_on_from_a_task_skips_what_is_done() {
        let (stages, mut achieved) = (stages(), Achievements::default());
        complete(&mut achieved, Task::Lesson("02-flags"));
        assert_eq!(achieved.after(&stages, Task::Lesson("01-numbers")), Some(Task::Lesson("03-chording")));
        achieved.wins.push(ranked_win(Level::Intermediate));
        let after_puzzles = achieved.after(&stages, Task::Puzzles(Pattern::OneNumber));
        assert_eq!(after_puzzles, Some(Task::Lesson("08-subtracting")));
    }

    /// It plays as a person might: with flags, and asking for each hint from where they last moved.
    #[test]
    fn no_stages_board_opens_on_a_pattern_of_a_later_stage() {
        use crate::rules::{Game, Move, Seen};
        use crate::solver::{self, hint};
        let mut taught = Vec::new();
        for stage in stages().iter().filter(|stage| stage.has_puzzles()) {
            for task in &stage.tasks {
                if let Task::Puzzles(pattern) = task {
                    taught.push(*pattern);
                }
            }
            let Some(Task::Win(Goal { board, .. })) = stage.tasks.last() else { panic!() };
            for seed in 0..8 {
                let mut cell = board.grid().centre();
                let layout = crate::generator::generate(*board, cell, seed).unwrap();
                let mut game = Game::new(&layout);
                while game.play(Move::Open(cell), Default::default()) && game.outcome().is_none() {
                    let position = game.position();
                    let flags = hint::flags_on_proved_mines(&position, &solver::odds(&position).unwrap());
                    let found = hint::hint(&position, &flags, Some(cell)).unwrap();
                    let mut patterns = found.steps.iter().filter_map(|step| step.pattern);
                    assert!(
                        patterns.all(|pattern| taught.contains(&pattern)),
                        "{}, {seed}: {found:?}",
                        stage.title
                    );
                    if found.pattern() != Some(Pattern::OneNumber) {
                        break;
                    }
                    for &mine in found.steps.iter().flat_map(|step| &step.mines) {
                        if game.tile(mine).seen() != Seen::Flagged {
                            game.play(Move::Flag(mine), Default::default());
                        }
                    }
                    cell = found.cell;
                }
            }
        }
    }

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
                grade: board.grade(),
                without_flags,
                is_ranked: true,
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
            goal.is_met_by(Won { size, mines, ..ranked_win(Level::Expert) })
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
