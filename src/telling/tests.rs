//! A reader who has only the picture: it knows nothing of the solver, and tries every layout.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::rules::MineOrSafe;
use crate::solver::hint::{hint, proof_of};
use crate::solver::{Decision, Pattern, decide, odds};
use crate::testing::{
    assert_no_direction, hard_positions, hard_positions_on, layout_of_each_combination, position,
};

/// So many of some cells are mines.
type Bound = (Vec<Cell>, std::ops::RangeInclusive<i64>);

fn bound(group: &OutlinedGroup) -> Bound {
    let range = match group.count {
        MineCount::Exactly(count) => count as i64..=count as i64,
        MineCount::AtLeast(count) => count as i64..=i64::MAX,
        MineCount::AtMost(count) => 0..=count as i64,
    };
    (group.cells.clone(), range)
}

fn fits(bounds: &[Bound], laid: &mut BTreeMap<Cell, MineOrSafe>) -> bool {
    let can_hold = |(cells, range): &Bound| {
        let count = |state| cells.iter().filter(|cell| laid.get(cell) == state).count() as i64;
        !range.is_empty()
            && count(Some(&MineOrSafe::Mine)) <= *range.end()
            && count(Some(&MineOrSafe::Mine)) + count(None) >= *range.start()
    };
    if !bounds.iter().all(can_hold) {
        return false;
    }
    let Some(&cell) = bounds.iter().flat_map(|(cells, _)| cells).find(|cell| !laid.contains_key(cell)) else {
        return true;
    };
    let fitted = [MineOrSafe::Mine, MineOrSafe::Safe].into_iter().any(|content| {
        laid.insert(cell, content);
        fits(bounds, laid)
    });
    laid.remove(&cell);
    fitted
}

/// Checks that all that `page` claims follows from what it draws. `earlier` has the groups of the pages before.
fn read(
    position: &Position,
    page: &Page,
    earlier: &mut Vec<Bound>,
    earlier_marks: &mut BTreeMap<Cell, MineOrSafe>,
    supposed: &mut BTreeMap<Cell, MineOrSafe>,
) {
    let Illustration { numbers, groups, tiles, .. } = &page.picture;
    let (mut given, mut claims) = (BTreeMap::new(), Vec::new());
    let says = |any: &[&str]| any.iter().any(|words| page.caption.to_string().contains(words));
    for &(cell, mark) in tiles {
        match mark {
            Annotation::Known(content) => assert!(
                given.insert(cell, content).is_none()
                    && (earlier_marks.get(&cell) == Some(&content) || position.get(cell) == Seen::Flagged),
                "{page:?}"
            ),
            Annotation::Supposed(content) => {
                assert!(given.insert(cell, content).is_none() && supposed[&cell] == content)
            }
            Annotation::Proved(content) | Annotation::Follows(content) => claims.push((cell, content, mark)),
            _ => {}
        }
    }
    let mut bounds: Vec<_> = groups.iter().map(bound).filter(|drawn| earlier.contains(drawn)).collect();
    for number in numbers {
        let (around, shown) =
            (position.hidden_around(number.cell), i64::from(position.get(number.cell).number().unwrap()));
        let found = around.clone().filter(|cell| given.get(cell) == Some(&MineOrSafe::Mine)).count() as i64;
        assert_eq!(number.mines_needed.unwrap_or(shown), shown - found, "the subtraction in {page:?}");
        bounds.push((around.collect(), shown..=shown));
    }
    if says(&["to be found", "the last"]) {
        // The total counts every flag that is left standing.
        let is_flag = |&cell: &Cell| {
            position.get(cell) == Seen::Flagged && !tiles.contains(&(cell, Annotation::IgnoredFlag))
        };
        given.extend(position.grid().cells().filter(is_flag).map(|cell| (cell, MineOrSafe::Mine)));
        let hidden = position.grid().cells().filter(|&cell| position.get(cell).is_hidden());
        if hidden.clone().count() > given.len() + 24 {
            return earlier_marks.extend(claims.iter().map(|&(cell, content, _)| (cell, content)));
        }
        bounds.push((hidden.collect(), position.mines().unwrap().into()..=position.mines().unwrap().into()));
    }
    let mut is_impossible =
        |also: Option<Bound>| !fits(&[Vec::from_iter(also), bounds.clone()].concat(), &mut given);
    assert_eq!(is_impossible(None), says(&["too many", "too few", "no room"]), "{page:?}");
    for (cells, range) in groups.iter().map(bound) {
        let outside = [0..=range.start() - 1, range.end().saturating_add(1)..=99];
        assert!(
            outside.into_iter().all(|other| is_impossible(Some((cells.clone(), other)))),
            "{cells:?} in {page:?}"
        );
        earlier.push((cells, range));
    }
    for (cell, content, mark) in claims {
        let opposite = i64::from(!content.is_mine());
        // A supposition's first page only sets it up, and its last takes it back.
        let is_bare =
            bounds.is_empty() && (mark != Annotation::Proved(content) || supposed[&cell] != content);
        assert!(is_bare || is_impossible(Some((vec![cell], opposite..=opposite))), "{cell} in {page:?}");
        if mark == Annotation::Proved(content) { &mut *earlier_marks } else { &mut *supposed }
            .insert(cell, content);
    }
}

