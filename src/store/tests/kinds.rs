//! Hexagons, boards that wrap, holes and silent tiles, in every stored format that can hold a board.

use super::*;
use crate::formats::link;
use crate::formats::tests::shaped_layout;
use crate::rules::{BoardKind, BoardSpec, Grid, Layout};

/// A game on `layout` that is lost at once, since its cell 1,0 is a mine.
fn lost_game(id: u64, layout: Layout) -> SavedGame {
    let mut game = SavedGame { board: Board::Laid(layout.into()), ..game(id, false, 40) };
    game.events.drain(1..601);
    game
}

/// One of everything that holds a board.
struct Samples {
    settings: Settings,
    finished: SavedGame,
    in_progress: SavedGame,
    analysis: Analysis,
    view: LastView,
}

impl Samples {
    fn on(layout: &Layout, position: &str) -> Self {
        let board = BoardSpec::new(layout.grid(), 2, Mode::Classic).unwrap();
        let finished = lost_game(1, layout.clone());
        let mut in_progress = lost_game(2, layout.clone());
        in_progress.events.pop();
        in_progress.details.ranked = false;
        let position = link::read_position(position).unwrap();
        Self {
            settings: Settings { board, custom_board: Some(board), ..Settings::default() },
            view: LastView { game: 1, one_off: Some(board), finished: Some(finished.clone()), dealt: None },
            analysis: Analysis { position, doubts: Default::default(), in_picture: None, is_in_front: false },
            finished,
            in_progress,
        }
    }

    fn shaped() -> Self {
        Self::on(&shaped_layout(), "4x4x2-NHHNH1QHHHHHNHHN-hex-wrap")
    }

    /// Stores them in the folder `data` of `folder`, and exports them to `backup.txt` beside that.
    fn write_to(&self, folder: &Path) {
        let store = store(&folder.join("data"));
        store.resume();
        store.save_settings_change(&Settings::default(), &self.settings).unwrap();
        add(&store, &self.finished).unwrap();
        store.save_game(Some(&self.in_progress)).unwrap();
        store.set_analysis(&self.analysis).unwrap();
        store.set_last_view(Some(&self.view)).unwrap();
        store.export(&mut std::fs::File::create(folder.join("backup.txt")).unwrap()).unwrap();
    }

    /// Checks that both the data and the backup in `folder` hold these samples.
    fn assert_in(&self, folder: &Path) {
        let stored = store(&folder.join("data"));
        let restored = store(&folder.join("restored"));
        let imported = restored.import(&mut &std::fs::read(folder.join("backup.txt")).unwrap()[..]).unwrap();
        assert_eq!(imported.settings.as_ref(), Some(&self.settings));
        assert_eq!(stored.settings(), self.settings);
        for store in [&stored, &restored] {
            assert_eq!(store.resume().as_ref(), Some(&self.in_progress));
            assert_eq!(store.history().unwrap(), [record(&self.finished)]);
            let replay = store.replay(&record(&self.finished)).unwrap();
            assert_eq!(replay.recording, self.finished.replay().unwrap().recording);
            assert_eq!(store.analysis().as_ref(), Some(&self.analysis));
            assert_eq!(store.take_warnings(), []);
        }
        assert_eq!(stored.last_view().as_ref(), Some(&self.view));
    }
}

/// The first line of each kind of file that [`Samples::write_to`] wrote in `folder`.
fn headings(folder: &Path) -> [String; 6] {
    let in_data = [
        "settings.toml",
        "saves/0.msr",
        "history/000001.txt",
        "analysis/0.txt",
        "showing/0.txt",
        "../backup.txt",
    ];
    in_data.map(|name| {
        let text = std::fs::read_to_string(folder.join("data").join(name)).unwrap();
        text.lines().next().unwrap().trim_start_matches("minesweeper ").to_owned()
    })
}

#[test]
fn only_another_kind_of_board_raises_the_version_of_a_file() {
    let plain = Samples::on(&layout(".*../..../..../..*."), "2x2x1-1HHH");
    for (samples, expected) in [
        (plain, ["version = 1", "game 3", "history 2", "analysis 1", "showing 1", "backup 4"]),
        (Samples::shaped(), ["version = 2", "game 4", "history 3", "analysis 2", "showing 2", "backup 5"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        samples.write_to(folder.path());
        assert_eq!(headings(folder.path()), expected);
        samples.assert_in(folder.path());
    }
}

pub(super) fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn version_5_files_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v5");
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&fixtures, folder.path());
    Samples::shaped().assert_in(folder.path());
}

#[test]
fn each_kind_of_board_has_records_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    for (id, kind) in (1..).zip(BoardKind::ALL) {
        let grid = Grid::new(4, 4).unwrap().with_kind(kind).unwrap();
        add(&store, &lost_game(id, Layout::from_fn(grid, |cell| cell.x == 1))).unwrap();
    }
    let stats = Stats::by_category(&store.history().unwrap());
    assert_eq!(stats.values().map(|stats| stats.games.len()).collect::<Vec<_>>(), [1; 4]);
}
