//! `minesweeper puzzle`.

use serde_json::json;

use crate::cli::{run, run_with};

#[test]
fn analyze_reads_the_puzzles_and_finds_their_patterns() {
    let puzzles = run("puzzle --count 30 --seed 5 --json").json();
    let reports = run_with(&["analyze", "--json", "-"], run("puzzle --count 30 --seed 5").out).json();
    assert_eq!((puzzles.len(), reports.len()), (30, 30));
    for (puzzle, report) in puzzles.iter().zip(&reports) {
        for field in ["width", "height", "mines", "safe"] {
            assert_eq!(puzzle[field], report[field], "{puzzle}");
        }
        let steps = report["hint"]["steps"].as_array().unwrap();
        assert!(steps.iter().any(|step| step["pattern"] == puzzle["pattern"]), "{puzzle}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_however_it_is_asked_for() {
    let third = run("puzzle --count 3 --seed 5 --json --threads 2").json().remove(2);
    let pattern = third["pattern"].as_str().unwrap();
    assert_eq!(
        run(&format!("puzzle --seed 7 --json --pattern {pattern}")).json(),
        std::slice::from_ref(&third)
    );
    assert_eq!(
        run("puzzle --pattern 1-1 --seed 1 --json").json()[0]["rows"],
        json!(["HHH1HHHHH", "H2111111H", "H2110001H", "H3F20012H", "HHF3223FH", "HH4HHHHHH", "HHHHHHHHH"])
    );
}

#[test]
fn an_unknown_pattern_is_refused_with_the_choices() {
    for id in ["one", "1-3"] {
        let refused = run(&format!("puzzle --pattern {id}"));
        assert!(refused.status == 2 && refused.err.contains("corner-2-2-2"), "{}", refused.err);
    }
}
