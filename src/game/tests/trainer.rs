use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use super::misses::read_until;
use crate::formats::Document;
use crate::game::GameState;
use crate::game::board::{Activity, Leave, OnBoard};
use crate::game::features::for_tests::{LESSON, LessonsDone, NextPuzzle, Open, Solving};
use crate::game::runtime::{BackRequested, Launch};
use crate::game::view::FoundSafe;
use crate::rules::{Cell, Cover, Move, Position, Seen};
use crate::solver::{self, Pattern};
use crate::store::Store;

/// Its first click, at 0,3, comes to a 1-1: 2,1 is safe, and 3,1 is a mine that it does not prove.
const ONE_ONE: &str = "..*../*..*./...../.....";

impl Driver {
    pub fn train(&mut self) -> &mut Self {
        self.key(Key::F2).press("Menu").press("Train").finish_work()
    }

    fn current<T: Component>(&self) -> Option<&T> {
        self.world().try_query_filtered::<&T, With<OnBoard>>()?.single(self.world()).ok()
    }

    fn puzzle(&self) -> Position {
        self.current::<Solving>().unwrap().attempt.position().clone()
    }

    /// The tiles that answer the puzzle on the board.
    pub fn answer(&self) -> Vec<Cell> {
        solver::odds(&self.puzzle()).unwrap().safe()
    }

    /// A tile with no flag that is not provably safe, and if there is one, not provably a mine.
    pub fn wrong_tile(&self) -> Cell {
        let position = self.puzzle();
        let odds = solver::odds(&position).unwrap();
        let is_wrong = |&cell: &Cell| position.get(cell) == Seen::Hidden && odds.chance(cell) != Some(0.0);
        position.grid().cells().filter(is_wrong).min_by_key(|&cell| odds.chance(cell) == Some(1.0)).unwrap()
    }

    fn pick(&mut self, cell: Cell) -> &mut Self {
        self.point(Vec2::ZERO).over(cell.x, cell.y).click(Left).settle();
        self
    }

    fn drill(&mut self, name: &str) -> &mut Self {
        self.train().press("Patterns").press(name).press("Drill it")
    }

    /// Thinks for `ms`, opens every safe tile, and goes on to the next puzzle if there is one.
    pub fn solve(&mut self, ms: u64) -> &mut Self {
        self.wait(ms);
        for cell in self.answer() {
            self.pick(cell);
        }
        self.wait(600);
        self.settle();
        if self.effects().iter().any(|effect| effect.contains("NextPuzzle"))
            && self.current::<Solving>().unwrap().attempt.left() == 0
        {
            self.activate("NextPuzzle");
        }
        self
    }

    fn ticks(&mut self) -> Vec<Cell> {
        self.current::<FoundSafe>().map(|found| found.0.clone()).unwrap_or_default()
    }

    fn begin_one_one(&mut self) -> &mut Self {
        self.request([ranked(ONE_ONE).into(), Move::Open(Cell::new(0, 3)).into()]);
        self.settle();
        self
    }

    fn lose_one_one(&mut self) -> &mut Self {
        self.begin_one_one().pick(Cell::new(3, 1)).finish_work()
    }
}

fn stored(folder: &tempfile::TempDir) -> Store {
    Store::in_folder(Some(folder.path().into()))
}

#[test]
fn a_solved_puzzle_raises_the_rating_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().press("Puzzles").assert_shows("800");
    let first = game.puzzle();
    game.solve(2500).finish_work().assert_shows("2.5 s · +");
    assert!(game.puzzle() != first && game.ticks().is_empty());
    game.quit();

    let rating = stored(&folder).training().rating();
    assert!(rating > 800);
    Driver::keeping(folder.path(), Launch::default()).train().assert_shows(&format!("rating: {rating}"));
}

#[test]
fn a_puzzle_that_is_still_being_sought_does_not_follow_a_player_who_has_left() {
    let mut game = Driver::launch(Launch::default());
    game.train().press("Puzzles");
    let wrong = game.wrong_tile();
    game.pick(wrong);
    game.world_mut().trigger(NextPuzzle);
    game.world_mut().flush();
    game.world_mut().trigger(Leave);
    game.finish_work();
    assert!(game.current::<Solving>().is_none());
}

