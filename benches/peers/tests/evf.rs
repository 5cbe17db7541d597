//! ms_toollib reads the EVF that we write, and finds the same figures.

use minesweeper::formats::{self, Document};
use minesweeper::generator::generate;
use minesweeper::replay::{Event, Input, Recording, Replay};
use minesweeper::rules::Button::{Left, Middle, Right};
use minesweeper::rules::PointerAction::{self, Motion, Press, Release, ShiftPress};
use minesweeper::rules::{Cell, Cover, Game, Level, Mode, Move, Outcome, PlayOptions, Point};
use ms_toollib::videos::NewSomeVideo2;

fn assert_same_figures(replay: Replay, name: &str) {
    let ours = replay.recording.summary();
    let mut video = <ms_toollib::EvfVideo as NewSomeVideo2<_, _>>::new(
        formats::write("a.evf", &Document::Replay(replay)).unwrap(),
        "a.evf",
    );
    video.parse().unwrap();
    video.data.analyse();
    video.data.set_current_time(f64::MAX);
    let theirs = &video.data;
    assert_eq!(
        [
            theirs.static_params.bbbv,
            theirs.get_bbbv_solved().unwrap(),
            theirs.get_left(),
            theirs.get_right(),
            theirs.get_double(),
            theirs.get_flag()
        ],
        [
            ours.figures.bbbv,
            ours.figures.bbbv_solved,
            ours.clicks.left,
            ours.clicks.right,
            ours.clicks.double,
            ours.flags
        ]
        .map(|figure| figure as usize),
        "{name}"
    );
    assert_eq!(
        (theirs.is_completed, theirs.get_rtime_ms()),
        (ours.outcome == Some(Outcome::Won), Ok(ours.time_ms)),
        "{name}"
    );
}

/// Clears a board in reading order with flags and chords, sending each move as `hand` would. Every
/// third game ends on a mine.
fn game(seed: u64, hand: impl Fn(Move, usize) -> Vec<Input>) -> Replay {
    let (spec, start) = (Level::Intermediate.spec(Mode::Opening), Cell::new(8, 8));
    let layout = generate(spec, start, seed).unwrap();
    let options = PlayOptions { question_marks: false, left_click_chords: true };
    let (mut game, mut inputs) = (Game::new(&layout), vec![Input::Options(options)]);
    for (n, cell) in [start].into_iter().chain(spec.grid().cells()).enumerate() {
        let played = match game.cover(cell) {
            _ if layout.is_mine(cell) && (!seed.is_multiple_of(3) || n < 150) => Move::Flag(cell),
            Cover::Open => Move::Chord(cell),
            _ => Move::Open(cell),
        };
        game.play(played, options);
        inputs.extend(hand(played, n));
    }
    let events = inputs.into_iter().zip(0..).map(|(input, n)| Event { ms: n * 90 + n / 100 * 70_000, input });
    Replay::of(Recording { layout: layout.into(), events: events.collect() })
}

fn mouse(played: Move, n: usize) -> Vec<Input> {
    let chords: [&[PointerAction]; 5] = [
        &[Press(Left), Press(Right), Release(Right), Release(Left)],
        &[Press(Right), Press(Left), Release(Left), Release(Right)],
        &[Press(Middle), Release(Middle)],
        &[ShiftPress, Release(Left)],
        &[Press(Left), Release(Left)],
    ];
    let actions = match played {
        Move::Flag(_) => &[Press(Right), Release(Right)],
        Move::Chord(_) => chords[n % 5],
        _ => chords[4],
    };
    let clicks = actions.iter().map(|&action| Input::Pointer(action, Point::centre_of(played.cell())));
    [Input::Pointer(Motion, Point { x: -30, y: 999 })].into_iter().chain(clicks).collect()
}

/// The keyboard and a finger both send moves, with one kind for opening and chording.
fn keyboard_or_touch(played: Move, _: usize) -> Vec<Input> {
    vec![Input::Move(if matches!(played, Move::Flag(_)) { played } else { Move::OpenOrChord(played.cell()) })]
}

#[test]
fn mouse_keyboard_and_touch_games_keep_their_figures() {
    for seed in 0..30 {
        assert_same_figures(game(seed, mouse), &format!("mouse {seed}"));
        assert_same_figures(game(seed, keyboard_or_touch), &format!("keyboard or touch {seed}"));
    }
}

#[test]
fn the_communitys_replays_keep_their_figures() {
    let Ok(files) = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/replays")) else {
        assert!(std::env::var_os("REQUIRE_REPLAYS").is_none(), "the replays are missing");
        return eprintln!("skipped: the replays are missing");
    };
    for path in files.map(|file| file.unwrap().path()) {
        let name = path.to_string_lossy();
        if let Ok([Document::Replay(replay)]) =
            formats::read(&name, &std::fs::read(&path).unwrap()).as_deref()
        {
            assert_same_figures(replay.clone(), &name);
        }
    }
}
