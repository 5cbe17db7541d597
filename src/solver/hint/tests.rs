use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{BoardKind, Grid, Layout, MineOrSafe, Seen, Tiling};
use crate::solver::tests::{brute_force, showing, split};
use crate::solver::{Decision, analyze, decide, odds, possible_numbers};
use crate::testing::{
    UNUSUAL_TILES, any_kind_of_layout, any_layout, hard_positions, hard_positions_on, random_layout, seeded,
    turned,
};

/// The steps for a picture in which `.` is a tile that is safe and shows nothing.
fn steps_for(rows: &[String]) -> Vec<HintStep> {
    let grid = Grid::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    let symbols: Vec<_> = grid.cells().zip(rows.concat().into_bytes()).collect();
    let cells =
        |wanted| symbols.iter().filter(|&&(_, symbol)| symbol == wanted).map(|&(cell, _)| cell).collect();
    let mut position = Position::hidden(grid, 3);
    for &(cell, symbol) in symbols.iter().filter(|(_, symbol)| symbol.is_ascii_digit()) {
        position.set(cell, Seen::Open(symbol - b'0'));
    }
    let (unread, safe): (Vec<_>, Vec<_>) = (cells(b'.'), cells(b'S'));
    let steps = hint(&position, &Vec::from_iter(unread.iter().map(|&cell| (cell, MineOrSafe::Safe))), None)
        .unwrap()
        .steps;
    assert_eq!(BTreeSet::from_iter(&steps.last().unwrap().safe), BTreeSet::from_iter(&safe), "{rows:?}");
    steps
}

fn rows(picture: &str) -> Vec<String> {
    picture.split('/').map(str::to_owned).collect()
}

#[test]
fn every_pattern_is_recognised_in_every_orientation_with_all_its_numbers_and_all_that_it_decides() {
    for (id, picture, numbers) in [
        ("one-number", "1FS/.1./...", 1),
        ("1-1", "HHS../11...", 2),
        ("1-2", "SHHM/.12.", 2),
        ("1-2-1", "SMSMS/.121.", 3),
        ("1-2-2-1", "SSMMSS/.1221.", 4),
        ("reduction", "SMSMS/.232./..F../..1..", 3),
        ("hole", "SSS/H1H/.1.", 2),
        ("triangle", "SSS/H1H/H1./...", 2),
        ("triangle", "SSS/H1H/H2./M..", 2),
        ("triangle", "SSS/H2H/H3./M..", 2),
        ("triangle", "SSS/H2H/H4./MM.", 2),
        ("pincer", ".HSH./1H2H1/.....", 3),
        ("corner-1-3-1", "MHHS/H31./H1../S...", 3),
        ("corner-2-2-2", "SHHM/H22./H2../M...", 3),
        ("t-pattern", "MHHS/.32S/H1HH/..1.", 4),
        ("chain", "1H2HS/.H.H1", 3),
    ] {
        for rows in turned(&rows(picture)) {
            let last = steps_for(&rows).pop().unwrap();
            assert_eq!(
                (last.pattern, last.clues.len(), last.mines.len()),
                (id.parse().ok(), numbers, picture.matches('M').count()),
                "{rows:?}"
            );
        }
    }
}

#[test]
fn a_named_pattern_is_taken_before_an_unnamed_pair() {
    let patterns = |picture| steps_for(&rows(picture)).iter().map(|step| step.pattern).collect::<Vec<_>>();
    assert_eq!(patterns("1H1S/.H.."), [None]);
    assert_eq!(patterns("1H1H..HHS/.H....11."), [Some(Pattern::OneOne)]);
}

/// The fewest and the most mines on `cells`, over all that fits `clues` and what is `known`. `None` if nothing fits.
fn range(
    position: &Position,
    clues: &[Cell],
    uses_mine_total: bool,
    known: &[(Cell, MineOrSafe)],
    cells: &[Cell],
) -> Option<(usize, usize)> {
    let matters = |cell: &Cell| {
        uses_mine_total
            || cells.contains(cell)
            || clues.iter().any(|&clue| position.grid().touches(clue, *cell))
    };
    let free: Vec<_> = split(position)
        .1
        .into_iter()
        .filter(|cell| matters(cell) && known.iter().all(|(other, _)| other != cell))
        .collect();
    let mut mines: Vec<_> =
        known.iter().filter_map(|&(cell, content)| content.is_mine().then_some(cell)).collect();
    let mut range = None;
    brute_force(
        position,
        clues,
        &free,
        &mut mines,
        uses_mine_total.then_some(position.mines().unwrap() as usize),
        &mut |mines| {
            let count = cells.iter().filter(|cell| mines.contains(cell)).count();
            range =
                Some(range.map_or((count, count), |(least, most): (usize, usize)| {
                    (least.min(count), most.max(count))
                }));
        },
    );
    range
}