#[test]
fn a_tick_shows_no_number_and_takes_no_flag_by_any_device() {
    let mut game = Driver::launch(Launch::default());
    while game.drill("The 1-2-2-1 pattern").answer().len() < 4 {}
    let (answer, before) = (game.answer(), game.tiles());
    game.pick(answer[0]).click(Right).settle();
    let at = game.centre(answer[1].x, answer[1].y);
    game.finger(1, TouchPhase::Started, at).finger(1, TouchPhase::Ended, at).settle();
    game.over(answer[2].x, answer[2].y).key(Key::Space);
    assert!(game.heard().ends_with(&format!("Right. {} more to go.", answer.len() - 3)), "{}", game.heard());
    assert!(game.type_in("r").heard().lines().next().unwrap().ends_with("safe, ticked"));
    assert_eq!((game.ticks().len(), game.tiles()), (3, before));

    let wrong = game.wrong_tile();
    game.over(wrong.x, wrong.y).click(Right).settle();
    assert_eq!(game.cover(wrong.x, wrong.y), Cover::Flagged);
    game.solve(0).assert_shows("solved");
    assert!(!game.text().contains("missed"), "a flag is only a note");
}

#[test]
fn a_wrong_click_is_refuted_counts_once_and_hints_lead_to_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().press("Puzzles");
    let (id, wrong, answer) = (game.session().id(), game.wrong_tile(), game.answer());
    game.pick(wrong).assert_shows("That tile could be a mine.");
    assert!(game.heard().contains("Its mines nearby") && game.state() == GameState::Playing);
    game.press("Try again").pick(wrong).press("Hint").finish_work();
    for _ in 0..200 {
        if game.ticks().len() < answer.len() {
            game.type_in("h").finish_work();
        }
    }
    game.assert_shows("Solved.");
    game.wait(5000);
    assert_eq!(game.finish_work().session().id(), id, "it stays until the player goes on");
    assert_ne!(game.key(Key::Space).session().id(), id);
    assert!(game.ticks().is_empty());
    let progress = stored(&folder).training();
    let seen: u32 = Pattern::ALL.iter().map(|&pattern| progress.pattern_records().of(pattern).seen).sum();
    assert!(
        progress.rating() < 800
            && seen == 1
            && Pattern::ALL.iter().all(|&pattern| progress.pattern_records().of(pattern).found() == 0),
        "{progress:?}"
    );
}

#[test]
fn a_hint_or_the_odds_count_as_a_miss() {
    for key in ["h", "o"] {
        let mut game = Driver::launch(Launch::default());
        game.drill("The hole").type_in(key).finish_work();
        game.solve(0).assert_shows("1/5 · 0 solved");
    }
}

#[test]
fn a_rush_ends_at_three_mistakes_or_three_minutes_and_keeps_the_best_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().press("Rush").assert_shows("03:00");
    game.solve(4000).solve(6000).assert_shows("02:50");
    for mistake in 1..=3 {
        let wrong = game.wrong_tile();
        game.pick(wrong).wait(60_000);
        game.assert_shows("02:50");
        if mistake < 3 {
            game.press("Next");
        }
    }
    ["Three mistakes", "A new personal best!", "Missed: "].iter().for_each(|line| game.assert_shows(line));
    let last_miss = game.puzzle();
    assert_eq!(game.press("Try the misses").solve(0).solve(0).puzzle(), last_miss);
    game.solve(0).assert_shows("3 of 3 solved");

    game.press("Leave").press("Rush").solve(1000).wait(179_000);
    game.settle();
    game.assert_shows("Time is up");
    game.solve(0).assert_shows("Score 1 · Best 2");
    game.finish_work();
    assert_eq!(stored(&folder).training().best_rush, 2);
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_to_the_game() {
    let mut game = Driver::launch(Launch::default());
    let id = game.begin_one_one().session().id();
    game.type_in("h")
        .finish_work()
        .press("Lesson: The 1-1 pattern")
        .assert_shows("Stage 2 of 6 · The 1-1 pattern");
    game.pick(Cell::new(2, 1)).press("Back");
    assert_eq!((game.session().id(), game.activity()), (id, Activity::PLAY));
}

