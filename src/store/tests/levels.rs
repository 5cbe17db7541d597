//! Progress in levels.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::levels::LevelId;
use crate::rules::MineOrSafe::{Mine, Safe};

fn level(number: u8) -> LevelId {
    LevelId::BuiltIn { world: 1, number }
}

fn result(mistakes: u32, hints: u32, day: i8) -> LevelResult {
    LevelResult::new(mistakes, hints, date(2027, 1, day))
}

fn cells(columns: &[u16]) -> BTreeSet<Cell> {
    columns.iter().map(|&x| Cell::new(x, 0)).collect()
}

/// A level of one row, with these columns open and flagged.
fn half_done(opened: &[u16], flagged: &[u16]) -> LevelInProgress {
    LevelInProgress { checksum: 7, opened: cells(opened), flagged: cells(flagged), ..Default::default() }
}

fn keep(store: &Store, id: LevelId, state: LevelInProgress) {
    Change::LevelKept(id, state).write(store).unwrap();
}

fn finish(store: &Store, id: LevelId, result: LevelResult) {
    Change::LevelFinished(id, result).write(store).unwrap();
}

fn progress(store: &Store) -> (LevelResults, BTreeMap<LevelId, LevelInProgress>) {
    (store.level_results(), store.half_done_levels())
}

fn backup_of(store: &Store) -> Vec<u8> {
    let mut backup = Vec::new();
    assert_eq!(store.export(&mut backup).unwrap().missing, []);
    backup
}

/// Returns how many levels gained anything.
fn import(store: &Store, mut backup: &[u8]) -> usize {
    let imported = store.import(&mut backup).unwrap();
    assert!(!imported.incomplete);
    imported.levels
}

#[test]
fn the_best_attempt_and_the_first_day_are_kept_in_any_order() {
    let attempts = [result(3, 0, 1), result(0, 2, 2), result(0, 0, 3), result(1, 0, 4)];
    for first in 0..attempts.len() {
        let folder = tempfile::tempdir().unwrap();
        let store = store(folder.path());
        for &attempt in attempts.iter().cycle().skip(first).take(attempts.len()) {
            finish(&store, level(1), attempt);
        }
        assert_eq!(store.level_results().0[&level(1)], result(0, 0, 1));
    }
    let marks = attempts.map(|attempt| attempt.mark == LevelMark::Perfect);
    assert_eq!(marks, [false, false, true, false]);
}

#[test]
fn two_copies_that_write_at_once_lose_none_of_each_others_levels() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for first in [1, 2] {
            let store = store(folder.path());
            scope.spawn(move || {
                let mut opened = Vec::new();
                for number in (first..=12).step_by(2) {
                    finish(&store, level(number), result(0, 0, 1));
                    opened.push(number.into());
                    keep(&store, LevelId::Shared(7), half_done(&opened, &[]));
                }
            });
        }
    });
    let (results, states) = progress(&store(folder.path()));
    assert_eq!(results.0.len(), 12);
    assert_eq!(states[&LevelId::Shared(7)].opened.len(), 12);
}

#[test]
fn a_copy_that_is_behind_loses_nothing_that_the_other_did_in_the_same_level() {
    let folder = tempfile::tempdir().unwrap();
    let pencil = BTreeSet::from([(Cell::new(6, 0), Mine), (Cell::new(7, 0), Safe), (Cell::new(3, 0), Safe)]);
    let ahead = LevelInProgress { mistakes: 2, pencil, ..half_done(&[0, 1, 2], &[4]) };
    keep(&store(folder.path()), level(1), ahead);
    let pencil = BTreeSet::from([(Cell::new(6, 0), Safe)]);
    let behind = LevelInProgress { hints: 1, pencil, ..half_done(&[0, 3], &[2, 5]) };
    keep(&store(folder.path()), level(1), behind);

    let pencil = BTreeSet::from([(Cell::new(6, 0), Safe), (Cell::new(7, 0), Safe)]);
    let both = LevelInProgress { mistakes: 2, hints: 1, pencil, ..half_done(&[0, 1, 2, 3], &[4, 5]) };
    assert_eq!(store(folder.path()).half_done_levels()[&level(1)], both);
}

#[test]
fn a_flag_that_is_taken_off_stays_off_and_an_edited_level_starts_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let edited = LevelInProgress { checksum: 8, ..half_done(&[5], &[]) };
    for state in [half_done(&[0], &[4]), half_done(&[0], &[]), edited] {
        keep(&store, level(1), state.clone());
        assert_eq!(store.half_done_levels()[&level(1)], state);
    }
}

