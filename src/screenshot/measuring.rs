//! The reader's rows in `docs/benchmarks.md`, for `scripts/bench screenshots`.

use std::sync::Arc;
use std::time::Instant;

use super::real::{self, Expected, Located};
use super::{Reading, decode, drawing, read};
use crate::formats::text::position_rows;
use crate::locale::Phrase;
use crate::rules::{Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    /// Every tile is right and every cut side is cut, or what is no board was refused.
    Right,
    /// It was refused, every wrong tile is doubtful, or it stops short and says that the board goes on.
    WrongAndSaysSo,
    WrongInSilence,
}

/// `rows` are empty for a picture that has no board. A `*` in them may be read as hidden or as a flag,
/// and a `_` as anything.
pub(super) fn mark(reading: &Result<Reading, Phrase>, rows: &[String], cut: Sides) -> Mark {
    let Ok(Reading { position, doubts, .. }) = reading else {
        return if rows.is_empty() { Mark::Right } else { Mark::WrongAndSaysSo };
    };
    let (grid, read) = (position.inner(), position_rows(position));
    let Some(spare) = rows
        .first()
        .and_then(|row| Some([row.len().checked_sub(read[0].len())?, rows.len().checked_sub(read.len())?]))
    else {
        return Mark::WrongInSilence;
    };
    let mark_at = |[dx, dy]: [usize; 2]| {
        let is_wrong = |cell: &crate::rules::Cell| {
            let (x, y) = (usize::from(cell.x), usize::from(cell.y));
            !matches!(
                (rows[y + dy].as_bytes()[x + dx], read[y].as_bytes()[x]),
                (b'*', b'H' | b'F') | (b'_', _)
            ) && rows[y + dy].as_bytes()[x + dx] != read[y].as_bytes()[x]
        };
        let wrong: Vec<_> = grid.cells().filter(is_wrong).collect();
        let goes_on = Side::ALL.into_iter().zip([dx > 0, dy > 0, dx < spare[0], dy < spare[1]]);
        let says_so = goes_on
            .into_iter()
            .all(|(side, goes_on)| position.cut().has(side) || !(goes_on || cut.has(side)));
        (says_so && wrong.iter().all(|cell| doubts.tiles.contains(cell)))
            .then_some(wrong.is_empty() && spare == [0; 2])
    };
    match (0..=spare[0]).flat_map(|dx| (0..=spare[1]).map(move |dy| [dx, dy])).find_map(mark_at) {
        Some(true) => Mark::Right,
        Some(false) => Mark::WrongAndSaysSo,
        None => Mark::WrongInSilence,
    }
}

pub(super) fn mark_drawing(seed: u64) -> Mark {
    let (scene, position) = drawing::game(seed);
    mark(&read(&scene.picture.into()), &position_rows(&position), Sides::NONE)
}

/// The same drawing, as if it were scrolled: a panel hides it from some way into a row. It is right if the rest is.
pub(super) fn mark_scrolled_drawing(seed: u64) -> Mark {
    let (mut scene, position) = drawing::game(seed);
    let shown = drawing::Dice::new(seed).between(4.0, f32::from(position.grid().height()) - 1.0);
    scene.hide_below(shown);
    let (reading, rows) = (read(&scene.picture.into()), position_rows(&position));
    let is_right = |height: f32| {
        mark(&reading, &rows[..height as usize], Sides::from_iter([Side::Bottom])) == Mark::Right
    };
    if is_right(shown.floor()) || is_right(shown.ceil()) {
        Mark::Right
    } else {
        mark(&reading, &rows, Sides::NONE)
    }
}

fn print_row(name: &str, marks: &[Mark]) {
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    println!(
        "| {name} | {} | {} | {} | {} |",
        marks.len(),
        count(Mark::Right),
        count(Mark::WrongAndSaysSo),
        count(Mark::WrongInSilence)
    );
}

/// So many altered copies are made of each real picture whose board is found.
const COPIES: u64 = 12;
/// Copies from this seed on are not looked at while tuning.
const UNSEEN_SEEDS: u64 = 5000;

/// What the reader makes of some real pictures, and of altered copies of them.
#[derive(Default)]
struct Tally {
    marks: Vec<Mark>,
    totals: usize,
    with_unsure_sides: usize,
    provable: usize,
    named: usize,
    /// Pictures and copies in which a tile is called safe, though it is neither open nor provably safe.
    false_safes: usize,
    copies: usize,
    copies_read: usize,
}

