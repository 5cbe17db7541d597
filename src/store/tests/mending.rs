//! Damage that is noticed, repaired or cleared away.

use super::*;

#[test]
fn a_history_page_cut_at_the_end_of_a_line_is_reported() {
    let records: Vec<_> = (0..150).map(|id| record(&game(id, true, 1))).collect();
    for (page, version, left) in [(1, 1, 149), (1, 2, 149), (2, 2, 149)] {
        let folder = tempfile::tempdir().unwrap();
        store(folder.path()).add_records(&records).unwrap();
        edit(&folder.path().join(format!("history/{page:06}.txt")), |text| {
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            lines.pop();
            if version == 1 {
                lines.splice(..2, ["minesweeper history 1\n"]);
            }
            lines.concat()
        });
        let store = store(folder.path());
        assert_eq!((ids(&store).len(), store.take_warnings().len()), (left, 1));
    }
}

#[test]
fn a_backup_cut_anywhere_is_known_to_be_incomplete() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    store.add_records(&[1, 2].map(|id| record(&game(id, true, 1)))).unwrap();
    let mut backup = Vec::new();
    store.export(&mut backup).unwrap();
    for length in 0..=backup.len() {
        let whole = store.import(&mut &backup[..length]).is_ok_and(|imported| !imported.incomplete);
        assert_eq!(whole, length >= backup.len() - 1, "{length} of {} bytes", backup.len());
    }
}

#[test]
fn importing_repairs_a_damaged_replay_even_after_it_was_mended() {
    for watched in [false, true] {
        let (folder, game) = (tempfile::tempdir().unwrap(), game(1, true, 1));
        let store = store(folder.path());
        add(&store, &game).unwrap();
        let mut backup = Vec::new();
        store.export(&mut backup).unwrap();
        edit(&folder.path().join("replays/00/0000000000000001.msr"), |text| text[..text.len() - 20].into());
        if watched {
            assert_eq!(store.replay(&record(&game)).unwrap().recording.events.len(), 512);
        }
        store.import(&mut &backup[..]).unwrap();
        assert_eq!(store.replay(&record(&game)).unwrap().recording.events, game.events);
    }
}

#[test]
fn an_export_names_what_it_lacks_every_time_and_replaces_no_file() {
    let harms: [(&str, fn(&Path), &str); 5] = [
        ("replays/00/0000000000000001.msr", |path| std::fs::remove_file(path).unwrap(), "replay is missing"),
        ("replays/00/0000000000000001.msr", cut, "replay is missing or damaged"),
        ("history/000001.txt", |path| std::fs::remove_file(path).unwrap(), "missing from the history"),
        ("history/000001.txt", cut, "history/000001.txt is damaged"),
        ("saves/0.msr", cut, "saves/0.msr is damaged"),
    ];
    fn cut(path: &Path) {
        edit(path, |text| text[..text.len() - 20].into());
    }
    for (name, harm, said) in harms {
        let (folder, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (data, path) = (Arc::new(store(folder.path())), out.path().join("backup.txt"));
        add(&data, &game(1, true, 1)).unwrap();
        data.resume();
        data.save_game(Some(&game(2, true, 1))).unwrap();
        let backup = ExportFile::Backup(data);
        assert_eq!(backup.save(&path, &[]).unwrap().1.missing, []);
        let whole = std::fs::read(&path).unwrap();

        harm(&folder.path().join(name));
        for number in 1..=2 {
            let (written, packed) = backup.save(&path, &[]).unwrap();
            assert!(packed.missing[0].to_string().contains(said), "{:?}", packed.missing);
            assert_eq!(written, out.path().join(format!("backup-incomplete-{number}.txt")));
        }
        assert!(ExportFile::Board(b"*.".as_slice().into(), None).save(&path, &[]).is_err());
        assert_eq!(std::fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn what_a_crash_left_half_written_is_cleared() {
    let folder = tempfile::tempdir().unwrap();
    add(&store(folder.path()), &game(1, true, 1)).unwrap();
    let leftovers = [".unfinished-a1B2c3", "history/.unfinished-a1B2c3", "replays/.unfinished-a1B2c3"];
    leftovers.iter().for_each(|name| std::fs::write(folder.path().join(name), "half").unwrap());
    assert_eq!(ids(&store(folder.path())), [1]);
    assert_eq!(leftovers.map(|name| folder.path().join(name).exists()), [false; 3]);
}

#[test]
fn a_backup_is_imported_however_windows_has_saved_it() {
    let text = include_str!("../../../tests/fixtures/v1/backup.txt").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [utf16, format!("\u{feff}\r\n{text}\r\n").into_bytes()] {
        let folder = tempfile::tempdir().unwrap();
        let imported =
            store(folder.path()).import(&mut std::io::BufReader::with_capacity(1, &file[..])).unwrap();
        assert_eq!((is_backup(&file), imported.games, imported.incomplete), (true, 2, false));
    }
}

#[test]
fn an_open_window_does_not_undo_settings_changed_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let (window, before) = (store(folder.path()), Settings::default());
    let imported = custom_settings();
    store(folder.path()).save_settings(&imported).unwrap();
    let after = Settings { sound: false, ..before.clone() };
    window.save_settings_change(&before, &after).unwrap();
    assert_eq!(window.settings(), Settings { sound: false, ..imported });
}

#[test]
fn a_mistyped_setting_is_named_by_its_line_and_costs_no_other() {
    for mistake in ["volume_percent = \"loud\"", "web_address = https://example.org"] {
        let folder = tempfile::tempdir().unwrap();
        let text = format!("version = 1\nsound = false\n{mistake}\n");
        std::fs::write(folder.path().join("settings.toml"), text).unwrap();
        let store = store(folder.path());
        assert_eq!(store.settings(), Settings { sound: false, first_wins_left: 0, ..Settings::default() });
        assert!(store.take_warnings()[0].to_string().starts_with("settings.toml, line 3"), "{mistake}");
    }
}
