use std::path::PathBuf;

use proptest::prelude::*;

use super::saved::SavedGame;
use super::*;
use crate::replay::{Event, Input, Recording};
use crate::rng::SeededRng;
use crate::rules::{BoardKind, Cell, Grid, Move, Outcome, TileKind};
use crate::testing::{any_input, any_kind_of_layout, any_layout, damaged, fuzz_rounds, layout, seeded};

/// The community's files and their names, where the folder beside the project has them.
pub(crate) fn real_files() -> Vec<(String, Vec<u8>)> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/replays");
    let Ok(entries) = folder.read_dir() else {
        assert!(std::env::var_os("REQUIRE_REPLAYS").is_none(), "{} is missing", folder.display());
        eprintln!("skipped the real replays: {} is missing", folder.display());
        return Vec::new();
    };
    let mut files: Vec<_> = entries
        .map(|entry| entry.unwrap())
        .map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap()))
        .collect();
    files.retain(|(name, _)| extension(name).ends_with(['f', 'v']) && !name.ends_with(".tsv"));
    files.sort();
    files
}

fn replay(name: &str, bytes: &[u8]) -> Replay {
    match read(name, bytes).unwrap().remove(0) {
        Document::Replay(replay) => replay,
        other => panic!("{other:?}"),
    }
}

fn recording(layout: Layout, inputs: Vec<Input>) -> Recording {
    let events = inputs.into_iter().zip(0..).map(|(input, n)| Event { ms: n * n * 37, input }).collect();
    Recording { layout: layout.into(), events }
}

/// Hexagons that wrap, with holes and a silent tile.
pub(crate) fn shaped_layout() -> Layout {
    let text = "tiling: hex\nwrap: yes\n4x4x2\n.*.~\n..Q.\n....\n~.*~";
    read_pasted(text).unwrap()[0].layout().unwrap().clone()
}

/// One small file of each kind that we write, and of the variants that no real file shows.
fn own_files() -> Vec<(String, Vec<u8>)> {
    let moves = [Move::Open(Cell::new(0, 0)), Move::Flag(Cell::new(1, 0)), Move::Open(Cell::new(2, 0))];
    let game = Document::Replay(Replay::of(recording(layout(".*."), moves.map(Input::Move).to_vec())));
    let mut files = ["a.evf", "a.msr", "a.mbf", "a.txt", "a.mine", "a.board"]
        .map(|name| (name.to_owned(), write(name, &game).unwrap()))
        .to_vec();
    files.push(("code".into(), share::encode(game.layout().unwrap()).unwrap().into()));
    files.push(("link".into(), "?b=31&m=8".into()));
    files.push(("hexadecimal.mbf".into(), "03 01 00 01 01 00".into()));
    files.push(("a.evfs".into(), set_of(&[&files[0].1, &files[0].1])));
    let shaped = Document::Replay(Replay::of(recording(shaped_layout(), moves.map(Input::Move).to_vec())));
    files.extend(["shaped.msr", "shaped.txt"].map(|name| (name.to_owned(), write(name, &shaped).unwrap())));
    files.push(("shaped code".into(), share::encode(&shaped_layout()).unwrap().into()));
    files.extend(rare_variants().map(|(name, bytes)| (name.to_owned(), bytes)));
    files
}

fn set_of(replays: &[&[u8]]) -> Vec<u8> {
    let entry = |evf: &&[u8]| [b"a.evf\0", &(evf.len() as u32).to_be_bytes()[..], evf, b"sum"].concat();
    [0, 0, 3].into_iter().chain(replays.iter().flat_map(entry)).collect()
}