#[test]
fn a_lesson_leads_back_to_the_review_the_puzzle_or_the_position_that_it_was_taken_from() {
    let there_and_back = |game: &mut Driver| {
        let before = (game.activity(), game.tiles(), game.ticks());
        assert_eq!(game.press("Lesson: ").activity(), LESSON);
        game.press("Start over").key(Key::Escape);
        assert_eq!((game.activity(), game.tiles(), game.ticks()), before);
    };
    let mut game = Driver::launch(Launch::default());
    there_and_back(game.lose_one_one().finish_work().activate("ReviewOwnGame").finish_work());
    game.press("Details").assert_shows("The numbers showed a safe tile: The 1-1 pattern.");

    game.key(Key::Escape);
    while game.drill("The 1-2-1 pattern").answer().len() < 2 {}
    let (right, wrong) = (game.answer()[0], game.wrong_tile());
    there_and_back(game.pick(right).pick(wrong));

    let position = game.puzzle();
    game.world_mut().trigger(Open(vec![Document::Position(position)]));
    game.finish_work();
    there_and_back(game.type_in("h").finish_work());
}

#[test]
fn a_loss_names_the_pattern_and_offers_its_position_as_a_puzzle() {
    let mut game = Driver::launch(Launch::default());
    game.lose_one_one().assert_shows("The numbers showed a safe tile: The 1-1 pattern.");
    game.press("Why?").finish_work();
    read_until(&mut game, "Lesson: The 1-1");
    game.press("Lesson: The 1-1").press("Back").finish_work();
    read_until(&mut game, "Try it again");
    game.press("Try it again").assert_shows("the board before your last move");
    assert_eq!([game.cover(3, 1), game.cover(3, 2)], [Cover::Hidden, Cover::Open]);
    game.pick(Cell::new(2, 1)).assert_shows("Solved.");
    assert_eq!(game.press("Leave").state(), GameState::Lost);
}

#[test]
fn the_weakest_pattern_is_found_in_the_players_games_kept_and_drilled() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().assert_shows("your weakest pattern will show here");
    for _ in 0..3 {
        game.lose_one_one();
    }
    game.train().await_text("Missed 3 of 3");
    game.finish_work().quit();

    // With the replays gone, only what was kept can tell.
    std::fs::remove_dir_all(folder.path().join("replays")).unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().press("Drill it").assert_shows("The 1-1 pattern");
    game.solve(2000).train().press("Patterns").assert_shows("Missed 3 of 4 · 2.0 s");
    game.press("The 1-1 pattern").assert_shows("If a 1 has only two tiles");
}

#[test]
fn the_browsers_back_button_goes_down_the_stack_of_activities_and_their_state_ends_with_them() {
    let mut game = Driver::launch(Launch::default());
    let id = game.begin_one_one().session().id();
    let wrong = game.open("TRAIN").press("Puzzles").wrong_tile();
    let puzzle = game.pick(wrong).activity();
    game.press("Lesson: ").press("Menu");
    for expected in [LESSON, puzzle, Activity::PLAY] {
        game.world_mut().trigger(BackRequested);
        assert_eq!(game.finish_work().activity(), expected);
    }
    assert_eq!(game.session().id(), id);
    assert_eq!(game.world_mut().query::<&Solving>().iter(game.world()).count(), 0);
}

#[test]
fn the_path_leads_from_the_first_lesson_through_puzzles_to_a_real_board_and_the_next_stage() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.train().assert_shows("Stage 1 of 6");
    assert_eq!(game.activate("TakeUp").activity(), LESSON);
    assert_eq!(game.press("Leave").screen().1, "TRAIN");

    game.world_mut().resource_mut::<LessonsDone>().0 =
        ["01-numbers", "02-flags", "03-chording"].map(String::from).into();
    game.settle();
    game.activate("TakeUp(Puzzles(OneNumber");
    game.solve(1000).press("Leave").finish_work().activate("TakeUp(Puzzles(OneNumber");
    game.assert_shows("1 of 3 solved");
    let wrong = game.solve(1000).wrong_tile();
    game.pick(wrong).press("Next").assert_shows("2 of 3 solved");
    game.solve(1000).assert_shows("3 of 3 solved · 1.0 s");
    assert!(!game.effects().iter().any(|effect| effect.contains("NextPuzzle")));
    game.press("Leave").finish_work().press("Win: Beginner");
    game.win_by_logic().press("Train").finish_work().assert_shows("Stage 2 of 6");
}

