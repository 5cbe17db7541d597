use std::collections::BTreeSet;

use jiff::Timestamp;

use super::choice::PuzzleChoice;
use super::*;
use crate::formats::saved::{Board, GameDetails, SavedGame};
use crate::replay::{Event, Input, Recording, Replay, Shown};
use crate::rules::{Cell, Move};
use crate::solver::Pattern;
use crate::step::Step;
#[cfg(feature = "cli")]
use crate::store::Record;
use crate::testing::{layout, layout_of_each_combination};

fn chosen(mut choice: PuzzleChoice) -> Puzzle {
    Step::finish(|| choice.step()).unwrap()
}

/// Answers rated puzzles as `solves` says, and gives them in order.
fn sit(progress: &mut TrainingProgress, count: u64, solves: impl Fn(u64, &Puzzle) -> bool) -> Vec<Puzzle> {
    let mut run = Run::new(Exercise::Puzzles);
    let answer = |seed| {
        let puzzle = chosen(run.next_puzzle(progress, seed).unwrap());
        progress.record(0, run.answer(&puzzle, solves(seed, &puzzle), 3000));
        puzzle
    };
    (0..count).map(answer).collect()
}

#[test]
fn the_rating_moves_with_each_answer_and_more_for_a_surprise() {
    let after = |puzzle, solved| {
        let mut progress = TrainingProgress::default();
        progress.record(0, Answer { pattern: Pattern::Hole, rated: puzzle, solved, ms: 0, rush_score: 0 });
        progress.rating()
    };
    let answers =
        [(Some(800), true), (Some(800), false), (Some(1200), true), (Some(2400), false), (None, true)];
    assert_eq!(answers.map(|(puzzle, solved)| after(puzzle, solved)), [840, 760, 873, 799, 800]);
}

#[test]
fn puzzles_follow_the_player_up_and_vary() {
    let mut progress = TrainingProgress::default();
    let puzzles = sit(&mut progress, 16, |_, _| true);
    let total = |puzzles: &[Puzzle]| puzzles.iter().map(|puzzle| puzzle.rating).sum::<u32>();
    assert!(puzzles[0].rating.abs_diff(800) < 200 && total(&puzzles[..4]) + 800 < total(&puzzles[12..]));
    assert!(puzzles.iter().map(|puzzle| puzzle.pattern).collect::<BTreeSet<_>>().len() >= 5);
}

#[test]
fn a_missed_pattern_comes_back_after_one_other_as_a_fresh_puzzle() {
    let puzzles = sit(&mut TrainingProgress::default(), 3, |number, _| number > 0);
    assert_eq!(puzzles[2].pattern, puzzles[0].pattern);
    assert_ne!(puzzles[2].position, puzzles[0].position);
}

#[test]
fn a_rush_gets_harder_and_ends_at_three_mistakes_or_three_minutes() {
    let mut rush = Run::new(Exercise::Rush);
    let first = chosen(rush.next_puzzle(&TrainingProgress::default(), 1).unwrap());
    (0..20).for_each(|_| assert_eq!(rush.answer(&first, true, 1000).rated, None));
    assert!(chosen(rush.next_puzzle(&TrainingProgress::default(), 1).unwrap()).rating > first.rating + 500);
    assert_eq!([rush.is_over(179_999), rush.is_over(180_000)], [false, true]);
    let miss = |_| {
        rush.answer(&first, false, 0);
        rush.is_over(0)
    };
    assert_eq!([(); 3].map(miss), [false, false, true]);
}

#[test]
fn the_weakest_pattern_needs_evidence_and_goes_by_misses_then_time() {
    let mut pattern_records = PatternRecords::default();
    (0..2).for_each(|_| pattern_records.count(Pattern::Chain, false, 0));
    assert_eq!(pattern_records.weakest(), None);
    for _ in 0..6 {
        pattern_records.count(Pattern::OneOne, true, 1000);
        pattern_records.count(Pattern::Hole, true, 5000);
    }
    assert_eq!(pattern_records.weakest(), None, "a pattern that was never missed is no weak spot");
    pattern_records.count(Pattern::OneOne, false, 0);
    pattern_records.count(Pattern::Hole, false, 0);
    assert_eq!(pattern_records.weakest(), Some(Pattern::Hole));
    pattern_records.count(Pattern::OneOne, false, 0);
    assert_eq!(pattern_records.weakest(), Some(Pattern::OneOne));
}

