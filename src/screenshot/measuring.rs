//! The reader's rows in `docs/benchmarks.md`, for `scripts/bench screenshots`.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;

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

/// `rows` are empty for a picture that has no board. A `*` in them may be read as hidden or as a flag.
pub(super) fn mark(reading: &Result<Reading, Phrase>, rows: &[String], cut: Sides) -> Mark {
    let Ok(Reading { position, doubtful, .. }) = reading else {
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
            !matches!((rows[y + dy].as_bytes()[x + dx], read[y].as_bytes()[x]), (b'*', b'H' | b'F'))
                && rows[y + dy].as_bytes()[x + dx] != read[y].as_bytes()[x]
        };
        let wrong: Vec<_> = grid.cells().filter(is_wrong).collect();
        let goes_on = Side::ALL.into_iter().zip([dx > 0, dy > 0, dx < spare[0], dy < spare[1]]);
        let says_so = goes_on
            .into_iter()
            .all(|(side, goes_on)| position.cut().has(side) || !(goes_on || cut.has(side)));
        (says_so && wrong.iter().all(|cell| doubtful.contains(cell)))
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

#[test]
#[ignore = "scripts/bench runs it"]
fn measure_screenshots() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/screenshots");
    let (mut marks, mut slowest, mut extra_cuts, mut totals) = (Vec::new(), 0.0_f64, 0, 0);
    for line in std::fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let texts =
            |field| serde_json::from_value::<Vec<String>>(expected[field].clone()).unwrap_or_default();
        let (bytes, began) =
            (std::fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap(), Instant::now());
        let picture = Arc::new(decode(&bytes).unwrap());
        let (reading, cut) = (read(&picture), texts("cut").join(",").parse().unwrap());
        if picture.width().max(picture.height()) == 1920 {
            slowest = slowest.max(began.elapsed().as_secs_f64());
        }
        let total = reading.as_ref().ok().and_then(|reading| reading.position.mines());
        totals += usize::from(total.is_some());
        marks.push(match total {
            Some(total) if expected["mines"] != total => Mark::WrongInSilence,
            _ => mark(&reading, &texts("rows"), cut),
        });
        match marks[marks.len() - 1] {
            Mark::Right => {
                extra_cuts += usize::from(reading.is_ok_and(|reading| reading.position.cut() != cut))
            }
            wrong => println!("{}: {wrong:?}", expected["file"]),
        }
    }
    println!(
        "\n| Pictures | In all | Right | Wrong, and says so | Wrong in silence |\n| --- | --- | --- | --- | --- |"
    );
    print_row("Real", &marks);
    print_row(
        "Drawn, in looks that were set aside",
        &(1_000_000..1_001_000).map(mark_drawing).collect::<Vec<_>>(),
    );
    print_row(
        "The same, scrolled behind a panel",
        &(1_000_000..1_001_000).map(mark_scrolled_drawing).collect::<Vec<_>>(),
    );
    println!(
        "\n{totals} real ones gave a total, and {extra_cuts} right ones have a side cut that is an edge. The slowest of 1920 pixels took {slowest:.3} s."
    );
}
