//! Replays, conversions and the player's data, from the command line.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::{Run, run_with};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// What is expected of each file in a folder beside the project, and what `analyze` made of it.
fn analysed(name: &str) -> Vec<(Value, Run)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    let Ok(expectations) = std::fs::read_to_string(folder.join("expected.jsonl")) else {
        assert!(std::env::var_os("REQUIRE_REPLAYS").is_none(), "{} is missing", folder.display());
        eprintln!("skipped: {} is missing", folder.display());
        return Vec::new();
    };
    let analyse = |line| {
        let expected: Value = serde_json::from_str(line).unwrap();
        let file = folder.join(expected["file"].as_str().unwrap());
        (expected, run_with(&["analyze", "--json", file.to_str().unwrap()], ""))
    };
    expectations.lines().map(analyse).collect()
}

/// `value` with its fractions to six places.
fn rounded(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(rounded).collect(),
        _ => value.as_f64().map_or(value.clone(), |number| json!((number * 1e6).round())),
    }
}

#[test]
fn every_pasted_sample_gives_its_boards_or_a_line_and_a_cause() {
    for (expected, run) in ["inputs", "pasted", "pasted/more"].into_iter().flat_map(analysed) {
        if run.status != 0 && expected["may_refuse"] == true {
            run.assert_fails(1, ": line ");
            continue;
        }
        let (reports, results) = (run.json(), expected["results"].as_array().unwrap());
        assert_eq!(reports.len(), results.len(), "{} {}", expected["file"], run.err);
        for (report, result) in reports.iter().zip(results) {
            for (field, value) in result.as_object().unwrap() {
                let [mut found, mut wanted] = [&report[field], value].map(rounded);
                if field == "safe" {
                    // The samples list these in no fixed order.
                    for cells in [&mut found, &mut wanted] {
                        cells.as_array_mut().unwrap().sort_by_key(Value::to_string);
                    }
                }
                assert_eq!(found, wanted, "{} {field}", expected["file"]);
            }
        }
    }
}

