use std::collections::BTreeSet;

use super::*;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Game, Grid, Mode};
use crate::solver::analyze;
use crate::testing::turned;

/// The steps for a picture in which `.` is a number that is not to be read.
fn steps_for(rows: &[String]) -> Vec<Deduction> {
    let grid = Grid::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    let symbols: Vec<_> = grid.cells().zip(rows.concat().into_bytes()).collect();
    let cells =
        |wanted| symbols.iter().filter(|&&(_, symbol)| symbol == wanted).map(|&(cell, _)| cell).collect();
    let mut position = Position::hidden(grid, 3);
    for &(cell, symbol) in symbols.iter().filter(|(_, symbol)| !symbol.is_ascii_alphabetic()) {
        position.set(cell, Seen::Open(symbol.saturating_sub(b'0')));
    }
    let (unread, safe): (Vec<_>, Vec<_>) = (cells(b'.'), cells(b'S'));
    let mut search = Search::new(&position, None, grid.cells()).without(&unread);
    let steps = search.plain_proof().or_else(|| search.hard_proof(safe.clone())).unwrap();
    assert!(steps.iter().flat_map(|step| &step.safe).all(|cell| safe.contains(cell)), "{rows:?}");
    steps
}

#[test]
fn every_pattern_is_recognised_in_every_orientation() {
    for (id, picture) in [
        ("one-number", "1FS/.1./..."),
        ("1-1", "HHS../11..."),
        ("1-2", "SHHM/.12."),
        ("1-2-1", "SMSMS/.121."),
        ("1-2-2-1", "SSMMSS/.1221."),
        ("reduction", "SMSMS/.232./..F../..1.."),
        ("hole", "SSS/H1H/.1."),
        ("pincer", ".HSH./1H2H1/....."),
        ("corner-1-3-1", "MHHS/H31./H1../S..."),
        ("corner-2-2-2", "SHHM/H22./H2../M..."),
        ("chain", "1H2HS/.H.H1"),
    ] {
        for rows in turned(&picture.split('/').map(str::to_owned).collect::<Vec<_>>()) {
            let hardest = steps_for(&rows).iter().map(|step| step.pattern().unwrap()).max();
            assert_eq!(hardest, id.parse().ok(), "{rows:?}");
        }
    }
}

#[test]
fn a_named_pattern_is_taken_before_an_unnamed_pair() {
    let patterns = |picture: &str| {
        let steps = steps_for(&picture.split('/').map(str::to_owned).collect::<Vec<_>>());
        steps.iter().map(Deduction::pattern).collect::<Vec<_>>()
    };
    assert_eq!(patterns("1H1S/.H.."), [None]);
    assert_eq!(patterns("1H1S..HHS/.H....11."), [Some(Pattern::OneOne)]);
}

/// The numbers in `text` that are written as digits, in order.
fn numbers_in(text: &str) -> Vec<i64> {
    let text = text.replace(" -", " ~");
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '~');
    words.filter_map(|word| word.replace('~', "-").parse().ok()).collect()
}