/// The hint in `position`, and the proof of one of its certain tiles. By `turn`, the player first flags every
/// mine that can be known, or none.
fn two_proofs(position: &mut Position, turn: usize) -> [Hint; 2] {
    let certain: Vec<_> = odds(position).unwrap().certain().collect();
    let mines: Vec<_> = certain.iter().copied().filter(|(_, content)| content.is_mine()).collect();
    if turn.is_multiple_of(2) {
        for &(cell, _) in &mines {
            position.set(cell, Seen::Flagged);
        }
    }
    let given: &[_] = if turn.is_multiple_of(4) { &mines } else { &[] };
    let (asked, _) = certain[turn * 7 % certain.len()];
    [hint(position, given, None).unwrap(), proof_of(position, &[], asked).unwrap()]
}

/// Checks each page of `hint` in turn, and gives the number of words on each.
fn read_all(position: &Position, hint: &Hint) -> Vec<usize> {
    let (mut groups, mut earlier_marks, mut supposed) = Default::default();
    let mut words = Vec::new();
    for page in proof_pages(position, hint, Audience::Screen) {
        read(position, &page, &mut groups, &mut earlier_marks, &mut supposed);
        assert_no_direction(&page.caption.to_string());
        words.push(page.caption.to_string().split(' ').count());
    }
    assert!(earlier_marks.contains_key(&hint.cell));
    words
}

#[test]
fn each_page_follows_from_what_is_drawn_on_every_kind_of_board() {
    let mut proofs = 0;
    for (width, height, mines, seeds) in [(3, 4, 4, 20), (4, 4, 5, 20), (12, 10, 30, 5)] {
        let layouts = (0..seeds).flat_map(|seed| layout_of_each_combination(width, height, mines, seed));
        for (turn, mut position) in layouts.flat_map(|layout| hard_positions_on(&layout)).enumerate() {
            for hint in two_proofs(&mut position, turn) {
                read_all(&position, &hint);
                proofs += 1;
            }
        }
    }
    assert!(proofs > 1000, "{proofs}");
}

#[test]
fn each_page_follows_from_what_is_drawn_on_it_and_nothing_else() {
    let (mut met, mut words) = (BTreeSet::new(), Vec::new());
    for (turn, mut position) in hard_positions(0..25).enumerate() {
        for hint in two_proofs(&mut position, turn) {
            words.extend(read_all(&position, &hint));
            met.extend(hint.steps.iter().map(|step| step.pattern));
        }
    }
    let wanted =
        [Pattern::OneTwoOne, Pattern::Triangle, Pattern::Reduction, Pattern::MineCount, Pattern::Chain];
    assert!(met.contains(&None) && wanted.iter().all(|&pattern| met.contains(&Some(pattern))), "{met:?}");
    assert!(words.iter().sum::<usize>() <= 25 * words.len());
}

#[test]
fn the_screen_points_at_marks_and_the_other_voices_give_places() {
    let position = position("HHH/11H", 1);
    let hint = hint(&position, &[], None).unwrap();
    let sentences = [Audience::Screen, Audience::Speech, Audience::terminal(&position)]
        .map(|audience| proof_pages(&position, &hint, audience)[0].caption.to_string());
    assert_eq!(
        sentences[0],
        "The circled 1 has its mine in A. That gives the boxed 1 its mine, so the ticked tiles are safe."
    );
    assert!(
        sentences[1]
            .starts_with("The 1 at column 1, row 2 has its mine in A (column 1, row 1; column 2, row 1)."),
        "{}",
        sentences[1]
    );
    assert!(
        sentences[2].ends_with("the 1 at 1,1 its mine, so the tiles at 2,0; 2,1 are safe."),
        "{}",
        sentences[2]
    );
}