#[test]
fn changes_that_wait_for_a_full_disk_are_seen_and_then_stored_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let (store, full) = fillable(folder.path());
    keep(&store, level(1), half_done(&[0, 1], &[]));
    keep(&store, level(2), half_done(&[0, 1], &[]));
    full.store(true, Ordering::Relaxed);
    let mut pending = PendingWrites::default();
    for change in [
        Change::LevelFinished(level(1), result(0, 0, 1)),
        Change::LevelFinished(level(1), result(5, 0, 2)),
        Change::LevelKept(level(2), half_done(&[0, 1, 2], &[])),
        Change::LevelForgotten(level(2)),
        Change::LevelKept(level(2), half_done(&[3], &[])),
        Change::LevelKept(level(3), half_done(&[4], &[])),
    ] {
        pending.queue_change(change);
        _ = pending.write(&store);
    }
    assert!(store.half_done_levels().contains_key(&level(1)), "it stays until its result is stored");

    let expected = (
        LevelResults([(level(1), result(0, 0, 1))].into()),
        [(level(2), half_done(&[3], &[])), (level(3), half_done(&[4], &[]))].into(),
    );
    assert_eq!(progress(&pending.preview_store(&store)), expected);
    full.store(false, Ordering::Relaxed);
    pending.write(&store).unwrap();
    assert_eq!(progress(&store), expected);
}

#[test]
fn an_import_merges_levels_and_a_second_changes_nothing() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    keep(&theirs, level(3), half_done(&[0, 2], &[5]));
    assert!(!theirs.is_empty());
    finish(&theirs, level(1), result(0, 0, 9));
    finish(&theirs, level(2), result(4, 0, 9));
    finish(&ours, level(1), result(2, 1, 3));
    finish(&ours, level(2), result(0, 0, 3));
    keep(&ours, level(3), half_done(&[0, 1], &[4]));

    for gained in [2, 0] {
        assert_eq!(import(&ours, &backup_of(&theirs)), gained);
        let results = LevelResults([(level(1), result(0, 0, 3)), (level(2), result(0, 0, 3))].into());
        assert_eq!(progress(&ours), (results, [(level(3), half_done(&[0, 1, 2], &[4, 5]))].into()));
    }
}

#[test]
fn an_old_backup_does_not_bring_back_a_level_that_has_since_been_finished() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    keep(&store, level(1), half_done(&[0], &[]));
    let backup = backup_of(&store);
    finish(&store, level(1), result(1, 0, 2));
    assert_eq!(import(&store, &backup), 0);
    assert!(store.half_done_levels().is_empty());
}

#[test]
fn damage_loses_one_result_and_a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    for number in 1..=3 {
        finish(&store, level(number), result(0, 0, 1));
    }
    let backup = backup_of(&store);
    let path = folder.path().join("level-results.txt");
    let original = edit(&path, |text| text.replace("1-02", "1-12"));
    assert_eq!(Vec::from_iter(store.level_results().0.into_keys()), [level(1), level(3)]);
    assert_eq!(store.take_warnings().len(), 1);
    assert_eq!(set_aside(folder.path()), [original]);

    let future = edit(&path, |text| text.replace("level-results 1", "level-results 2"));
    let refusal = Change::LevelFinished(level(4), result(0, 0, 1)).write(&store);
    assert_eq!(refusal, Err(newer_version_error("level-results.txt")));
    assert!(store.import(&mut &backup[..]).unwrap().incomplete);
    assert_eq!(std::fs::read(path).unwrap(), future);
}

#[test]
fn a_level_may_have_any_name_and_other_files_in_its_folder_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let ids = ["../a/b".into(), "Heart".into(), "heart".into(), "é".repeat(300)].map(LevelId::Own);
    for id in ids.clone() {
        keep(&store, id, half_done(&[0], &[]));
    }
    let stranger = folder.path().join("half-done/.DS_Store");
    std::fs::write(&stranger, "x").unwrap();
    assert_eq!(Vec::from_iter(store.half_done_levels().into_keys()), ids);
    assert!(stranger.exists() && store.take_warnings().is_empty());
}

/// Stores each kind of level, with every fact that version 6 of a backup brought.
fn write_samples(store: &Store) {
    store.resume();
    finish(store, level(1), result(0, 0, 2));
    finish(store, LevelId::Daily(date(2027, 1, 1)), result(2, 1, 3));
    finish(store, LevelId::Own("heart".into()), result(0, 1, 4));
    keep(store, LevelId::Own("heart".into()), half_done(&[0], &[1]));
    let pencil = BTreeSet::from([(Cell::new(3, 0), Mine), (Cell::new(4, 0), Safe)]);
    let code = Some("ms3-code".into());
    let shared = LevelInProgress { mistakes: 2, hints: 1, pencil, code, ..half_done(&[0, 1], &[2]) };
    keep(store, LevelId::Shared(7), shared);
    store.set_level_in_front(Some(&LevelId::Shared(7))).unwrap();
}

#[test]
fn the_samples_that_came_with_backup_version_6_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v6");
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    super::kinds::copy_folder(&fixtures.join("data"), folders[0].path());
    let [copied, restored, fresh] = folders.each_ref().map(|folder| store(folder.path()));
    write_samples(&fresh);
    assert!(backup_of(&fresh).starts_with(b"minesweeper backup 6\n"));

    assert_eq!(import(&restored, &std::fs::read(fixtures.join("backup.txt")).unwrap()), 4);
    for store in [&copied, &restored] {
        assert_eq!(progress(store), progress(&fresh));
        assert_eq!(store.take_warnings(), []);
    }
    copied.resume();
    assert_eq!(copied.level_in_front(), Some(LevelId::Shared(7)));
}
