//! What is proved of a part holds on every board that it could belong to.

use super::*;
use crate::rng::SeededRng;
use crate::rules::{Grid, InnerCell, Seen, Side, Sides};
use crate::testing::{hard_positions, position};

/// A rectangle of `whole`, cut wherever it stops short of the edge, and its top left cell.
fn cut_from(whole: &Position, rng: &mut SeededRng) -> (Position, Cell) {
    let mut span = |length: u16| {
        let size = 2 + rng.below(5) as u16;
        // Corners and edges are what people post.
        let from = (rng.below(usize::from(length) + 4) as u16).saturating_sub(4).min(length - size);
        (from, size, [from > 0, from + size < length])
    };
    let ((x, width, [left, right]), (y, height, [top, bottom])) =
        (span(whole.grid().width()), span(whole.grid().height()));
    let cut = Side::ALL.into_iter().zip([left, top, right, bottom]).filter(|(_, is_cut)| *is_cut);
    let mines = whole.mines().filter(|_| rng.below(2) == 0);
    let grid = Grid::new(width.into(), height.into()).unwrap();
    let seen = |cell: Cell| whole.get(Cell::new(x + cell.x, y + cell.y));
    (Position::from_visible_part(grid, mines, cut.map(|(side, _)| side).collect(), seen), Cell::new(x, y))
}

/// Whether the `free` cells can be filled to fit every number, given those that are `laid`.
fn can_be_filled(part: &Position, free: &[Cell], laid: &mut Vec<(Cell, bool)>) -> bool {
    let fits = |number: Cell| {
        let around = || part.hidden_around(number);
        let [safe, mines] = [false, true].map(|kind| around().filter(|&c| laid.contains(&(c, kind))).count());
        part.get(number)
            .number()
            .is_none_or(|shown| (mines..=around().count() - safe).contains(&shown.into()))
    };
    if !laid.last().is_none_or(|&(cell, _)| part.grid().neighbours(cell).all(fits)) {
        return false;
    }
    let Some((&next, rest)) = free.split_first() else { return true };
    [false, true].into_iter().any(|is_mine| {
        laid.push((next, is_mine));
        let can = can_be_filled(part, rest, laid);
        laid.pop();
        can
    })
}

#[test]
fn a_part_proves_exactly_what_holds_however_the_board_goes_on() {
    let (mut rng, mut proofs, mut hints) = (SeededRng::new(23), 0, 0);
    for whole in hard_positions(0..4) {
        let whole_odds = odds(&whole).unwrap();
        for (part, corner) in (0..30).map(|_| cut_from(&whole, &mut rng)) {
            let Analysis { odds, hint, .. } = analyze(&part, None).unwrap();
            let is_counted = |&cell: &Cell| {
                part.get(cell).number().is_none()
                    && part.grid().neighbours(cell).any(|near| part.get(near).number().is_some())
            };
            let counted: Vec<_> = part.grid().cells().filter(is_counted).collect();
            for cell in part.grid().cells().filter(|&cell| part.get(cell).number().is_none()) {
                let Some(inner) = part.without_margin(cell).map(InnerCell::cropped) else {
                    assert_eq!(odds.chance(cell), None);
                    continue;
                };
                let mut others: Vec<_> = counted.iter().copied().filter(|&other| other != cell).collect();
                others.sort_by_key(|&other| part.grid().distance(other, cell));
                let chance = odds.chance(cell).unwrap();
                for (is_mine, ruled_out) in [(true, 0.0), (false, 1.0)] {
                    let can_be = can_be_filled(&part, &others, &mut vec![(cell, is_mine)]);
                    assert_eq!(can_be, chance != ruled_out, "{cell} in {part:?}");
                }
                if is_certain(chance) {
                    let there = Cell::new(corner.x + inner.x, corner.y + inner.y);
                    assert_eq!(whole_odds.chance(there), Some(chance), "{cell} in {part:?}");
                    proofs += 1;
                }
            }
            assert!(!odds.is_exact());
            assert_eq!(hint.is_some(), !odds.safe().is_empty(), "{part:?}");
            if let Some(hint) = hint {
                assert!(
                    odds.safe().contains(&hint.cell) && hint.steps.iter().all(|step| !step.uses_mine_total)
                );
                hints += 1;
            }
        }
    }
    assert!(proofs > 300 && hints > 10, "{proofs} proofs, {hints} hints");
}

#[test]
fn a_cut_takes_away_a_proof_that_needs_the_edge() {
    let whole = position("HHHH/1111", 2).with_total_and_cropped_sides(None, Sides::NONE);
    assert_eq!(odds(&whole).unwrap().safe(), [Cell::new(1, 0), Cell::new(2, 0)]);
    assert_eq!(
        odds(&whole.with_total_and_cropped_sides(None, "left,right".parse().unwrap())).unwrap().safe(),
        []
    );
}

#[test]
fn far_from_the_numbers_a_part_supposes_one_mine_in_five() {
    let mut part = position("1HHH", 1).with_total_and_cropped_sides(None, Sides::NONE);
    assert_eq!(odds(&part).unwrap().chance(Cell::new(3, 0)), Some(0.2));
    part.set(Cell::new(2, 0), Seen::Open(2));
    assert_eq!(
        odds(&part.with_total_and_cropped_sides(Some(1), Sides::NONE)).err(),
        Some(Contradiction::MineTotal(1))
    );
}