/// What a step's sentence must say, worked out from the board alone.
fn numbers_due(position: &Position, odds: &Odds, step: &HintStep) -> Vec<i64> {
    let shown = |clue: Cell| i64::from(position.get(clue).number().unwrap());
    let is_mine = |cell: &Cell| odds.chance(*cell) == Some(1.0);
    if step.mine_count {
        let flags: Vec<_> =
            position.grid().cells().filter(|&cell| position.get(cell) == Seen::Flagged).collect();
        let known: BTreeSet<_> = flags.iter().filter(|cell| is_mine(cell)).chain(&step.uses).collect();
        let [counter, left] =
            [flags.len(), known.len()].map(|found| i64::from(position.mines()) - found as i64);
        return match flags.iter().all(is_mine) {
            true if counter == left => vec![counter],
            true => vec![counter, counter - left, left],
            false => vec![counter, left],
        };
    }
    let mut due = Vec::new();
    if let Some(sighting) = &step.sighting {
        assert!(sighting.subtracted.iter().all(is_mine));
        let known =
            |clue: Cell| sighting.subtracted.iter().filter(|mine| mine.distance(clue) == 1).count() as i64;
        let clues = sighting.numbers.iter().map(|&(clue, _)| clue);
        match sighting.pattern() {
            Pattern::Reduction => {
                due.extend(clues.clone().map(shown).chain(clues.map(|clue| shown(clue) - known(clue))));
            }
            Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                due.extend(clues.map(shown))
            }
            _ => {}
        }
    }
    match step.clues[..] {
        [clue] if step.safe.is_empty() && shown(clue) > 2 => {
            due.extend([shown(clue), step.mines.len() as i64])
        }
        [clue] if shown(clue) > 2 => due.extend([shown(clue), step.uses.len() as i64]),
        [clue] => due.push(shown(clue)),
        [first, second] => {
            let [a, b] = [shown(first), shown(second)];
            let own = position.hidden_around(first).filter(|cell| cell.distance(second) > 1).count() as i64;
            due.extend(match (own, step.safe.len()) {
                (0, _) => vec![a, b],
                (_, 0) => vec![b, a - own, a, a],
                _ => vec![a, a - own, b],
            });
        }
        _ if step.sighting.is_none() => due.push(step.clues.len() as i64),
        // The sentences for the corners and the pincer name just the numbers that are there.
        _ => {
            due = numbers_in(&step.text.to_string());
            assert_eq!(
                BTreeSet::from_iter(due.clone()),
                step.clues.iter().map(|&clue| shown(clue)).collect()
            );
        }
    }
    due
}

#[test]
fn each_sentence_agrees_with_its_position() {
    let spec = BoardSpec::new(Grid::new(9, 9).unwrap(), 17, Mode::NoGuess).unwrap();
    let (mut rng, mut met) = (SeededRng::new(1), BTreeSet::new());
    for seed in 0..150 {
        let check = |game: &Game| {
            // The player flags no mine, some or all, and now and then a tile that is not proved.
            let mut position = game.position();
            let odds = crate::solver::odds(&position).unwrap();
            for cell in position.grid().cells() {
                let in_100 = if odds.chance(cell) == Some(1.0) { seed % 3 * 50 } else { seed % 2 * 5 };
                if odds.chance(cell).is_some() && rng.below(100) < in_100 as usize {
                    position.set(cell, Seen::Flagged);
                }
            }
            let Some(hint) = analyze(&position, None).unwrap().hint else { return };
            assert_eq!(way_forward(&position, None), hint.pattern());
            for step in &hint.steps {
                let text = step.text.to_string();
                assert_eq!(numbers_in(&text), numbers_due(&position, &odds, step), "{text}\n{step:?}");
                assert_eq!(step.pattern == Some(Pattern::Reduction), text.contains("Subtract"), "{text}");
                crate::testing::assert_no_direction(&text);
                for consequence in &step.if_mine {
                    let text = consequence.text.to_string();
                    let said = numbers_in(&text);
                    let shown: Vec<_> = consequence
                        .clues
                        .iter()
                        .map(|&clue| position.get(clue).number().map(i64::from))
                        .collect();
                    assert_eq!(said.first(), shown[0].as_ref(), "{text}");
                    assert!(shown.len() == 1 || said.last() == shown[1].as_ref(), "{text}");
                    crate::testing::assert_no_direction(&text);
                }
                met.insert(step.pattern);
            }
        };
        crate::autoplay::play_watched(spec, seed, check).unwrap();
    }
    let wanted = [Pattern::OneOne, Pattern::OneTwo, Pattern::Reduction, Pattern::MineCount, Pattern::Chain];
    assert!(met.contains(&None) && wanted.iter().all(|&pattern| met.contains(&Some(pattern))), "{met:?}");
}