#[test]
fn every_real_file_gives_its_expected_figures() {
    let mut wrong = Vec::new();
    for (expected, run) in analysed("replays") {
        let report = run.json().pop().unwrap_or_default();
        for (field, value) in expected.as_object().unwrap() {
            if !["file", "format", "version", "source", "notes"].contains(&field.as_str())
                && report[field] != *value
            {
                wrong
                    .push(format!("{} {field}: {} for {value} {}", expected["file"], report[field], run.err));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_replay_converts_to_each_format() {
    let folder = tempfile::tempdir().unwrap();
    let replay = format!("{FIXTURES}/data/replays/00/0000000000000001.msr");
    let converted = |name: &str| {
        let path = folder.path().join(name);
        assert_eq!(run_with(&["convert", &replay, path.to_str().unwrap()], "").status, 0);
        std::fs::read(path).unwrap()
    };
    assert_eq!(
        [converted("a.txt"), converted("a.MBF"), converted("a.mine")],
        [&b"3x1x1\nS*.\n"[..], &[3, 1, 0, 1, 1, 0], b"3x1x1\n1H1\n"]
    );
    let report = run_with(&["analyze", "--json", "-"], converted("a.evf")).json().remove(0);
    assert_eq!(
        [&report["kind"], &report["won"], &report["time_ms"], &report["review"][1]["verdict"]],
        [&json!("replay"), &json!(true), &json!(1500), &json!("safe")]
    );
    assert!(
        run_with(&["analyze", report["code"].as_str().unwrap()], "").out.contains("layout, 3x1 with 1 mine")
    );
    run_with(&["convert", &replay, "a.gif"], "").assert_fails(2, "the extension must be");
}

#[test]
fn a_players_name_cannot_drive_the_terminal() {
    let replay = "RawVF_Version: 5\nPlayer: \u{1b}[2Jx\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\nEvents:\n0 lc (1 1)\n0 lr (1 1)\n";
    assert!(run_with(&["analyze", "-"], replay).out.contains("Won by \u{fffd}[2Jx in 0.000 s"));
    let name = "\u{1b}\u{7f}\u{9b}\u{202e}é";
    let run = run_with(&["analyze", "--json", "-"], replay.replace("\u{1b}[2Jx", name));
    assert!(run.out.contains(r"\u001b\u007f\u009b\u202eé") && run.json()[0]["player"] == name, "{}", run.out);
}

#[test]
fn imported_games_show_in_the_statistics() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |arguments: &[&str]| {
        run_with(&[arguments, &["--data-dir", folder.path().to_str().unwrap()]].concat(), "")
    };
    assert_eq!(in_folder(&["stats"]).out, "No games have been finished yet.\n");
    assert_eq!(in_folder(&["import", &format!("{FIXTURES}/backup.txt")]).out, "Imported 2 new games.\n");

    let line = in_folder(&["stats", "--json"]).json().remove(0);
    let fields =
        ["width", "height", "mines", "mode", "played", "won", "best_ms"].map(|name| line[name].clone());
    assert_eq!(json!(fields), json!([3, 1, 1, "classic", 2, 1, 1500]));
    assert!(in_folder(&["stats"]).out.contains("50.0%"));
    let csv = in_folder(&["stats", "--csv"]).out;
    let [columns, won, _lost] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert_eq!(
        columns,
        "ended,width,height,mines,mode,daily,ranked,won,time_ms,bbbv,bbbv_solved,bbbv_per_s,left,right,double,ioe,nf,zini,luck,logic,strict,tiling,wrap"
    );
    assert!(won.starts_with("1970-01-01T00:00:01Z,3,1,1,classic,,true,true,1500,2,2,"), "{won}");
    assert!(won.ends_with(",2,0,,false,square,false"), "{won}");

    let again = folder.path().join("again.txt");
    in_folder(&["export", again.to_str().unwrap()]);
    let elsewhere = folder.path().join("elsewhere");
    let there = |arguments: &[&str]| {
        run_with(&[arguments, &["--data-dir", elsewhere.to_str().unwrap()]].concat(), "")
    };
    assert_eq!(there(&["import", again.to_str().unwrap()]).status, 0);
    assert_eq!(there(&["stats", "--csv"]).out, csv);
    assert_eq!(there(&["export", "-"]).out, std::fs::read_to_string(again).unwrap());
}

#[test]
fn a_game_whose_replay_is_lost_keeps_its_line_in_the_csv() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    run_with(&["import", &format!("{FIXTURES}/../v2/backup.txt"), "--data-dir", data], "");
    std::fs::remove_dir_all(folder.path().join("replays")).unwrap();
    let csv = run_with(&["stats", "--csv", "--data-dir", data], "").out;
    assert!(csv.ends_with(",,,,true,square,false\n"), "{csv}");
}

#[test]
fn a_replay_is_given_its_zini_and_luck() {
    // After the first click, the other mine is in one of three cells, and the second click takes its chance.
    let replay = "Width: 5\nHeight: 1\nBoard:\n0*00*\n0 lc (8 8)\n0 lr (8 8)\n1 lc (40 8)\n1 lr (40 8)\n";
    let report = run_with(&["analyze", "--json", "-"], replay).json().remove(0);
    assert_eq!([&report["zini"], &report["luck_complete"]], [&json!(3), &json!(true)]);
    assert_eq!(rounded(&report["luck"]), rounded(&json!(1.5_f64.log10())));
    let text = run_with(&["analyze", "-"], replay).out;
    assert!(text.contains("ZiNi 3") && text.contains("Luck 0.18: You survived odds of 1 in 1.5"), "{text}");
}

#[test]
fn a_screenshot_is_analysed_and_converted() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/screenshots/windows-7-corner.png");
    if !Path::new(file).exists() && std::env::var_os("REQUIRE_REPLAYS").is_none() {
        return eprintln!("skipped: {file} is missing");
    }
    let report = &run_with(&["analyze", "--json", file], "").json()[0];
    // Its frame runs out of the picture, as a margin would.
    assert_eq!(report["cut"], json!(["left", "top", "right", "bottom"]));
    assert_eq!([&report["unsure"], &report["mines"]], [&json!(["right", "bottom"]), &Value::Null]);
    let told = &run_with(&["analyze", "--json", "--cut", "left,top", file], "").json()[0];
    assert_eq!([&told["cut"], &told["unsure"]], [&json!(["left", "top"]), &json!([])]);
    assert!(report["doubtful"].is_array() && report["rows"][0] == "3221");
    let text = run_with(&["convert", file, "-"], "").out;
    assert_eq!(text, "cut: left,top,right,bottom\n4x4\n3221\nFF31\nFFHH\n23HH\n");
}

#[test]
fn a_doubtful_tile_is_converted_as_hidden() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/screenshots/altered/eight.png");
    if !Path::new(file).exists() && std::env::var_os("REQUIRE_REPLAYS").is_none() {
        eprintln!("skipped: {file} is missing");
        return;
    }
    let text = run_with(&["convert", file, "-"], "").out;
    let last_row = text.lines().last().unwrap();
    assert!(["14FHF", "14F8F"].contains(&last_row), "{text}");
}

#[test]
fn why_tries_the_nearby_numbers_where_the_whole_is_too_tangled() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/pasted/more/tangled.txt");
    if !Path::new(file).exists() && std::env::var_os("REQUIRE_REPLAYS").is_none() {
        eprintln!("skipped: {file} is missing");
        return;
    }
    let verdict =
        |cell| run_with(&["analyze", "--json", "--why", cell, file], "").json()[0]["why"]["verdict"].take();
    assert_eq!([verdict("1,4"), verdict("5,11")], ["safe", "unknown"]);
}