fn tiles(mines: &[Cell], safe: &[Cell]) -> Vec<(Cell, MineOrSafe)> {
    mines
        .iter()
        .map(|&cell| (cell, MineOrSafe::Mine))
        .chain(safe.iter().map(|&cell| (cell, MineOrSafe::Safe)))
        .collect()
}

/// Each step follows from its clues and the earlier steps, which are all needed, and so does each group's bound.
pub(in crate::solver) fn check(position: &Position, hint: &Hint) {
    let mut proved = Vec::new();
    for (index, step) in hint.steps.iter().enumerate() {
        let known = tiles(&step.known_mines, &step.known_safe);
        assert!(known.iter().all(|fact| proved.contains(fact)), "{step:?} rests on what is not yet proved");
        // Brute force over the total is out of reach until the board is nearly done.
        if !step.uses_mine_total || split(position).1.len() < known.len() + 20 {
            let range = |cells| range(position, &step.clues, step.uses_mine_total, &known, cells);
            assert_eq!(
                [range(&step.safe), range(&step.mines)],
                [0, step.mines.len()].map(|all| Some((all, all))),
                "{step:?}"
            );
        }
        let is_general =
            matches!(step.pattern, None | Some(Pattern::OneNumber | Pattern::MineCount | Pattern::Chain));
        assert!(is_general || position.grid().is_plain(), "{step:?} names a pattern of plain squares");
        let groups = step.groups(position);
        assert!(step.clues.len() < 2 || !groups.is_empty(), "{step:?}");
        for group in &groups {
            let near: Vec<_> = step
                .clues
                .iter()
                .copied()
                .filter(|clue| {
                    !step.uses_mine_total
                        || group.cells.iter().any(|&cell| position.grid().distance(cell, *clue) <= 5)
                })
                .collect();
            let (least, most) = range(position, &near, false, &known, &group.cells).unwrap();
            assert!(group.least <= least && most <= group.most, "{group:?} of {step:?}");
        }
        let grouped: Vec<_> = groups.iter().flat_map(|group| &group.cells).collect();
        assert!(
            !step.uses_mine_total || BTreeSet::from_iter(&grouped).len() == grouped.len(),
            "{step:?} overlaps"
        );
        let is_used_later = |cell| {
            proved.iter().all(|&(other, _)| other != cell)
                && hint.steps[index + 1..]
                    .iter()
                    .any(|later| later.prerequisite_cells().any(|used| used == cell))
        };
        assert!(
            index + 1 == hint.steps.len() || step.decided_cells().any(is_used_later),
            "{step:?} is not needed"
        );
        proved.extend(tiles(&step.mines, &step.safe));
    }
    assert!(hint.steps.last().unwrap().decided_cells().any(|cell| cell == hint.cell));
}

/// The mines of every layout that fits `position`.
fn all_layouts(position: &Position) -> BTreeSet<BTreeSet<Cell>> {
    let (clues, hidden) = split(position);
    let total = position.mines().map(|mines| mines as usize);
    let mut layouts = BTreeSet::new();
    brute_force(position, &clues, &hidden, &mut Vec::new(), total, &mut |mines| {
        layouts.insert(mines.iter().copied().collect());
    });
    layouts
}

