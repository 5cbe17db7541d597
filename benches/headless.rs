//! Moves on the entities with no rendering, and how the work grows with the board.
//! `scripts/bench game` runs it.

#![allow(unsafe_code, reason = "measuring memory takes an allocator")]

#[path = "window/games.rs"]
mod games;

use std::alloc::{GlobalAlloc, Layout as Block, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use minesweeper::formats::{self, Document};
use minesweeper::game::{BoardPlugin, GameState, Request, Revealed, Session};
use minesweeper::generator::generate;
use minesweeper::replay::{Input, Replay};
use minesweeper::rules::{BoardKind, Cell, Grid, Layout, Level, Mode, Move};
use minesweeper::{autoplay, levels, solver};

use games::{half_cleared, recording, spec};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, block: Block) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(block.size(), Relaxed) + block.size(), Relaxed);
        unsafe { System.alloc(block) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, block: Block) {
        HELD.fetch_sub(block.size(), Relaxed);
        unsafe { System.dealloc(pointer, block) }
    }
}

/// Milliseconds, and the most megabytes held at once beyond what was held before.
fn cost<T>(work: impl FnOnce() -> T) -> [f64; 2] {
    let began = Instant::now();
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let result = black_box(work());
    let cost = [began.elapsed().as_secs_f64() * 1e3, (PEAK.load(Relaxed) - before) as f64 / 1e6];
    drop(result);
    cost
}

fn board(layout: Layout) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, BoardPlugin))
        .world_mut()
        .write_message(Request::from(Session::on(layout)));
    // As in the game itself.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app.update();
    app
}

fn start(app: &mut App, session: Session) {
    app.world_mut().write_message(Request::from(session));
    app.update();
}

/// Gives the board `inputs` within one frame.
fn play(app: &mut App, inputs: impl IntoIterator<Item = Input>) {
    app.world_mut().write_message_batch(inputs.into_iter().map(Request::Input));
    app.update();
}

fn open(app: &mut App, cell: Cell) {
    play(app, [Input::Move(Move::Open(cell))]);
}

fn revealed(app: &mut App) -> usize {
    app.world_mut().query::<&Revealed>().iter(app.world()).count()
}

fn report_expert() {
    let spec = Level::Expert.spec(Mode::Opening);
    let mut moves = Vec::new();
    let mut reviews = Vec::new();
    for seed in 0..100 {
        let mut cells = Vec::new();
        autoplay::play_watched(spec, seed, |game| cells.extend(game.last_changed().next())).unwrap();
        let layout = generate(spec, cells[0], seed).unwrap();
        let mut app = board(layout.clone());
        moves.extend(cells.iter().map(|&cell| cost(|| open(&mut app, cell))[0]));
        let replay = Replay::of(recording(layout, cells));
        reviews.push(cost(|| replay.review())[0]);
    }
    println!("| Expert, µs | Median | 99th percentile |\n| --- | --- | --- |");
    for (name, mut times) in [("A move, until its tiles are updated", moves), ("Reviewing a replay", reviews)]
    {
        times.sort_by(f64::total_cmp);
        let [median, slow] = [times.len() / 2, times.len() * 99 / 100].map(|place| times[place] * 1e3);
        println!("| {name} | {median:.1} | {slow:.1} |");
    }
}

const UNDOS: usize = 100;

const JOBS: [&str; 11] = [
    "Generating, `opening`",
    "Generating, `no-guess`",
    "Cascading over the whole board",
    "Leaving that board for Beginner",
    "Setting up a board",
    "Hinting",
    "Working out the odds",
    "Reviewing",
    "Saving",
    "Loading",
    "Undoing 100 moves, a frame each",
];