#[test]
fn someone_who_has_won_intermediate_starts_at_the_third_stage() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.type_in("2").win_by_logic().train();
    for shown in ["Stage 3 of 6", "Lesson: Subtracting known mines", "Your wins show"] {
        game.assert_shows(shown);
    }
}

#[test]
fn the_newcomers_link_goes_by_the_wins_of_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    // A win with help leaves the link in place.
    game.type_in("2").play([Move::Open(Cell::new(4, 4))]);
    game.finish_work().type_in("h").finish_work().win_by_logic().key(Key::F2).finish_work().quit();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.finish_work().play([Move::Flag(Cell::new(0, 0))]);
    game.finish_work().press("New here?").assert_shows("Stage 2 of 6 · The 1-1 pattern");
}

#[test]
fn a_drill_waits_at_a_missed_last_puzzle_until_it_is_solved_or_given_up() {
    for gives_up in [false, true] {
        let mut game = Driver::launch(Launch::default());
        let wrong = game.drill("The hole").solve(0).solve(0).solve(0).solve(0).wrong_tile();
        let last = game.pick(wrong).puzzle();
        assert!(!game.text().contains("Finished"));
        if gives_up {
            game.press("Next");
        } else {
            game.press("Try again").solve(0);
        }
        game.assert_shows("Finished");
        game.assert_shows("4 of 5 solved");
        assert_eq!(game.puzzle(), last);
    }
}

#[test]
fn a_board_for_a_pattern_says_so_through_restarts_and_its_result_says_where_that_was() {
    let folder = tempfile::tempdir().unwrap();
    let restart = |game: &mut Driver| {
        game.finish_work().quit();
        *game = Driver::keeping(folder.path(), Launch::default());
        game.finish_work();
    };
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let asked_for = game.open("PATH").activate("Some(OneTwoOne)").session().one_off();
    restart(&mut game);
    assert_eq!(game.session().one_off(), asked_for);
    game.play([Move::Open(Cell::new(4, 4))]);
    game.finish_work().assert_shows("The 1-2-1 pattern comes up on this board.");

    restart(&mut game);
    game.type_in("p").assert_shows("The 1-2-1 pattern comes up on this board.");
    game.win_by_logic().finish_work().assert_shows("The 1-2-1 pattern was needed at the outlined tiles.");
    let layout = game.session().layout().unwrap().clone();
    let step = crate::generator::first_use_of(Pattern::OneTwoOne, &layout).unwrap();
    let numbers: Vec<_> =
        step.clues.iter().map(|&cell| layout.numbers()[layout.grid().index(cell)]).collect();
    assert_eq!(numbers, [1, 2, 1]);
    assert!(!game.key(Key::F2).text().contains("1-2-1"));
}

#[test]
fn a_newcomer_gets_easy_boards_and_tips_for_three_wins_and_then_the_next_stage() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let logic_to_deal = |game: &Driver| match game.session().saved(0).unwrap().board {
        crate::formats::saved::Board::Unlaid { spec, .. } => spec.requested_grade(),
        laid => panic!("{laid:?}"),
    };
    for wins in 1..=3 {
        assert_eq!(logic_to_deal(&game), Some(crate::rules::Grade::Easy));
        if wins == 1 {
            game.finish_work().assert_shows("Try the lessons");
            game.play([Move::Open(Cell::new(4, 4))]);
            game.finish_work().assert_shows("A number counts");
        }
        assert_eq!(game.win_by_logic().text().contains("Ready for more?"), wins == 3);
        game.key(Key::F2);
    }
    assert_eq!(logic_to_deal(&game), None);
    game.play([Move::Open(Cell::new(4, 4))]);
    assert!(
        !game.finish_work().text().contains("A number counts") && game.session().details().grade.is_none()
    );
}

impl Driver {
    fn win_by_logic(&mut self) -> &mut Self {
        self.play([Move::Open(Cell::new(4, 4))]);
        let layout = self.finish_work().session().layout().unwrap().clone();
        self.play(layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).map(Move::Open));
        self.finish_work()
    }
}

#[test]
fn leaving_what_was_chosen_in_train_leads_there_and_not_to_what_it_covered() {
    let mut game = Driver::launch(Launch::default());
    game.start_lesson().open("TRAIN").activate("Rush").finish_work().press("Leave").settle();
    assert_eq!((game.screen().1, game.activity().is_own_game), ("TRAIN", true));
}
