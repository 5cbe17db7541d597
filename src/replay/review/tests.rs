use super::*;
use crate::generator::generate;
use crate::replay::{Event, Input, Luck};
use crate::rng::SeededRng;
use crate::rules::{BoardKind, BoardSpec, Game, Grid, Layout, Mode, Move, PlayOptions, TileKind, Tiling};
use crate::solver;
use crate::testing::{layout, layout_of_each_combination, random_layout};

fn recording(layout: Layout, inputs: impl IntoIterator<Item = Input>) -> Replay {
    let events = inputs.into_iter().map(|input| Event { ms: 0, input }).collect();
    Replay::of(Recording { layout: layout.into(), events })
}

fn open(x: u16, y: u16) -> Input {
    Input::Move(Move::Open(Cell::new(x, y)))
}

fn dealt(side: u64, mines: u64, seed: u64) -> Layout {
    let grid = Grid::new(side, side).unwrap();
    generate(BoardSpec::new(grid, mines, Mode::Classic).unwrap(), grid.centre(), seed)
        .unwrap()
        .with_start(None)
}

#[test]
fn each_opening_move_is_judged_by_what_could_be_seen() {
    let open = |(ms, x)| Event { ms, input: Input::Move(Move::Open(Cell::new(x, 0))) };
    let events = [(0, 0), (100, 2), (150, 2), (900, 8), (1000, 3), (1010, 7)].map(open).to_vec();
    let review = Replay::of(Recording { layout: layout(".*...*.*.").into(), events }).review();
    let verdicts: Vec<_> = review
        .iter()
        .map(|judged| {
            format!(
                "{} {:?} {:.2} {:.2} {}",
                judged.event, judged.verdict, judged.risk, judged.lowest_risk, judged.hesitated
            )
        })
        .collect();
    assert_eq!(
        verdicts,
        [
            "0 First 0.00 0.00 false",
            "1 Forced 0.29 0.29 true",
            "3 Needless 0.40 0.00 true",
            "4 Safe 0.00 0.00 true",
            "5 Mine 1.00 0.00 false"
        ]
    );
}

#[test]
fn luck_counts_only_the_guesses_survived() {
    let game = recording(layout(".*...*.*."), [0, 2, 8, 3, 5].map(|x| open(x, 0)));
    let luck = Luck::of(&game.review());
    assert!((luck.value + f64::log10(5.0 / 7.0 * 0.6)).abs() < 1e-12 && luck.is_complete, "{luck:?}");
}

#[test]
fn a_chord_is_one_guess_at_all_its_cells() {
    let corner = Cell::new(0, 0);
    let inputs = [open(0, 0), Input::Move(Move::Flag(Cell::new(1, 1))), Input::Move(Move::Chord(corner))];
    let luck = Luck::of(&recording(layout(".../.*."), inputs).review());
    assert_eq!(luck.describe(false).to_string(), "You survived odds of 1 in 3");
}

#[test]
fn a_guess_in_a_sealed_pocket_is_not_called_needless() {
    let inputs = [open(1, 0), open(1, 1), open(2, 0), open(2, 1), open(4, 0), open(0, 1)];
    let review = recording(layout("*..*../...*.."), inputs).review();
    assert_eq!((review[5].verdict, review[5].risk, review[5].lowest_risk), (Verdict::Forced, 0.5, 0.0));
}

#[test]
fn what_the_rule_decided_had_no_risk_or_was_certain() {
    let game = recording(layout(".*...*.*."), [0, 2, 5].map(|x| open(x, 0)));
    let review = Replay { mode: Some(Mode::Fair), strict: true, ..game }.review();
    let found: Vec<_> = review.iter().map(|judged| (judged.verdict, judged.risk)).collect();
    assert_eq!(found, [(Verdict::First, 0.0), (Verdict::Forgiven, 0.0), (Verdict::Punished, 1.0)]);
    let luck = Luck::of(&review).describe(true).to_string();
    assert_eq!(
        luck,
        "Luck played no part before the last move. You had to guess once, and the game made that safe."
    );
}

/// Checks each verdict against a fresh count, in a game that guesses all over the board.
fn assert_agrees_with_whole_counts(layout: Layout, moves: usize, seed: u64, tolerance: f64) {
    let (grid, mut game, mut rng) = (layout.grid(), Game::new(&layout), SeededRng::branch(seed, 1));
    let mut safe: Vec<_> = grid.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    let (mut inputs, mut expected) = (Vec::new(), Vec::new());
    for &guess in rng.choose(&mut safe, moves) {
        let odds = solver::odds(&game.position()).unwrap();
        // Half the time, nothing is left safe for long.
        let cell = odds.safe().first().copied().filter(|_| seed.is_multiple_of(2)).unwrap_or(guess);
        if game.play(Move::Open(cell), PlayOptions::default()) {
            inputs.push(open(cell.x, cell.y));
            expected.push((odds.chance(cell).unwrap(), odds.lowest().unwrap()));
            if inputs.len() % 97 == 0 {
                game.undo();
                inputs.push(Input::Undo);
            }
        }
    }
    let review = recording(layout, inputs).review();
    assert_eq!(review.len(), expected.len());
    for (judged, expected) in review.iter().zip(expected).skip(1) {
        let found = (judged.risk, judged.lowest_risk);
        assert_eq!(judged.verdict == Verdict::Safe, judged.risk == 0.0);
        let near = |a: f64, b: f64| (a == 0.0) == (b == 0.0) && (a - b).abs() < tolerance;
        assert!(near(found.0, expected.0) && near(found.1, expected.1), "{judged:?}, not {expected:?}");
    }
}

#[test]
fn verdicts_agree_with_a_fresh_count_of_each_position() {
    for seed in 0..30 {
        assert_agrees_with_whole_counts(dealt(10, 22, seed), 78, seed, 1e-9);
    }
}

#[test]
fn verdicts_agree_with_a_fresh_count_on_every_kind_of_board() {
    for seed in 0..6 {
        for layout in layout_of_each_combination(10, 10, 22, seed) {
            assert_agrees_with_whole_counts(layout, 78, seed, 1e-9);
        }
    }
}

#[test]
fn on_a_long_frontier_the_risks_are_close() {
    assert_agrees_with_whole_counts(dealt(120, 4300, 1), 560, 1, 0.01);
    assert_agrees_with_whole_counts(dealt(160, 12_000, 2), 800, 2, 0.01);
    let hexagons =
        Grid::new(120, 120).unwrap().with_kind(BoardKind { tiling: Tiling::Hex, wrap: true }).unwrap();
    let layout = random_layout(hexagons, 4300, &[TileKind::Hole, TileKind::Silent], 1);
    assert_agrees_with_whole_counts(layout, 700, 1, 0.01);
}

#[test]
fn past_the_budget_moves_are_said_to_be_unjudged() {
    let layout = dealt(1000, 300_000, 1);
    let second = layout.grid().cells().find(|&cell| !layout.is_mine(cell)).unwrap();
    let again = std::iter::repeat_n([open(second.x, second.y), Input::Undo], 1000).flatten();
    let review = recording(layout, std::iter::once(open(500, 500)).chain(again)).review();
    assert!(review[1].is_guess() && !Luck::of(&review).is_complete);
    let unjudged = review.iter().filter(|judged| judged.verdict == Verdict::Unjudged).count();
    assert!(unjudged > 900, "{unjudged}");
    assert!(review_summary(&review).to_string().ends_with(&format!("{unjudged} moves too hard to judge")));
}