#[test]
fn one_proof_is_one_miss_and_its_tiles_are_not_found_after_a_hint() {
    let open = |x, y| Input::Move(Move::Open(Cell::new(x, y)));
    let hint = Input::Shown(Shown::Hint);
    // After the first three moves, the 1 at 1,0 proves that 2,0 and 2,1 are safe.
    let seen_and_missed = |inputs: &[Input]| {
        let inputs = [&[open(0, 0), open(0, 1), open(1, 0)], inputs].concat();
        let events = inputs.into_iter().map(|input| Event { ms: 0, input }).collect();
        let mut study = Study::default();
        study.add(1, Some(&Replay::of(Recording { layout: layout("...*.*/.*....").into(), events })));
        let pattern_record = study.pattern_records.of(Pattern::OneNumber);
        (pattern_record.seen, pattern_record.missed)
    };
    assert_eq!(seen_and_missed(&[open(2, 0), open(2, 1)]), (2, 0));
    assert_eq!(seen_and_missed(&[hint, open(2, 0), hint, open(2, 1)]), (1, 1));
    assert_eq!(seen_and_missed(&[hint, open(2, 0), open(2, 1)]), (1, 1));
    assert_eq!(seen_and_missed(&[open(4, 0), open(5, 1)]), (1, 1), "two guesses");
    assert_eq!(seen_and_missed(&[open(4, 0), open(2, 0)]), (2, 1), "a guess, and then the find");
}

#[test]
fn only_games_on_the_usual_board_count_patterns() {
    for layout in layout_of_each_combination(8, 8, 14, 1) {
        let is_plain = layout.is_plain();
        let safe = layout.grid().cells().filter(|&cell| !layout.is_mine(cell));
        let events = safe.map(|cell| Event { ms: 0, input: Input::Move(Move::Open(cell)) }).collect();
        let replay = Replay::of(Recording { layout: layout.into(), events });
        let mut study = Study::default();
        study.add(1, Some(&replay));
        assert_eq!(study.pattern_records != PatternRecords::default(), is_plain);
        let available = available_patterns(&replay.recording, &replay.review());
        assert_eq!(available.iter().any(Option::is_some), is_plain);
    }
}

/// A game that comes to a 1-1 at its first click, and opens `second` after four seconds.
#[cfg(feature = "cli")]
fn game(id: u64, second: Cell) -> (Record, Recording) {
    let open = |ms, cell| Event { ms, input: Input::Move(Move::Open(cell)) };
    let events = vec![open(0, Cell::new(0, 3)), open(4000, second), open(4100, Cell::new(0, 1))];
    let layout = std::sync::Arc::new(layout("..*../*..*./...../....."));
    let details = GameDetails { id, ranked: true, ..GameDetails::default() };
    let saved =
        SavedGame { details, board: Board::Laid(layout.clone()), clock_ms: 4100, events: events.clone() };
    (Record::of(&saved, Timestamp::UNIX_EPOCH).unwrap(), Recording { layout, events })
}

#[test]
#[cfg(feature = "cli")]
fn games_are_studied_once_each_and_again_after_an_import() {
    let games = [game(1, Cell::new(2, 1)), game(2, Cell::new(3, 1)), game(3, Cell::new(3, 1))];
    let mut study = Study::default();
    let mut catch_up = |indices: &[usize]| {
        let history: Vec<_> = indices.iter().map(|&index| games[index].0).collect();
        let pending = &history[study.resume_index(history.iter().map(|record| record.details.id))..];
        pending.iter().for_each(|record| {
            study.add(record.details.id, Some(&Replay::of(games[record.details.id as usize - 1].1.clone())))
        });
        (pending.len(), study.pattern_records.of(Pattern::OneOne))
    };
    assert_eq!(catch_up(&[0]), (1, PatternRecord { seen: 1, missed: 0, found_ms: 4000 }));
    assert_eq!(catch_up(&[0, 1]), (1, PatternRecord { seen: 2, missed: 1, found_ms: 4000 }));
    assert_eq!(catch_up(&[0, 1]).0, 0);
    assert_eq!(catch_up(&[2, 0, 1]), (3, PatternRecord { seen: 3, missed: 2, found_ms: 4000 }));
}

#[test]
fn each_pattern_has_a_picture_with_a_safe_tile_and_a_sentence() {
    for &pattern in Pattern::ALL {
        let picture = book::picture(pattern);
        assert!(picture.iter().all(|row| row.len() == picture[0].len()), "{pattern}");
        assert!(picture.concat().contains(&book::Tile::Safe), "{pattern}");
        crate::testing::assert_no_direction(&book::sentence(pattern).to_string());
    }
}

#[test]
fn a_common_pattern_that_is_often_missed_is_weaker_than_a_slow_one_that_never_is() {
    let mut pattern_records = PatternRecords::default();
    (0..500).for_each(|nth| pattern_records.count(Pattern::OneNumber, nth >= 4, 900));
    (0..10).for_each(|_| pattern_records.count(Pattern::OneOne, true, 9000));
    assert_eq!(pattern_records.weakest(), Some(Pattern::OneNumber));
}

#[test]
fn a_strong_player_gets_puzzles_near_their_rating() {
    for seed in 1..=5 {
        let puzzle = chosen(PuzzleChoice::near_rating(Pattern::ALL, 2300, |_| 0, seed));
        assert!(puzzle.rating > 1950 && Attempt::at(&puzzle).is_some(), "{}", puzzle.rating);
    }
}