/// Each is a game on `.*.`, won in 500 ms with two left clicks.
fn rare_variants() -> [(&'static str, Vec<u8>); 9] {
    let old_evf = |head: &[u8], strings: usize, [down, up]: [u8; 2]| {
        let events = [
            [down, 0, 0, 0, 0, 8, 0, 8],
            [up, 0, 0, 100, 0, 8, 0, 8],
            [down, 0, 2, 0, 0, 40, 0, 8],
            [up, 0, 2, 88, 0, 40, 0, 8],
        ];
        [
            head,
            &[1, 3, 0, 1, 16, 0, 0, 0, 2, 0, 1, 244],
            &vec![0; strings],
            &[0x40],
            events.as_flattened(),
            &[255],
        ]
        .concat()
    };
    let rich_evf = [
        &[4, 0x88, 0, 1, 3, 0, 1, 16][..],
        &[0; 26 + 6],
        &[0, 1, 7, 0x40, 0, 1, b'm', 0],
        &[
            2, 0, 0, 8, 0, 8, 3, 0, 0, 0, 0, 0, 101, 50, 0, 0, 200, 50, 39, 16, 0, 0, 0, 0, 0, 0, 0, 0, 201,
            50, 39, 16, b'x', 0,
        ],
        &[255, 1, 44, 10, 25, 0, 32, 0, 0, 10, 25, 0, 0, 0, 0, 82, 0, 0, 0, 0],
    ];
    let samples = [
        [0, 0, 1, 0, 8, 0, 8, 0],
        [0, 0, 0, 0, 8, 0, 8, 0],
        [0, 40, 1, 0, 40, 0, 8, 0],
        [0, 50, 0, 0, 40, 0, 8, 0],
    ];
    let avf_event = |code, x, hundredths| [code, 0, 1, x, hundredths, 0, 0, 8];
    let avf_events =
        [avf_event(3, 8, 1), avf_event(5, 8, 0), avf_event(3, 40, 40), avf_event(5, 40, 50), [0; 8]];
    let late_press = [&[52, 0, 0, 0, 0, 6, 2, 0, 0, 1, 1, 2, 127, 0][..], b"[3|]", avf_events.as_flattened()];
    let rawvf = "WIDTH: 3\r\r\nheight:1\nMines: 1\nSquareSize: 32\nBoard:\n0*0\n-0.2 lc (5 9)\n0 start\n0.0 lr 1 1 (5 9)\nnumber1 1 1\n0.1 mt\n0.4 LC (70 9)\n0.5 lr (70 9) (l)";
    [
        ("late-press.avf", late_press.concat()),
        ("late-press.rawvf", rawvf.replace("-0.2", "0.01").replace("Mines: 1", "").into()),
        ("v0.evf", old_evf(&[0, 0x80], 7, [2, 3])),
        ("v2.evf", old_evf(&[2, 0x80], 8, [2, 3])),
        ("flipping.evf", old_evf(&[3, 0x80, 0], 8, [10, 10])),
        ("converted-with-metrics.evf", rich_evf.concat()),
        (
            "oldest.mvf",
            [&[3, 1, 0, 1, 1, 0, 0, 0][..], samples.as_flattened(), &[0, 0, 50], b"0123456789"].concat(),
        ),
        ("no-events-heading.rawvf", rawvf.into()),
        ("carriage-returns.rawvf", rawvf.replace('\n', "\r").into()),
    ]
}

#[test]
fn variants_that_only_the_specifications_describe_are_read() {
    for (name, bytes) in rare_variants() {
        let summary = replay(name, &bytes).recording.summary();
        assert_eq!(
            (summary.outcome, summary.time_ms, summary.clicks.left),
            (Some(Outcome::Won), 500, 2),
            "{name}"
        );
    }
}

#[test]
fn evf_keeps_the_mode_under_its_own_codes() {
    use crate::rules::Mode::{Fair, NoGuess};

    let played = Replay::of(recording(layout(".*."), vec![Input::Move(Move::Open(Cell::new(0, 0)))]));
    for (mode, strict, code) in
        [(None, false, 1), (Some(NoGuess), true, 6), (Some(Fair), true, 7), (Some(Fair), false, 8)]
    {
        let bytes = write("a.evf", &Document::Replay(Replay { mode, strict, ..played.clone() })).unwrap();
        let copy = replay("a.evf", &bytes);
        assert_eq!((bytes[9], copy.mode, copy.strict), (code, mode, strict));
    }
}

#[test]
fn a_set_gives_each_replay_and_names_one_that_is_cut() {
    let [_, _, (_, old), _, _, (_, rich), ..] = rare_variants();
    let (set, expected) =
        (set_of(&[&old, &rich]), [&old, &rich].map(|evf| Document::Replay(replay("a.evf", evf))));
    assert_eq!(["a.evfs", "download"].map(|name| read(name, &set).unwrap()), [expected.clone(), expected]);
    assert!(
        read("a.evfs", &set[..set.len() - 9])
            .unwrap_err()
            .to_string()
            .starts_with("replay 2: the file is cut")
    );
}

#[test]
fn pasted_replays_come_back_as_a_list() {
    for (name, bytes) in
        own_files().into_iter().filter(|(name, _)| name.ends_with("msr") || name.ends_with("heading.rawvf"))
    {
        let (text, one) =
            (String::from_utf8(bytes.clone()).unwrap(), Document::Replay(replay(&name, &bytes)));
        let pasted = format!("Look:\n```\n{text}\n```\nand again\n{text}\nNot bad?");
        for text in [pasted.replace('\n', "\r"), pasted] {
            assert_eq!(read_pasted(&text), Ok(vec![one.clone(), one.clone()]), "{name}");
        }
    }
}

#[test]
fn a_left_click_on_a_number_chords_only_with_super_click() {
    let won = |setting| {
        let text = format!(
            "Width: 3\nHeight: 1\nSuperClick: {setting}\nBoard:\n*00\n0 rc (8 8)\n0 rr (8 8)\n{}",
            "0 lc (24 8)\n0 lr (24 8)\n".repeat(2)
        );
        replay("pasted", text.as_bytes()).recording.summary().outcome
    };
    assert_eq!([won("On"), won("Off")], [Some(Outcome::Won), None]);
}

#[test]
fn a_rawvf_board_must_agree_with_its_header() {
    for (mines, rows, expected) in [
        ("", "*00\n00*", "line 6: this row is one more than the header promised"),
        ("Mines: 2", "*00", "line 3: the header promises 2 mines, but the rows hold 1"),
    ] {
        let text = format!("Width: 3\nHeight: 1\n{mines}\nBoard:\n{rows}\n0 lc (24 8)\n0 lr (24 8)");
        assert_eq!(read_pasted(&text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn real_files_are_recognised_without_their_extension() {
    for (name, bytes) in real_files() {
        assert_eq!(read("download", &bytes).ok(), Some(read(&name, &bytes).unwrap()), "{name}");
    }
}

#[test]
fn real_replays_keep_their_figures_as_evf() {
    for (name, bytes) in real_files().into_iter().filter(|(name, _)| !name.ends_with("mbf")) {
        let original = replay(&name, &bytes);
        let copy = replay("a.evf", &write("a.evf", &Document::Replay(original.clone())).unwrap());
        assert_eq!(
            (copy.recording.summary(), copy.player),
            (original.recording.summary(), original.player),
            "{name}"
        );
    }
}

#[test]
fn a_binary_file_cut_in_half_says_so() {
    for (name, bytes) in real_files().into_iter().chain(own_files()) {
        if ["evf", "avf", "rmv", "mvf", "mbf", "msr"].contains(&extension(&name).as_str())
            && name != "hexadecimal.mbf"
        {
            let error = read(&name, &bytes[..bytes.len() / 2]).expect_err(&name).to_string();
            assert!(error.contains("cut short"), "{name}: {error}");
        }
    }
}

#[test]
fn no_damage_to_any_file_causes_a_panic() {
    let (mut dice, mut read_anyway) = (SeededRng::new(1), 0);
    for (name, original) in own_files().into_iter().chain(real_files()) {
        for _ in 0..fuzz_rounds() {
            let bytes = damaged(&original, &mut dice);
            for document in read(&name, &bytes).into_iter().flatten() {
                read_anyway += 1;
                _ = ["a.evf", "a.mbf", "a.mine"].map(|name| write(name, &document));
                match document {
                    Document::Replay(replay) => _ = replay.review(),
                    Document::Position(position) => _ = crate::solver::analyze(&position, None),
                    Document::Layout(_) | Document::Level(_) | Document::Picture(_) => {}
                }
            }
        }
    }
    assert!(read_anyway > 0, "some damage is harmless, so what follows reading is tested too");
}

/// A checksum stops plain damage before these parsers see it, so here it is made to match.
#[test]
fn damage_behind_a_good_checksum_causes_no_panic() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

    let mut dice = SeededRng::new(2);
    let events = recording(
        layout(".*."),
        vec![
            Input::Move(Move::Flag(Cell::new(900, 2))),
            Input::Undo,
            Input::Move(Move::Open(Cell::new(0, 0))),
        ],
    )
    .events;
    let mut accepted = 0;
    for _ in 0..20 * fuzz_rounds() {
        if let Some(events) = packed::unpack(&damaged(&packed::pack(&events), &mut dice), 9) {
            accepted += Replay::of(Recording { layout: layout(".*.").into(), events }).review().len();
        }
        let mut code = damaged(&[0, 4, 0, 3, 0, 6, 0x80, 0x10], &mut dice);
        code.extend((crc32fast::hash(&code) as u16).to_be_bytes());
        accepted +=
            usize::from(share::decode(&format!("ms1-{}", BASE64_URL_SAFE_NO_PAD.encode(code))).is_ok());
    }
    assert!(accepted > 0);
}

#[test]
fn what_a_format_cannot_hold_gets_a_message() {
    let wide = Layout::from_fn(Grid::new(256, 50).unwrap(), |cell| cell.x == 9);
    let error = |name, document| write(name, &document).unwrap_err().to_string();
    assert!(
        error("a.mbf", Document::Layout(wide.clone()))
            .contains("at most 255 tiles a side, and this board is 256x50")
    );
    assert!(share::encode(&wide).unwrap_err().to_string().contains("too large for a code"));
    assert!(error("a.evf", Document::Layout(wide)).contains("no moves"));
    let undone = recording(layout(".*."), vec![Input::Move(Move::Open(Cell::new(0, 0))), Input::Undo]);
    assert!(error("a.evf", Document::Replay(Replay::of(undone))).contains("undone"));
}

#[test]
fn other_programs_formats_refuse_any_board_but_plain_squares() {
    let squares = layout("*../.../...");
    let mut layouts = Vec::new();
    for &kind in &BoardKind::ALL[1..3] {
        layouts.push(Layout::from_fn(squares.grid().with_kind(kind).unwrap(), |cell| squares.is_mine(cell)));
    }
    for kind in [TileKind::Hole, TileKind::Silent] {
        layouts.push(
            squares.clone().with_tile_kinds(|cell| if cell.y == 2 { kind } else { TileKind::Ordinary }),
        );
    }
    for layout in layouts {
        let game =
            Document::Replay(Replay::of(recording(layout, vec![Input::Move(Move::Open(Cell::new(1, 1)))])));
        for name in ["a.evf", "a.mbf", "a.abf", "a.board", "a.mine"] {
            assert!(write(name, &game).unwrap_err().to_string().contains("cannot hold hexagons"), "{name}");
        }
    }
}

#[test]
fn a_code_for_another_kind_of_board_is_fixed_too() {
    let board = shaped_layout().with_start(Some(Cell::new(0, 2)));
    assert_eq!(share::encode(&board).unwrap(), "ms2-AAQABAAIB0ACEAkCAK8i");
    assert!(share::decode("ms4-AAQABAAI").unwrap_err().to_string().contains("newer version"));
}

#[test]
fn a_share_code_is_fixed_and_survives_a_link_but_not_a_typo() {
    let board = layout("*.../..../...*").with_start(Some(Cell::new(2, 1)));
    let code = share::encode(&board).unwrap();
    assert_eq!(code, "ms1-AAQAAwAGgBB1Nw");
    assert_eq!(share::decode(&format!(" https://example.org/play/?board={code}&lang=en\n")), Ok(board));
    assert!(
        share::decode(&code.replace("AAQ", "AAR")).is_err()
            && share::decode(&code[..code.len() - 1]).is_err()
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_kind_of_board_survives_a_code_and_a_save(layout in any_kind_of_layout(10), inputs in prop::collection::vec(any_input(), 0..30)) {
        let code = share::encode(&layout).unwrap();
        prop_assert_eq!(code.starts_with("ms1-"), layout.is_plain());
        prop_assert_eq!(share::decode(&code), Ok(layout.clone()));

        let game = SavedGame::of(&Replay::of(recording(layout.clone(), inputs)));
        let file = game.write();
        prop_assert_eq!(file.starts_with("minesweeper game 3\n"), layout.is_plain());
        prop_assert_eq!(SavedGame::read(file.as_bytes()), Some((game, true)));
    }

    #[test]
    fn any_game_is_saved_whole_and_keeps_its_figures_as_evf(layout in any_layout(10), mut inputs in prop::collection::vec(any_input(), 0..300)) {
        let game = SavedGame::of(&Replay::of(recording(layout.clone(), inputs.clone())));
        prop_assert_eq!(SavedGame::read(game.write().as_bytes()), Some((game, true)));

        inputs.retain(|&input| input != Input::Undo);
        let original = recording(layout, inputs);
        if let Ok(bytes) = write("a.evf", &Document::Replay(Replay::of(original.clone()))) {
            let (copy, original) = (replay("a.evf", &bytes).recording.summary(), original.summary());
            prop_assert_eq!((copy.outcome, copy.figures, copy.clicks, copy.flags), (original.outcome, original.figures, original.clicks, original.flags));
            prop_assert!(original.outcome.is_none() || copy.time_ms == original.time_ms);
        }
    }
}

#[test]
fn another_programs_replay_keeps_its_program_mode_and_date_as_evf() {
    let expected = [
        ("beginner-won.avf", "Minesweeper Arbiter 0.52.3", "2018-04-17T19:45:57"),
        ("beginner-won.rawvf", "Minesweeper Arbiter 0.52", "2018-04-17T19:45:57"),
        ("custom-8x11-won-gbk-name.avf", "Minesweeper Arbiter 0.52.3", "2025-09-03T17:00:08"),
        ("intermediate-lost.rawvf", "FreeSweeper R10", "2021-05-23T17:55:44"),
        ("v097-expert-won.mvf", "Minesweeper Clone", "2008-01-26T00:40:32"),
        ("v1-intermediate-won.rmv", "Vienna Minesweeper - Home Edition - Release 2.2", "20"),
        ("v3-beginner-won-utf8-name.evf", "3.1.9", "2024-08-10T18:06:28"),
        ("v4-expert-won.evf", "3.2.2", "202"),
    ];
    for (name, bytes) in real_files() {
        let Some((_, program, date)) = expected.iter().find(|(listed, ..)| *listed == name) else { continue };
        let ours = write("a.msr", &Document::Replay(replay(&name, &bytes))).unwrap();
        let evf = write("a.evf", &Document::Replay(replay("a.msr", &ours))).unwrap();
        let origin = replay("a.evf", &evf).origin.unwrap();
        assert!(origin.program.ends_with(program), "{name}: {origin:?}");
        assert!(origin.started.unwrap().to_string().starts_with(date), "{name}: {origin:?}");
        let mode = if name.ends_with(".evf") { bytes[9].into() } else { 0 };
        assert_eq!((origin.mode, evf[1] & 0x08), (mode, 0x08), "{name}");
    }
    assert_eq!(own_files()[0].1[1] & 0x08, 0, "our own game is no conversion");
}
