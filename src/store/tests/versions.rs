//! The samples of versions 2 and 3. Those of version 1 are opened in the parent module.

use super::*;

/// A finished game, one that was left, and one in progress, each with every fact that version 2 brought.
fn samples() -> [SavedGame; 3] {
    [(1, 602, Mode::Fair), (2, 2, Mode::NoGuess), (3, 4, Mode::Fair)].map(|(id, events, mode)| {
        let mut game = game(id, true, 1500);
        game.events.truncate(events);
        let grade = (mode == Mode::NoGuess).then_some(Grade::Easy);
        game.details = GameDetails {
            id,
            mode: Some(mode),
            grade,
            strict: true,
            undone_loss: true,
            ..GameDetails::default()
        };
        game
    })
}

#[test]
fn version_2_files_open_whole() {
    assert_opens_whole("v2", samples());
}

/// The same, with each kind of help in the logs.
fn helped_samples() -> [SavedGame; 3] {
    use crate::replay::Shown::{Aid, Hint, Mines};
    samples().map(|mut game| {
        game.events.splice(1..1, [Hint, Aid, Mines].map(|shown| Event { ms: 0, input: Input::Shown(shown) }));
        game
    })
}

#[test]
fn version_3_files_open_whole() {
    assert_opens_whole("v3", helped_samples());
}

fn assert_opens_whole(version: &str, [finished, left, in_progress]: [SavedGame; 3]) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let (copied, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let data = Folder(fixtures.join("data"));
    for folder in ["saves", "moves", "left", "history", "replays/00"] {
        for name in data.list(folder).unwrap().iter().map(|name| format!("{folder}/{name}")) {
            Folder(copied.path().into()).write(&name, &data.read(&name).unwrap().unwrap()).unwrap();
        }
    }
    let (copied, restored) = (store(copied.path()), store(restored.path()));
    restored.import(&mut &std::fs::read(fixtures.join("backup.txt")).unwrap()[..]).unwrap();
    for store in [copied, restored] {
        assert_eq!(
            (store.resume().as_ref(), store.unfinished_games().first()),
            (Some(&in_progress), Some(&left))
        );
        assert_eq!(store.history().unwrap(), [record(&finished)]);
        assert_eq!(store.replay(&record(&finished)).unwrap().recording.events, finished.events);
        assert_eq!(store.take_warnings(), []);
    }
}
