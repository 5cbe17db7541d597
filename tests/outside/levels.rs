//! `levels` and `add-level`, and `analyze` on a level.

use std::fs;

use serde_json::{Value, json};

use crate::cli::{run, run_with};

/// Two numbers must be read together.
const SOLVABLE: &str = "minesweeper level 1\n*.*\nooo\n";
/// Either end of the top row may be the mine.
const FIFTY_FIFTY: &str = "minesweeper level 1\n*.\noo\n";

fn cells(list: &Value) -> Vec<[usize; 2]> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn the_built_in_levels_are_listed_in_the_order_of_play() {
    let levels = run("levels --json").json();
    assert_eq!(levels.len(), 96);
    for (index, level) in levels.iter().enumerate() {
        let world = index / 12 + 1;
        assert_eq!(level["id"], format!("{world}-{:02}", index % 12 + 1));
        assert_eq!(level["world"], world);
        let rows: Vec<String> = serde_json::from_value(level["rows"].clone()).unwrap();
        assert_eq!(level["height"], rows.len());
        assert!(rows.iter().all(|row| level["width"] == row.len() && row.chars().all(|c| "*.~".contains(c))));
        assert_eq!(level["mines"], rows.concat().matches('*').count());
        for [x, y] in [cells(&level["open"]), cells(&level["silent"])].concat() {
            assert_eq!(&rows[y][x..=x], ".", "{}", level["id"]);
        }
    }
}

#[test]
fn analyze_reads_the_same_levels_from_the_text_and_from_the_json() {
    // The first level of each world, since solving all of them takes a while.
    let text = run("levels").out;
    let text: Vec<_> = text.split("\n\n").step_by(12).collect();
    let json = run("levels --json").out;
    let json: Vec<_> = json.lines().step_by(12).collect();
    let [from_text, from_json] =
        [&text, &json].map(|levels| run_with(&["analyze", "--json", "-"], levels.join("\n")).json());
    assert_eq!((from_text.len(), from_json.len()), (8, 8));
    for (first, second) in from_text.iter().zip(&from_json) {
        assert_eq!(first["undecided"], json!([]));
        for field in ["kind", "tiling", "wrap", "mines", "bbbv", "open", "stalls"] {
            assert_eq!(first[field], second[field], "{field}");
        }
    }
}

#[test]
fn a_daily_level_is_printed_as_a_file_that_passes_the_check() {
    let listed = &run("levels --daily 2027-01-04 --json").json()[0];
    assert_eq!((&listed["id"], &listed["world"]), (&json!("daily-2027-01-04"), &Value::Null));
    let checked = run_with(&["levels", "--json", "-"], run("levels --daily 2027-01-04").out);
    assert_eq!((checked.status, &checked.json()[0]["code"]), (0, &listed["code"]));
    for date in ["2027-02-30", "tomorrow", "2027-01-04T23:00"] {
        let refused = run(&format!("levels --daily {date}"));
        assert_eq!(refused.status, 2);
        assert!(refused.err.contains("written like 2027-01-31"), "{}", refused.err);
    }
}

#[test]
fn a_check_shows_where_a_level_needs_a_guess_and_goes_on_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let [guess, good] = ["guess.txt", "good.txt"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&guess, FIFTY_FIFTY).unwrap();
    fs::write(&good, SOLVABLE).unwrap();

    let text = run_with(&["levels", &guess, &good], "");
    text.assert_fails(1, "guess.txt: it needs a guess: once logic has run out, 0,0 may be a mine or safe");
    assert!(text.out.contains("    ? ?\n    1 1\n") && text.out.contains("Stalls: 1"), "{}", text.out);

    let lines = run_with(&["levels", "--json", &guess, "absent.txt", &good], "").json();
    assert_eq!((&lines[0]["undecided"], &lines[0]["stalls"]), (&json!([[0, 0], [1, 0]]), &Value::Null));
    assert_eq!((&lines[1]["kind"], &lines[2]["id"]), (&json!("error"), &json!("own-good")));

    let code = lines[2]["code"].as_str().unwrap();
    assert_eq!(run_with(&["levels", code], "").status, 0);
    assert_eq!(run_with(&["convert", code, "-"], "").out, SOLVABLE);
}

#[test]
fn the_examples_in_the_manual_print_what_it_says() {
    let manual = include_str!("../../docs/levels.md").replace('\r', "");
    let heart = manual.split("```\n").find(|block| block.contains("# A heart")).unwrap();
    let good = run_with(&["levels", "-"], heart);
    assert!(
        good.status == 0 && manual.contains(&good.out.replace("standard input", "heart.txt")),
        "{}",
        good.out
    );
    let bad = run_with(&["levels", "-"], "*.o.\nooo*\n");
    assert!(bad.status == 1 && manual.contains(&(bad.out + &bad.err)));
}

#[test]
fn analyze_explains_a_tile_of_a_level_as_it_starts() {
    let report = &run_with(&["analyze", "--json", "--why", "1,0", "-"], SOLVABLE).json()[0];
    assert_eq!((&report["rows"], &report["why"]["verdict"]), (&json!(["HHH", "121"]), &json!("safe")));
}

#[test]
fn only_a_playable_level_is_added_to_a_site_and_it_replaces_another_only_if_told_to() {
    let home = tempfile::tempdir().unwrap();
    let inside = |path: &str| home.path().join(path).display().to_string();
    let add = |name: &str, text: &str, options: &[&str]| {
        fs::write(inside(name), text).unwrap();
        run_with(&[&["add-level", &inside(name), &inside("site")], options].concat(), "")
    };
    add("heart.txt", SOLVABLE, &[]).assert_fails(1, "is not a web build");
    fs::create_dir_all(inside("site/assets")).unwrap();
    fs::write(inside("site/assets/index.json"), r#"["icons/menu.png"]"#).unwrap();
    add("heart.txt", FIFTY_FIFTY, &[]).assert_fails(1, "needs a guess");
    add("heart.md", SOLVABLE, &[]).assert_fails(1, "must end in .txt");
    assert_eq!(add("heart.txt", SOLVABLE, &[]).out, "Added levels/heart.txt.\n");

    let edited = format!("# Edited\n{SOLVABLE}");
    add("Heart.txt", &edited, &[]).assert_fails(1, "--replace");
    assert_eq!(add("Heart.txt", &edited, &["--replace"]).status, 0);
    assert_eq!(fs::read_to_string(inside("site/assets/levels/heart.txt")).unwrap(), edited);
    let index: Value = serde_json::from_slice(&fs::read(inside("site/assets/index.json")).unwrap()).unwrap();
    assert_eq!(index, json!(["icons/menu.png", "levels/heart.txt"]));
}