/// Each of [`JOBS`] at 15% mines. From hinting on, they are on a game in which half the rows are cleared.
fn costs(side: u16, seed: u64) -> [[f64; 2]; JOBS.len()] {
    let grid = Grid::new(side.into(), side.into()).unwrap();
    let (game, recording) = half_cleared(grid, seed);
    let saved = Document::Replay(Replay::of(recording.clone()));
    let (earlier, last) = recording.events.split_at(recording.events.len() - UNDOS);
    let mut played = board(Layout::clone(&recording.layout));
    play(&mut played, earlier.iter().map(|event| event.input));
    let revealed_earlier = revealed(&mut played);
    for event in last {
        play(&mut played, [event.input]);
    }
    let position = game.position();
    let file = formats::write("a.msr", &saved).unwrap();
    let mut empty = board(Layout::from_fn(grid, |cell| cell == Cell::new(0, 0)));
    let costs = [
        cost(|| generate(spec(grid, Mode::Opening), grid.centre(), seed).unwrap()),
        cost(|| generate(spec(grid, Mode::NoGuess), grid.centre(), seed).unwrap()),
        cost(|| {
            open(&mut empty, grid.centre());
            assert_eq!(*empty.world().resource::<State<GameState>>().get(), GameState::Won);
        }),
        cost(|| start(&mut empty, Session::deal(Level::Beginner.spec(Mode::Opening), seed))),
        cost(|| start(&mut empty, Session::on(recording.layout.clone()))),
        cost(|| solver::analyze(&position, Some(grid.centre())).unwrap().hint.unwrap()),
        cost(|| solver::odds(&position).unwrap()),
        cost(|| Replay::of(recording.clone()).review()),
        cost(|| formats::write("a.msr", &saved).unwrap()),
        cost(|| match &formats::read("a.msr", &file).unwrap()[0] {
            Document::Replay(replay) => replay.recording.summary(),
            _ => unreachable!(),
        }),
        cost(|| {
            for _ in 0..UNDOS {
                play(&mut played, [Input::Undo]);
            }
        }),
    ];
    assert_eq!(revealed(&mut played), revealed_earlier);
    costs
}

fn report_growth() {
    const RUNS: u64 = 7;
    let [small, large] = [316, 1000].map(|side| (0..RUNS).map(|seed| costs(side, seed)).collect::<Vec<_>>());
    println!(
        "\n| Mean of {RUNS} boards | 316x316, ms | 1000x1000, ms | Time, large ÷ small | Memory, large ÷ small |\n| --- | --- | --- | --- | --- |"
    );
    for (job, name) in JOBS.iter().enumerate() {
        let mean = |runs: &[[[f64; 2]; JOBS.len()]]| {
            [0, 1].map(|measure| runs.iter().map(|run| run[job][measure]).sum::<f64>() / RUNS as f64)
        };
        let [small_ms, small_mb] = mean(&small);
        let [large_ms, large_mb] = mean(&large);
        println!(
            "| {name} | {small_ms:.1} | {large_ms:.1} | {:.1} | {:.1} |",
            large_ms / small_ms,
            large_mb / small_mb
        );
    }
}

/// Opening a million tiles with one click, on each kind of board.
fn report_kinds() {
    const RUNS: usize = 3;
    println!("\n| Opening 1000x1000 with one click | Least of {RUNS}, ms |\n| --- | --- |");
    for kind in BoardKind::ALL {
        let grid = Grid::new(1000, 1000).unwrap().with_kind(kind).unwrap();
        let time_once = |_| {
            let mut app = board(Layout::from_fn(grid, |cell| cell == Cell::new(0, 0)));
            let [ms, _] = cost(|| open(&mut app, grid.centre()));
            assert_eq!(revealed(&mut app), grid.area() - 1);
            ms
        };
        let least = (0..RUNS).map(time_once).fold(f64::INFINITY, f64::min);
        println!("| {}{} | {least:.0} |", kind.tiling, if kind.wrap { ", wrapping" } else { "" });
    }
}

/// What the map of levels and a level wait for.
fn report_levels() {
    let mut all = Vec::new();
    let [reading_ms, _] = cost(|| all = levels::built_in());
    let slowest_start = all.iter().map(|(_, level)| cost(|| level.start())[0]).fold(0.0, f64::max);
    let hint = |level: &levels::LogicLevel| solver::analyze(&level.start().position(), None).unwrap();
    let slowest_hint = all.iter().map(|(_, level)| cost(|| hint(level))[0]).fold(0.0, f64::max);
    println!("\n| The {} built-in levels | ms |\n| --- | --- |", all.len());
    println!("| Reading them all | {reading_ms:.2} |");
    println!("| Setting one up, at the most | {slowest_start:.2} |");
    println!("| Its first hint, at the most | {slowest_hint:.2} |");
}

fn main() {
    report_expert();
    report_growth();
    report_kinds();
    report_levels();
}
