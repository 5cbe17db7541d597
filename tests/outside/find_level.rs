//! `minesweeper find-level`.

use crate::cli::{Run, run_with};

const SHAPE: &str = "~.....~\n.......\n.......\n.......\n.......\n~.....~\n";

fn find(options: &str, shape: &str) -> Run {
    let arguments: Vec<_> = ["find-level", "-"].into_iter().chain(options.split_whitespace()).collect();
    run_with(&arguments, shape)
}

#[test]
fn a_found_level_passes_the_check_and_is_the_same_for_its_seed() {
    let options = "--stalls 3 --mines 9 --silent 2 --tries 1000 --seed 1";
    let found = find(options, SHAPE);
    assert_eq!(found.status, 0, "{}", found.err);
    assert_eq!(find(options, SHAPE).out, found.out);

    let report = run_with(&["levels", "--json", "-"], found.out.as_str()).json().remove(0);
    assert_eq!(report["stalls"], 3);
    assert_eq!(report["mines"], 9);
    assert_eq!(report["silent"].as_array().unwrap().len(), 2);
    assert_eq!(find("--measure", &found.out).out + "# Seed: 1\n", found.out);
}

#[test]
fn a_missed_aim_is_named_and_the_best_level_is_still_printed() {
    let found = find("--stalls 99 --tries 300 --seed 1", SHAPE);
    found.assert_fails(1, "misses --stalls");
    assert_eq!(run_with(&["levels", "-"], found.out).status, 0);
}

#[test]
fn what_cannot_be_searched_is_refused_with_the_cause() {
    find("--mines 38", SHAPE).assert_fails(2, "38 free tiles");
    find("--mines 1", "**..\n....").assert_fails(2, "already has 2");
    find("--numbers 2 --hard 1", SHAPE).assert_fails(2, "--numbers 2");
    find("", "...\n.x.").assert_fails(1, "1,1");
    find("", &format!("{}\n", ".".repeat(30)).repeat(30)).assert_fails(1, "900 tiles");
    find("--measure", "o..*\n....").assert_fails(1, "needs a guess");
}