#[test]
fn a_one_two_tells_its_mine_on_one_page_and_its_safe_tile_on_the_next() {
    let position = position("HHHH/Q12Q", 2);
    let hint = hint(&position, &[], None).unwrap();
    let pages = proof_pages(&position, &hint, Audience::Screen);
    let captions: Vec<_> = pages.iter().map(|page| page.caption.to_string()).collect();
    assert_eq!(
        captions,
        [
            "The circled 1 allows at most 1 mine in A. The boxed 2 needs 2 mines. That leaves 1 mine for its one other tile, \
             so the marked tile is a mine.",
            "The boxed 2 needs 1 more mine, which must be in A. That gives the circled 1 its mine, so the \
             ticked tile is safe."
        ]
    );
    let counts: Vec<_> = pages.iter().map(|page| page.picture.groups[0].count).collect();
    assert_eq!(counts, [MineCount::AtMost(1), MineCount::Exactly(1)]);
}

#[test]
fn a_caption_that_is_heard_never_points_at_a_mark() {
    for (turn, mut position) in hard_positions(0..5).enumerate() {
        for hint in two_proofs(&mut position, turn) {
            for page in proof_pages(&position, &hint, Audience::Speech) {
                let caption = page.caption.to_string();
                let marks = ["boxed", "circled", "ticked", "marked tile"];
                assert!(!marks.iter().any(|mark| caption.contains(mark)), "{caption}");
            }
        }
    }
}

#[test]
fn an_undecided_tile_gets_two_layouts_that_differ_on_it() {
    let (position, cell) = (position("HH/11", 1), Cell::new(0, 0));
    let Decision::Either { with_mine, without } = decide(&position, &odds(&position).unwrap(), cell) else {
        panic!()
    };
    let pages = two_layouts_pages(&position, cell, 0.5, [&with_mine, &without], Audience::Screen);
    let marks = |page: &Page| page.picture.tiles.iter().map(|&(_, mark)| mark).collect::<Vec<_>>();
    assert_eq!(
        marks(&pages[0]),
        [
            Annotation::InExampleLayout(MineOrSafe::Mine),
            Annotation::InExampleLayout(MineOrSafe::Safe),
            Annotation::Asked
        ]
    );
    assert_eq!(
        marks(&pages[1]),
        [
            Annotation::InExampleLayout(MineOrSafe::Safe),
            Annotation::InExampleLayout(MineOrSafe::Mine),
            Annotation::Asked
        ]
    );
}

#[test]
fn an_example_layout_marks_no_hole_or_silent_tile() {
    let position = position("HH~/Q1Q", 1);
    let cell = Cell::new(0, 0);
    let Decision::Either { with_mine, without } = decide(&position, &odds(&position).unwrap(), cell) else {
        panic!()
    };
    for page in two_layouts_pages(&position, cell, 0.5, [&with_mine, &without], Audience::Screen) {
        let marked: Vec<_> = page.picture.tiles.iter().map(|&(cell, _)| cell).collect();
        assert_eq!(marked, [cell, Cell::new(1, 0), cell]);
    }
}

#[test]
fn groups_that_lie_far_apart_are_counted_an_area_at_a_time() {
    let position = position("H1HHHHHHHHHHHHHH1H", 2);
    let pages = proof_pages(&position, &hint(&position, &[], None).unwrap(), Audience::Screen);
    let groups: Vec<_> = pages.iter().map(|page| page.picture.groups.len()).collect();
    assert_eq!(groups, [1, 1, 2]);
    assert!(
        pages[1]
            .caption
            .to_string()
            .starts_with("Count the mines in area 2 of 2. The circled 1 has its mine in B (2 tiles).")
    );
    assert!(pages[2].caption.to_string().contains("Now add up those areas. The groups hold 1 + 1 = 2."));
    assert_eq!(hint(&position, &[], None).unwrap().steps[0].in_words(&position).find("area"), None);
}

#[test]
fn a_terminal_counts_the_places_beyond_a_cut_and_never_names_them() {
    let part =
        position("1HH/1HH/1HH", 1).with_total_and_cropped_sides(None, "left,top,bottom".parse().unwrap());
    let cells = [Cell::new(0, 0), Cell::new(2, 1), Cell::new(1, 4)];
    assert_eq!(
        Audience::terminal(&part).list_coordinates(&cells).to_string(),
        "1,0; 2 places beyond the cut"
    );
}
