//! The subcommands, with no display.

use assert_cmd::Command;
use serde_json::{Value, json};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks that the run failed with `status` and one sentence, which contains `cause`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.err.lines().count()), (status, 1), "{}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in {:?}", self.err);
    }
}

pub fn run_with(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_DATA_HOME", home.path());
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(line: &str) -> Run {
    run_with(&line.split_whitespace().collect::<Vec<_>>(), "")
}

#[test]
fn fair_mode_is_dealt_as_opening_is_and_the_solver_always_wins_it() {
    let rows = |mode| run(&format!("generate --seed 7 --json --mode {mode}")).json()[0]["rows"].clone();
    assert_eq!(rows("fair"), rows("opening"));
    assert_eq!(run("autoplay --level dense --mode fair --games 50 --seed 1 --json").json()[0]["wins"], 50);
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let rows = |mode| {
        run(&format!("generate --width 8 --height 4 --mines 9 --seed 7 --start 1,1 --json --mode {mode}"))
            .json()[0]["rows"]
            .clone()
    };
    assert_eq!(
        [rows("classic"), rows("opening")],
        [
            json!(["*....*.*", "..**....", ".**.....", "....*..*"]),
            json!(["....****", "...*.*..", "....*..*", "......*."])
        ]
    );
}

#[test]
fn boards_do_not_depend_on_the_thread_count() {
    for mode in ["classic", "no-guess"] {
        let boards = |threads| {
            run(&format!("generate --level expert --mode {mode} --seed 1 --count 20 --threads {threads}")).out
        };
        assert_eq!(boards(1), boards(3));
        assert_eq!(boards(1).matches("30x16x99").count(), 20);
    }
}

#[test]
fn generated_boards_can_be_analysed() {
    let boards = run("generate --count 3 --mode opening --width 4 --height 4 --mines 7 --start 1,1");
    let reports = run_with(&["analyze", "--json", "-"], boards.out).json();
    assert_eq!(reports.len(), 3);
    for (field, value) in [
        ("kind", json!("layout")),
        ("mines", json!(7)),
        ("bbbv", json!(1)),
        ("openings", json!(1)),
        ("islands", json!(0)),
    ] {
        assert_eq!(reports[2][field], value, "{field}");
    }
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let [bad, good, huge] =
        ["bad.txt", "good.txt", "huge.txt"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    std::fs::write(&bad, "3x1x1\n*.\n").unwrap();
    std::fs::write(&good, "*..\n").unwrap();
    std::fs::File::create(&huge).unwrap().set_len((64 << 20) + 1).unwrap();
    let both = run_with(&["analyze", &bad, &good], "");
    both.assert_fails(1, "bad.txt: line 2: this row has 2 tiles, but the board is 3 wide");
    assert!(both.out.contains("3BV 1"));
    run_with(&["analyze", &huge], "").assert_fails(1, "over the limit of 64 MB");
    run("analyze absent.txt").assert_fails(1, "absent.txt: there is no such file");
}

#[test]
fn impossible_boards_are_bad_options() {
    run("generate --mines 81").assert_fails(2, "at most 80 mines");
    run("generate --mines 0").assert_fails(2, "at least one mine");
    run("generate --width 1001").assert_fails(2, "from 1 to 1000");
    run("generate --width 3 --height 3 --mines 1 --mode opening").assert_fails(2, "no room");
    run("generate --start 9,0").assert_fails(2, "off a 9x9 board");
    run("generate --mode classic --logic easy").assert_fails(2, "only to no-guess");
    assert_eq!(run("generate --level impossible").status, 2);
}

#[cfg(all(feature = "game", target_os = "linux"))]
#[test]
fn the_window_explains_why_it_cannot_open() {
    run("").assert_fails(1, "no X11 or Wayland display");
    run("--theme plaid").assert_fails(2, "no theme called “plaid”: choose from classic, dark, default");
    run("--mines 500").assert_fails(2, "at most 72 mines");
    run("absent.txt").assert_fails(1, "no such file");
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_without_the_window_says_so() {
    run("").assert_fails(2, "this build has no window");
}

const POSITION: &str = "4x3x2\nH100\nH111\nHHHF\n";

#[test]
fn a_position_gets_odds_and_a_hint() {
    let report = run_with(&["analyze", "--json", "-"], POSITION).json().remove(0);
    assert_eq!(
        report["probability"],
        json!([[0.5, null, null, null], [0.5, null, null, null], [0.0, 0.0, 0.0, 1.0]])
    );
    assert_eq!((&report["exact"], &report["safe"]), (&json!(true), &json!([[0, 2], [1, 2], [2, 2]])));
    assert_eq!(report["best"], report["hint"]["cell"]);
    assert_eq!(report["hint"]["steps"][0]["clues"].as_array().unwrap().len(), 2);
    assert!(run_with(&["analyze", "-"], POSITION).out.contains("   2 safe safe safe mine"));
    run_with(&["analyze", "-"], "2x2x2\nHH\n12\n")
        .assert_fails(1, "the numbers at (0,1) (1,1) cannot all be right");
}

#[test]
fn a_bot_is_answered_before_it_closes_the_pipe() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    let mut child = command
        .args(["analyze", "--json", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut question = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        question.write_all(POSITION.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"position\""));
    }
    drop(question);
    assert!(child.wait().unwrap().success());
}

#[test]
fn autoplay_wins_every_no_guess_game_on_any_number_of_threads() {
    assert_eq!(run("autoplay --mode no-guess --level intermediate --games 40 --json").json()[0]["wins"], 40);
    let wins = |threads| {
        run(&format!("autoplay --level dense --games 200 --seed 1 --json --threads {threads}")).json()[0]["wins"].clone()
    };
    assert_eq!(wins(1), wins(2));
    assert!(run("autoplay --games 10").out.contains("95% confidence"));
}

#[test]
fn why_proves_a_tile_either_way_or_says_that_it_cannot() {
    let why = |cell| run_with(&["analyze", "-", "--json", "--why", cell], "5x2x2\nHHHHH\nH121H\n");
    let steps = |cell, verdict| {
        let why = why(cell).json().remove(0)["why"].take();
        assert_eq!(why["verdict"], verdict);
        why["steps"].as_array().unwrap().clone()
    };
    let step = steps("2,0", "safe").remove(0);
    assert_eq!((&step["pattern"], step["clues"].as_array().unwrap().len()), (&json!("1-2-1"), 3));
    assert_eq!(step["groups"][0], json!({ "cells": [[1, 0], [2, 0]], "least": 0, "most": 1 }));
    assert!(steps("1,0", "mine").last().unwrap()["mines"].as_array().unwrap().contains(&json!([1, 0])));
    let undecided = run_with(&["analyze", "-", "--json", "--why", "0,0"], "2x2x1\nHH\n11\n").json().remove(0);
    assert_eq!(undecided["why"], json!({ "cell": [0, 0], "verdict": "undecided", "steps": [] }));
    why("2,1").assert_fails(1, "open already");
    why("5,0").assert_fails(1, "not on this 5x2 board");
}

#[test]
fn a_bad_board_gets_an_error_line_and_the_next_is_still_answered() {
    let boards = format!("{POSITION}4x3x2\nH100\nH11\nHHHF\n3x2x1\n8HH\nHHH\n{POSITION}");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &boards).unwrap();
    for source in ["-", file.path().to_str().unwrap()] {
        let run = run_with(&["analyze", "--json", source], boards.clone());
        let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let kinds: Vec<_> = lines.iter().map(|line| line["kind"].as_str().unwrap()).collect();
        assert_eq!(kinds, ["position", "error", "error", "position"]);
        assert_eq!(lines[1]["message"], "line 7: this row has 3 tiles, but the board is 4 wide");
        assert_eq!(run.status, 1);
        assert!(run.err.contains("line 7: this row has 3 tiles"), "{}", run.err);
    }
}

#[test]
fn our_own_json_can_be_analysed() {
    let layouts = run("generate --json --count 2 --seed 1");
    let reports = run_with(&["analyze", "--json", "-"], layouts.out).json();
    let from_text = run_with(&["analyze", "--json", "-"], run("generate --count 2 --seed 1").out).json();
    assert_eq!((reports.len(), &reports), (2, &from_text));

    let puzzle = run("puzzle --json --seed 1");
    let report = run_with(&["analyze", "--json", "-"], puzzle.out.clone()).json().remove(0);
    assert_eq!([&report["rows"], &report["safe"]], [&puzzle.json()[0]["rows"], &puzzle.json()[0]["safe"]]);
}

#[test]
fn a_generated_board_of_another_kind_is_read_back_as_text_and_as_json() {
    for format in ["", "--json"] {
        let board = run(&format!("generate --tiling hex --wrap --seed 1 {format}")).out;
        let report = run_with(&["analyze", "--json", "-"], board.clone()).json().remove(0);
        assert_eq!(json!([report["tiling"], report["wrap"], report["height"]]), json!(["hex", true, 10]));
        assert!(report["code"].as_str().unwrap().starts_with("ms2-"));
        run_with(&["convert", "-", "-", "--to", "mbf"], board).assert_fails(1, "cannot hold hexagons");
    }
    run("generate --tiling hex --wrap --height 9").assert_fails(2, "even number of rows");
}

#[test]
fn holes_and_silent_tiles_have_no_probability() {
    let position = "tiling: hex\nwrap: yes\n4x4x2\n~HH~\nH1QH\nHHHH\n~HH~\n";
    let report = run_with(&["analyze", "--json", "-"], position).json().remove(0);
    assert_eq!(report["rows"], json!(["~HH~", "H1QH", "HHHH", "~HH~"]));
    let chances = &report["probability"];
    assert_eq!(json!([chances[0][0], chances[1][2]]), json!([null, null]));
    // The 1 touches five hidden tiles.
    assert!((chances[1][0].as_f64().unwrap() - 0.2).abs() < 1e-9);
    run_with(&["analyze", "--why", "0,0", "-"], position).assert_fails(1, "0,0 is a hole");
    run_with(&["analyze", "--cut", "top", "-"], position).assert_fails(1, "can have cut sides");
}