/// Checks all that Why says of the hidden `cell` against the `layouts` that fit `position`.
fn check_why(position: &Position, layouts: &BTreeSet<BTreeSet<Cell>>, cell: Cell) {
    let clear: Vec<_> = layouts.iter().filter(|mines| !mines.contains(&cell)).collect();
    let decision = decide(position, &odds(position).unwrap(), cell);
    let proof = proof_of(position, &[], cell);
    if clear.is_empty() || clear.len() == layouts.len() {
        assert_eq!(decision, if clear.is_empty() { Decision::Mine } else { Decision::Safe });
        let proof = proof.unwrap();
        check(position, &proof);
        assert_eq!(proof.steps.last().unwrap().mines.contains(&cell), clear.is_empty());
    } else {
        assert_eq!(proof, None);
        let Decision::Either { with_mine, without } = decision else { panic!("{decision:?} for {cell}") };
        let fits = |layout: &Layout| layouts.contains(&layout.mines().collect());
        assert!(fits(&with_mine) && with_mine.is_mine(cell));
        assert!(fits(&without) && !without.is_mine(cell));
    }
    let number_in = |mines: &BTreeSet<Cell>| {
        position.grid().neighbours(cell).filter(|near| mines.contains(near)).count() as u8
    };
    let numbers: BTreeSet<_> = clear.into_iter().map(number_in).collect();
    assert_eq!(possible_numbers(position, cell), Vec::from_iter(numbers));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn hints_and_why_agree_with_brute_force_on_every_kind_of_board(layout in any_kind_of_layout(6), shown in prop::collection::vec(prop::bool::weighted(0.5), 36)) {
        let position = showing(&layout, |cell| shown[layout.grid().index(cell)]);
        let hidden = split(&position).1;
        prop_assume!(hidden.len() <= 18);
        let layouts = all_layouts(&position);
        for &cell in &hidden {
            check_why(&position, &layouts, cell);
        }
        let is_safe = |cell: &Cell| layouts.iter().all(|mines| !mines.contains(cell));
        let hint = hint(&position, &[], None);
        prop_assert_eq!(hint.is_some(), hidden.iter().any(is_safe));
        if let Some(hint) = hint {
            prop_assert!(hidden.contains(&hint.cell) && is_safe(&hint.cell));
            check(&position, &hint);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_tile_that_is_certain_has_a_proof(layout in any_layout(6), shown in prop::collection::vec(prop::bool::weighted(0.45), 36)) {
        let position = showing(&layout, |cell| shown[layout.grid().index(cell)]);
        let odds = odds(&position).unwrap();
        for cell in split(&position).1 {
            let (proof, chance) = (proof_of(&position, &[], cell), odds.chance(cell).unwrap());
            prop_assert_eq!(proof.is_some(), chance == 0.0 || chance == 1.0, "{}", cell);
            if let Some(proof) = proof {
                check(&position, &proof);
                prop_assert_eq!(proof.steps.last().unwrap().mines.contains(&cell), chance == 1.0);
            }
        }
    }
}

#[test]
fn hints_on_hard_boards_hold_and_hardly_ever_fall_back() {
    let (mut steps, mut bare) = (0, 0);
    for position in hard_positions(0..30) {
        let hint = analyze(&position, None).unwrap().hint.unwrap();
        check(&position, &hint);
        steps += hint.steps.iter().filter(|step| step.clues.len() > 1).count();
        bare += hint.steps.iter().filter(|step| step.is_by_exhaustion()).count();
    }
    assert!(steps > 200 && bare * 50 <= steps, "{bare} of {steps}");
}

#[test]
fn hints_on_every_kind_of_board_hold_and_hardly_ever_fall_back() {
    for kind in BoardKind::ALL {
        let grid = Grid::new(16, 12).unwrap().with_kind(kind).unwrap();
        // One number is enough far more often on hexagons, so it takes more games to meet as many hard steps.
        let (mines, games) = if kind.tiling == Tiling::Hex { (60, 240) } else { (46, 60) };
        let mut steps = Vec::new();
        for (seed, unusual) in (0..games).zip(UNUSUAL_TILES.into_iter().cycle()) {
            for position in hard_positions_on(&random_layout(grid, mines, unusual, seed)) {
                let hint = hint(&position, &[], None).unwrap();
                check(&position, &hint);
                steps.extend(hint.steps.into_iter().filter(|step| step.clues.len() > 1));
            }
        }
        let bare = steps.iter().filter(|step| step.is_by_exhaustion()).count();
        assert!(steps.len() > 100 && bare * 50 <= steps.len(), "{bare} of {} on {kind:?}", steps.len());
    }
}

#[test]
fn a_pattern_keeps_its_name_among_holes_and_silent_tiles() {
    let position = crate::testing::position("HHHHH/~121Q/~Q~Q~", 2);
    assert_eq!(pattern_of_next_hint(&position, None), Some(Pattern::OneTwoOne));
}

#[test]
fn a_count_may_take_only_some_of_a_numbers_tiles_for_a_group() {
    let position = crate::testing::position("HH10/HH10/H310/HH21/2H3H/1HHH", 6);
    let proof = proof_of(&position, &[], Cell::new(0, 0)).unwrap();
    let last = proof.steps.last().unwrap();
    assert!(last.uses_mine_total && matches!(last.reasoning, Reasoning::Groups(_)), "{last:?}");
    let beside_the_three = [1, 2, 3].map(|y| Cell::new(0, y));
    assert!(last.groups(&position).iter().any(|group| group.cells == beside_the_three && group.least == 2));
}