impl Tally {
    /// Gives how many provably safe tiles were named.
    fn check_safe_tiles(
        &mut self,
        name: &str,
        expected: &Expected,
        located: &Located,
        reading: &Reading,
    ) -> usize {
        let provable = expected.provably_safe();
        let cells =
            real::called_safe(reading).into_iter().map(|pixel| located.cell_at(expected.grid()?, pixel));
        let hidden: Vec<_> = cells.filter(|cell| cell.is_none_or(|cell| !expected.is_open(cell))).collect();
        let rightly = hidden.iter().flatten().filter(|cell| provable.contains(cell)).count();
        if rightly < hidden.len() {
            println!("{name}: a tile is falsely called safe");
            self.false_safes += 1;
        }
        rightly
    }

    fn add(&mut self, expected: &Expected, first_seed: u64) {
        let picture = Arc::new(decode(&real::shared(&expected.file).unwrap()).unwrap());
        let reading = read(&picture);
        let total = reading.as_ref().ok().and_then(|reading| reading.position.mines());
        let mark = match total {
            Some(_) if total != expected.mines => Mark::WrongInSilence,
            _ => mark(&reading, &expected.rows, expected.cut()),
        };
        if mark != Mark::Right {
            println!("{}: {mark:?}", expected.file);
        }
        self.marks.push(mark);
        self.totals += usize::from(total.is_some());
        self.provable += expected.provably_safe().len();

        let Ok(reading) = reading else { return };
        self.with_unsure_sides += usize::from(reading.doubts.sides != Sides::NONE);
        // Only a reading of the true size shows where the true tiles are.
        let grid = reading.position.inner();
        if expected.grid() != Some(grid) {
            self.false_safes +=
                usize::from(mark == Mark::WrongInSilence && !real::called_safe(&reading).is_empty());
            return;
        }
        let located = Located { picture: Arc::unwrap_or_clone(picture), board: reading.area };
        self.named += self.check_safe_tiles(&expected.file, expected, &located, &reading);
        for number in 0..COPIES {
            let dice = &mut drawing::Dice::new(first_seed + number + COPIES * self.marks.len() as u64);
            let copy = located.altered(grid, dice);
            self.copies += 1;
            if let Ok(reading) = read(&copy.picture.clone().into()) {
                self.copies_read += 1;
                let name = format!("{}, copy {number}", expected.file);
                self.check_safe_tiles(&name, expected, &copy, &reading);
            }
        }
    }

    fn print_row(&self, name: &str) {
        println!(
            "| {name} | {} | {} of {} | {} | {} | {} of {} | {} |",
            self.marks.len(),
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

fn tally(pictures: impl Iterator<Item = Expected>, first_seed: u64) -> Tally {
    let mut tally = Tally::default();
    for expected in pictures {
        tally.add(&expected, first_seed);
    }
    tally
}

#[test]
#[ignore = "scripts/bench runs it"]
fn measure_screenshots() {
    // Every third picture of `more/` is kept out of sight while tuning.
    let more = |is_held_out: bool| {
        let numbered = real::listed_in("more/").into_iter().enumerate();
        numbered.filter(move |(index, _)| (index % 3 == 2) == is_held_out).map(|(_, expected)| expected)
    };
    let in_view = || real::listed_in("").into_iter().chain(more(false));
    let tuned_on = tally(in_view(), 0);
    let other_copies = tally(in_view(), UNSEEN_SEEDS);
    let held_out = tally(more(true), UNSEEN_SEEDS);

    println!(
        "\n| Pictures | In all | Right | Wrong, and says so | Wrong in silence |\n| --- | --- | --- | --- | --- |"
    );
    print_row("Real, in view while tuning", &tuned_on.marks);
    print_row("Real, kept out of sight", &held_out.marks);
    print_row(
        "Drawn, in looks that were set aside",
        &Vec::from_iter((1_000_000..1_001_000).map(mark_drawing)),
    );
    print_row(
        "The same, scrolled behind a panel",
        &Vec::from_iter((1_000_000..1_001_000).map(mark_scrolled_drawing)),
    );

    println!(
        "\n| Real pictures | In all | Safe tiles named | Totals read | With an unsure side | Copies read | With a false safe tile |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    tuned_on.print_row("In view while tuning");
    other_copies.print_row("The same, with copies kept out of sight");
    held_out.print_row("Kept out of sight");

    let bytes = real::shared("altered/desktop-4k.png").unwrap();
    let began = Instant::now();
    let is_read = read(&decode(&bytes).unwrap().into()).is_ok();
    println!(
        "\nA 3840x2160 picture, decoding included: {:.2} s, read: {is_read}",
        began.elapsed().as_secs_f64()
    );
}
