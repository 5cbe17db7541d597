//! Deleting finished games, and restoring them.

use super::*;

fn with_games(games: impl IntoIterator<Item = u64>) -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    for id in games {
        add(&store, &game(id, true, 1)).unwrap();
    }
    (store, folder)
}

fn deletion(at: i64, games: &[u64]) -> Change {
    Change::GamesDeleted(Deletion { at, games: games.to_vec() })
}

fn kept(store: &Store) -> Vec<u64> {
    store.divide_history(&store.history().unwrap()).kept.iter().map(|record| record.details.id).collect()
}

fn deleted(store: &Store) -> Vec<Vec<u64>> {
    let ids = |games: &Vec<Record>| games.iter().map(|record| record.details.id).collect();
    store.divide_history(&store.history().unwrap()).deleted.iter().map(ids).collect()
}

fn backup(store: &Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    assert_eq!(store.export(&mut bytes).unwrap().missing, []);
    bytes
}

#[test]
fn two_windows_delete_and_restore_without_undoing_each_other() {
    let (one, folder) = with_games(1..=4);
    let other = store(folder.path());
    deletion(10, &[2]).write(&one).unwrap();
    add(&one, &game(5, true, 1)).unwrap();
    // The other window resets the games that it knows of.
    deletion(20, &[1, 2, 3, 4]).write(&other).unwrap();
    assert_eq!((kept(&one), deleted(&one)), (vec![5], vec![vec![1, 3, 4], vec![2]]));

    Change::GamesRestored(vec![1, 3, 4]).write(&one).unwrap();
    assert_eq!(kept(&other), [1, 3, 4, 5]);
    Change::GamesRestored(vec![2]).write(&other).unwrap();
    assert!(one.replay(&record(&game(2, true, 1))).is_ok());
    assert!(!folder.path().join("deleted.txt").exists());
}

#[test]
fn a_deletion_that_a_full_disk_delayed_cannot_land_after_its_undo() {
    let (_, folder) = with_games(1..=2);
    let (store, full) = fillable(folder.path());
    let mut pending = PendingWrites::default();
    full.store(true, Ordering::Relaxed);
    pending.queue_change(deletion(10, &[1, 2]));
    assert!(pending.write(&store).is_err());
    assert_eq!((kept(&store), kept(&pending.preview_store(&store))), (vec![1, 2], vec![]));

    // This needs no room, since it would leave no list to write.
    pending.queue_change(Change::GamesRestored(vec![1, 2]));
    assert!(pending.write(&store).is_err());
    full.store(false, Ordering::Relaxed);
    pending.write(&store).unwrap();
    assert_eq!(kept(&store), [1, 2]);
}

#[test]
fn an_import_brings_deleted_games_as_deleted_and_changes_no_game_that_is_here() {
    let (theirs, _their_folder) = with_games(1..=4);
    assert!(backup(&theirs).starts_with(b"minesweeper backup 4\n"));
    deletion(10, &[1, 3]).write(&theirs).unwrap();
    let backup = backup(&theirs);
    assert!(backup.starts_with(b"minesweeper backup 7\n"));

    let (ours, _our_folder) = with_games(1..=2);
    deletion(20, &[2]).write(&ours).unwrap();
    ours.import(&mut &backup[..]).unwrap();
    assert_eq!((kept(&ours), deleted(&ours)), (vec![1, 4], vec![vec![2], vec![3]]));

    Change::GamesRestored(vec![3]).write(&ours).unwrap();
    ours.import(&mut &backup[..]).unwrap();
    assert_eq!(kept(&ours), [1, 3, 4]);
    assert!(ours.replay(&record(&game(3, true, 1))).is_ok());
}

#[test]
fn a_damaged_or_newer_list_loses_no_game() {
    let (store, folder) = with_games(1..=3);
    let list = folder.path().join("deleted.txt");
    deletion(10, &[1]).write(&store).unwrap();
    deletion(20, &[2]).write(&store).unwrap();
    // The checksum stops a changed digit from deleting another game.
    edit(&list, |text| text.replace("[2]", "[3]"));
    assert_eq!((kept(&store), store.take_warnings().len()), (vec![2, 3], 1));

    let newer = edit(&list, |text| text.replace("deleted 1", "deleted 2"));
    assert_eq!(kept(&store), [1, 2, 3]);
    assert!(deletion(30, &[3]).write(&store).is_err());
    assert_eq!(std::fs::read(list).unwrap(), newer);
}

#[test]
fn version_7_files_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v7");
    let (copied, folder) = with_games(1..=2);
    std::fs::copy(fixtures.join("data/deleted.txt"), folder.path().join("deleted.txt")).unwrap();
    let (restored, _folder) = with_games([]);
    restored.import(&mut &std::fs::read(fixtures.join("backup.txt")).unwrap()[..]).unwrap();
    for store in [copied, restored] {
        assert_eq!((kept(&store), deleted(&store), store.take_warnings()), (vec![2], vec![vec![1]], vec![]));
    }
}
