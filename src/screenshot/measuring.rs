//! The reader's rows in `docs/benchmarks.md`, for `scripts/bench screenshots`.

use std::sync::Arc;
use std::time::Instant;

use super::real::{self, Expected, LocatedBoard};
use super::{Reading, decode, drawing, read};
use crate::formats::text::position_rows;
use crate::locale::Phrase;
use crate::rules::{InnerCell, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Score {
    /// Every tile is right and every cut side is cut, or what is no board was refused.
    Right,
    /// It was refused, every wrong tile is doubtful, or it stops short and says that the board goes on.
    WrongAndSaysSo,
    WrongInSilence,
}

/// Grades the screenshot reader on one picture: right, wrong but admitting its doubts, or silently wrong.
/// `rows` is the true board as text, and `cut` has the sides beyond which it continues out of the picture.
///
/// `rows` is empty for a picture with no board. A `*` in it may be read as hidden or as a flag, and a `_` as
/// anything.
pub(super) fn score(reading: &Result<Reading, Phrase>, rows: &[String], cut: Sides) -> Score {
    let Ok(reading) = reading else {
        return if rows.is_empty() { Score::Right } else { Score::WrongAndSaysSo };
    };
    let grid = reading.position.inner();
    let true_width = rows.first().map_or(0, String::len);
    let missed = [true_width.checked_sub(grid.width().into()), rows.len().checked_sub(grid.height().into())];
    let [Some(columns_missed), Some(rows_missed)] = missed else { return Score::WrongInSilence };

    let read = position_rows(&reading.position);
    // The reading may have missed rows or columns, so try it at every place within the true board.
    for left in 0..=columns_missed {
        for top in 0..=rows_missed {
            let is_wrong = |tile: &InnerCell| {
                let cell = tile.cropped();
                let [x, y] = [cell.x, cell.y].map(usize::from);
                !may_be_read_as(rows[top + y].as_bytes()[left + x], read[y].as_bytes()[x])
            };
            let wrong: Vec<_> = grid.cells().filter(is_wrong).collect();
            let stops_short = [left > 0, top > 0, left < columns_missed, top < rows_missed];
            // A false edge is a side at which the reading says that the board ends, when it does not.
            let has_a_false_edge = Side::ALL.into_iter().zip(stops_short).any(|(side, stops_short)| {
                (stops_short || cut.has(side)) && !reading.position.cropped_sides().has(side)
            });
            if !has_a_false_edge && wrong.iter().all(|cell| reading.doubts.tiles.contains(cell)) {
                let is_exact = wrong.is_empty() && !stops_short.contains(&true);
                return if is_exact { Score::Right } else { Score::WrongAndSaysSo };
            }
        }
    }
    Score::WrongInSilence
}

fn may_be_read_as(truth: u8, read: u8) -> bool {
    truth == read || matches!((truth, read), (b'*', b'H' | b'F') | (b'_', _))
}

pub(super) fn score_drawing(seed: u64) -> Score {
    let (scene, position) = drawing::game(seed);
    score(&read(&scene.picture.into()), &position_rows(&position), Sides::NONE)
}

/// Draws the made-up game for `seed`, hides it from part of the way down a row as a panel would, and scores
/// the reader on that. It is right if it reads the visible rows, with or without the half-hidden one, and
/// says that the board goes on below.
pub(super) fn score_scrolled_drawing(seed: u64) -> Score {
    let (mut scene, position) = drawing::game(seed);
    let shown = drawing::Random::new(seed).between(4.0, f32::from(position.grid().height()) - 1.0);
    scene.hide_below(shown);
    let reading = read(&scene.picture.into());
    let rows = position_rows(&position);
    let is_right = |height: f32| {
        score(&reading, &rows[..height as usize], Sides::from_iter([Side::Bottom])) == Score::Right
    };
    if is_right(shown.floor()) || is_right(shown.ceil()) {
        Score::Right
    } else {
        score(&reading, &rows, Sides::NONE)
    }
}

/// Prints a row of a Markdown table: how many pictures there were, and how many got each score.
fn print_row(name: &str, scores: &[Score]) {
    let count = |wanted| scores.iter().filter(|&&score| score == wanted).count();
    println!(
        "| {name} | {} | {} | {} | {} |",
        scores.len(),
        count(Score::Right),
        count(Score::WrongAndSaysSo),
        count(Score::WrongInSilence)
    );
}

/// So many altered copies are made of each real picture whose board is found.
const COPIES: u64 = 24;
/// Copies from this seed on are not looked at while tuning.
const UNSEEN_SEEDS: u64 = 1_000_000;

/// What the reader makes of some real pictures, and of altered copies of them.
#[derive(Default)]
struct Results {
    scores: Vec<Score>,
    totals: usize,
    with_unsure_sides: usize,
    provable: usize,
    named: usize,
    /// Pictures and copies in which a tile is called safe, though it is neither open nor provably safe.
    false_safes: usize,
    copies: usize,
    copies_read: usize,
}

impl Results {
    /// Checks the tiles that `reading` calls safe against the true board. If one is neither open nor provably
    /// safe, it prints the picture's `name` and counts a false safe. Gives how many were rightly called safe.
    fn check_safe_tiles(
        &mut self,
        name: &str,
        expected: &Expected,
        located: &LocatedBoard,
        reading: &Reading,
    ) -> usize {
        let provable = expected.provably_safe();
        let hidden = expected.hidden_tiles_called_safe(located, reading);
        let rightly = hidden.iter().flatten().filter(|cell| provable.contains(cell)).count();
        if rightly < hidden.len() {
            println!("{name}: a tile is falsely called safe");
            self.false_safes += 1;
        }
        rightly
    }

    /// Reads one real screenshot, and adds to the counts how that compares with the `expected` answer. If a
    /// board was found, it also reads randomly altered copies, and checks that none calls a tile safe
    /// falsely.
    fn add(&mut self, expected: &Expected, first_seed: u64) {
        let picture = Arc::new(decode(&real::shared(&expected.file).unwrap()).unwrap());
        let reading = read(&picture);
        let total = reading.as_ref().ok().and_then(|reading| reading.position.mines());
        let score = match total {
            Some(_) if total != expected.mines => Score::WrongInSilence,
            _ => score(&reading, &expected.rows, expected.cropped_sides()),
        };
        if score != Score::Right {
            println!("{}: {score:?}", expected.file);
        }
        self.scores.push(score);
        // Count the mine totals that were read, and the tiles that are truly provable as safe.
        self.totals += usize::from(total.is_some());
        self.provable += expected.provably_safe().len();

        let Ok(reading) = reading else { return };
        self.with_unsure_sides += usize::from(reading.doubts.sides != Sides::NONE);
        // If the true board is absent or cannot be located, any tile that is called safe is a false one.
        let (Some(grid), Some(board)) = (expected.grid(), expected.locate(&reading)) else {
            self.false_safes += usize::from(!real::called_safe(&reading).is_empty());
            return;
        };
        let located = LocatedBoard { picture: Arc::unwrap_or_clone(picture), board };
        // `named` counts the provably safe tiles that the reading found.
        self.named += self.check_safe_tiles(&expected.file, expected, &located, &reading);
        for number in 0..COPIES {
            let rng = &mut drawing::Random::new(first_seed + number + COPIES * self.scores.len() as u64);
            let copy = located.altered(grid, rng);
            self.copies += 1;
            if let Ok(reading) = read(&copy.picture.clone().into()) {
                self.copies_read += 1;
                let name = format!("{}, copy {number}", expected.file);
                self.check_safe_tiles(&name, expected, &copy, &reading);
            }
        }
    }

    /// Prints these counts as a row of a Markdown table.
    fn print_row(&self, name: &str) {
        println!(
            "| {name} | {} | {} of {} | {} | {} | {} of {} | {} |",
            self.scores.len(),
            self.named,
            self.provable,
            self.totals,
            self.with_unsure_sides,
            self.copies_read,
            self.copies,
            self.false_safes
        );
    }
}

/// Reads each of the real screenshots in `pictures`, and counts how the readings compare with the truth.
/// `first_seed` seeds the randomly altered copies that are read too.
fn measure_all(pictures: impl Iterator<Item = Expected>, first_seed: u64) -> Results {
    let mut results = Results::default();
    for expected in pictures {
        results.add(&expected, first_seed);
    }
    results
}

#[test]
#[ignore = "scripts/bench runs it"]
fn measure_screenshots() {
    let pictures = || real::listed_in("").into_iter().chain(real::listed_in("more/"));
    let tuned_on = measure_all(pictures(), 0);
    let other_copies = measure_all(pictures(), UNSEEN_SEEDS);

    println!(
        "\n| Pictures | In all | Right | Wrong, and says so | Wrong in silence |\n| --- | --- | --- | --- | --- |"
    );
    print_row("Real", &tuned_on.scores);
    print_row(
        "Drawn, in looks that were set aside",
        &Vec::from_iter((1_000_000..1_001_000).map(score_drawing)),
    );
    print_row(
        "The same, scrolled behind a panel",
        &Vec::from_iter((1_000_000..1_001_000).map(score_scrolled_drawing)),
    );

    println!(
        "\n| Real pictures | In all | Safe tiles named | Totals read | With an unsure side | Copies read | With a false safe tile |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    tuned_on.print_row("With the copies that were in view while tuning");
    other_copies.print_row("With other copies");

    let bytes = real::shared("altered/desktop-4k.png").unwrap();
    let began = Instant::now();
    let is_read = read(&decode(&bytes).unwrap().into()).is_ok();
    println!(
        "\nA 3840x2160 picture, decoding included: {:.2} s, read: {is_read}",
        began.elapsed().as_secs_f64()
    );
}
