use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use super::*;
use crate::rng::SeededRng;
use crate::testing::{damaged, fuzz_rounds};

/// One entry of a zip that is laid out by hand, so that it can be as odd as other programs make them.
#[derive(Clone, Copy)]
struct Entry<'a> {
    name: &'a [u8],
    contents: &'a [u8],
    flags: u16,
    method: u16,
    /// The Unix mode, or 0 for an entry from Windows.
    mode: u32,
    stated_size: u32,
}

const ENCRYPTED: u16 = 1;
const UTF_8: u16 = 1 << 11;

fn entry<'a>(name: &'a (impl AsRef<[u8]> + ?Sized), contents: &'a [u8]) -> Entry<'a> {
    Entry { name: name.as_ref(), contents, flags: 0, method: 0, mode: 0, stated_size: contents.len() as u32 }
}

fn lay_out(entries: &[Entry]) -> Vec<u8> {
    let mut zip = Vec::new();
    let mut list = Vec::new();
    for entry in entries {
        let mut header = [20, entry.flags, entry.method, 0, 0x21].map(u16::to_le_bytes).concat();
        let sizes = [crc32fast::hash(entry.contents), entry.contents.len() as u32, entry.stated_size];
        header.extend(sizes.map(u32::to_le_bytes).concat());
        header.extend([entry.name.len() as u16, 0].map(u16::to_le_bytes).concat());
        let system = if entry.mode == 0 { 0 } else { 3 };
        let place = [entry.mode << 16, zip.len() as u32].map(u32::to_le_bytes).concat();
        list.extend([b"PK\x01\x02", &[20, system][..], &header, &[0; 6], &place, entry.name].concat());
        zip.extend([b"PK\x03\x04", &header[..], entry.name, entry.contents].concat());
    }
    let counts = [0, 0, entries.len() as u16, entries.len() as u16].map(u16::to_le_bytes).concat();
    let place = [list.len() as u32, zip.len() as u32].map(u32::to_le_bytes).concat();
    [&zip[..], &list, b"PK\x05\x06", &counts, &place, &[0, 0]].concat()
}

/// A zip of these paths and contents, as Windows would store them.
pub(crate) fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    lay_out(&files.iter().map(|(path, contents)| entry(*path, contents)).collect::<Vec<_>>())
}

fn theme(name: &str, files: &[(&str, &str)]) -> SharedTheme {
    let files = files.iter().map(|(file, text)| (file.to_string(), text.as_bytes().to_vec())).collect();
    SharedTheme { name: name.into(), files }
}

fn unzip(entries: &[Entry]) -> SharedTheme {
    SharedTheme::unzip("download (2).zip", &lay_out(entries)).unwrap()
}

fn refusal(zip: &[u8]) -> String {
    SharedTheme::unzip("bad.zip", zip).unwrap_err().to_string()
}

#[test]
fn zips_made_by_other_programs_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/theme-zips");
    for (zip, name) in [
        ("info-zip.zip", "Café"),
        ("info-zip-flat.zip", "info-zip-flat"),
        ("info-zip-from-beside.zip", "Café"),
        ("info-zip-streamed.zip", "Café"),
        ("info-zip-64.zip", "Café"),
        ("python.zip", "Café"),
    ] {
        let theme = SharedTheme::open(&fixtures.join(zip)).unwrap();
        let files: Vec<_> = theme.files.keys().collect();
        assert_eq!(theme.name, name, "{zip}");
        assert_eq!(files, ["LICENSE", "flag.png", "icons/menu.png", "theme.toml"], "{zip}");
        assert!(theme.files["theme.toml"].starts_with(b"extends = \"dark\""), "{zip}");
    }
    let refusal = |zip: &str| SharedTheme::open(&fixtures.join(zip)).unwrap_err().to_string();
    assert!(refusal("info-zip-password.zip").contains("password"));
    assert!(refusal("python-bzip2.zip").contains("compress"));
}

#[test]
fn a_zip_from_windows_may_have_backslashes_and_names_in_either_encoding() {
    let expected = theme("Café", &[("Sounds/win.wav", "w"), ("flag.png", "f")]);
    let in_cp437 = [
        entry(b"Caf\x82\\", b""),
        entry(b"Caf\x82\\flag.png", b"f"),
        entry(b"Caf\x82\\Sounds\\win.wav", b"w"),
        entry(b"Caf\x82\\Thumbs.db", b"x"),
    ];
    assert_eq!(unzip(&in_cp437), expected);
    let in_utf_8 = [entry("Café/flag.png", b"f"), entry("Café/Sounds/win.wav", b"w")];
    assert_eq!(unzip(&in_utf_8.map(|entry| Entry { flags: UTF_8, ..entry })), expected);
}

#[test]
fn what_macos_adds_is_left_out_and_its_unflagged_names_are_utf_8() {
    let with_folder = [
        entry("雪/flag.png", b"f"),
        entry("雪/.DS_Store", b"x"),
        entry("雪/._flag.png", b"x"),
        entry("__MACOSX/雪/._flag.png", b"x"),
        entry("__MACOSX/theme.toml", b"x"),
    ];
    assert_eq!(unzip(&with_folder), theme("雪", &[("flag.png", "f")]));
    let flat = [entry("flag.png", b"f"), entry("__MACOSX/._flag.png", b"x")];
    assert_eq!(unzip(&flat), theme("download", &[("flag.png", "f")]));
}

#[test]
fn the_theme_is_found_among_other_folders() {
    let repository = [
        entry("skins-main/screenshot.png", b"x"),
        entry("skins-main/themes/snow/tiles.png", b"t"),
        entry("skins-main/themes/snow/tiles.aseprite", b"x"),
        entry("skins-main/themes/snow/old/flag.png", b"x"),
    ];
    assert_eq!(unzip(&repository), theme("snow", &[("tiles.png", "t")]));
    assert_eq!(unzip(&[entry("sounds/win.wav", b"w")]), theme("download", &[("sounds/win.wav", "w")]));
    assert_eq!(unzip(&[entry("xp/Luna.bmp", b"s")]), theme("xp", &[("Luna.bmp", "s")]));
    assert!(refusal(&zip_of(&[("a/flag.png", b""), ("b/flag.png", b"")])).contains("“a” and “b”"));
    assert!(refusal(&zip_of(&[("readme.txt", b""), ("game.evf", b"")])).contains("no theme"));
    assert!(refusal(&zip_of(&[])).contains("no theme"));
}

#[test]
fn no_path_or_link_leads_out_of_the_themes_folder() {
    let link = Entry { mode: 0o120_777, ..entry("mine.png", b"../../settings.toml") };
    let mixed = [entry("flag.png", b"f"), entry("../0.png", b"x"), entry("icons/../../1.png", b"x"), link];
    assert_eq!(unzip(&mixed), theme("download", &[("flag.png", "f")]));

    for (path, name, file) in [
        ("../../flag.png", "download", "flag.png"),
        ("/art/flag.png", "art", "flag.png"),
        (r"C:\flag.png", "C_", "flag.png"),
        ("con/nul.png", "_con", "_nul.png"),
        (".hidden/a:b.png", "_.hidden", "a_b.png"),
        (" .. /flag.png", "_.._", "flag.png"),
    ] {
        assert_eq!(unzip(&[entry(path, b"f")]), theme(name, &[(file, "f")]));
    }
}

#[test]
fn a_zip_past_a_limit_is_refused_without_being_unpacked() {
    let names: Vec<_> = (0..60_000).map(|number| format!("{number}.png")).collect();
    let entries: Vec<_> = names.iter().map(|name| entry(name, b"")).collect();
    assert_eq!(unzip(&entries[..MOST_FILES]).files.len(), MOST_FILES);
    let crowded = lay_out(&entries);
    let huge = Entry { stated_size: 40 << 20, ..entry("flag.png", b"") };

    let start = Instant::now();
    assert!(refusal(&lay_out(&entries[..=MOST_FILES])).contains("files"));
    assert!(refusal(&crowded).contains("files"));
    assert!(refusal(&lay_out(&[huge, Entry { name: b"mine.png", ..huge }])).contains("64 MB"));
    assert!(start.elapsed() < Duration::from_secs(5));
}

#[test]
fn a_file_that_is_larger_than_stated_or_is_locked_is_refused() {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    writer.start_file("flag.png", zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(&vec![0; 1 << 20]).unwrap();
    let mut honest = writer.finish_into_readable().unwrap();
    let mut deflated = Vec::new();
    std::io::copy(&mut honest.by_index_raw(0).unwrap(), &mut deflated).unwrap();

    let bomb = Entry { method: 8, stated_size: 10, ..entry("flag.png", &deflated) };
    assert!(refusal(&lay_out(&[bomb])).contains("damaged"));
    assert!(refusal(&lay_out(&[Entry { flags: ENCRYPTED, ..bomb }])).contains("password"));
}

#[test]
fn a_theme_comes_back_from_its_zip_and_damage_to_that_never_panics() {
    let snow =
        theme("雪", &[("theme.toml", "extends = 'dark'"), ("sounds/win.wav", "RIFF"), ("README.md", "")]);
    let zip = snow.zip().unwrap();
    assert!(is_zip(&zip));
    assert_eq!(SharedTheme::unzip("renamed.zip", &zip).unwrap(), snow);
    assert!(refusal(&zip[..zip.len() / 2]).contains("damaged"));

    let mut rng = SeededRng::new(1);
    for _ in 0..fuzz_rounds() * 10 {
        let Ok(theme) = SharedTheme::unzip("a.zip", &damaged(&zip, &mut rng)) else { continue };
        for file in theme.files.keys() {
            let path = Path::new(&theme.name).join(file);
            assert!(
                path.components().all(|step| matches!(step, std::path::Component::Normal(_))),
                "{path:?}"
            );
        }
    }
}

#[test]
fn replacing_a_theme_removes_its_old_files_and_keeps_the_artists_own() {
    let themes = tempfile::tempdir().unwrap();
    let folder = themes.path().join("snow");
    theme("snow", &[("mine.png", "old"), ("icons/menu.png", "old")]).write_into(themes.path()).unwrap();
    std::fs::write(folder.join("tiles.aseprite"), "layers").unwrap();

    let too_long = format!("{}.png", "x".repeat(300));
    assert!(theme("snow", &[("flag.png", "new"), (&too_long, "")]).write_into(themes.path()).is_err());
    assert_eq!(SharedTheme::open(&folder).unwrap().files.len(), 2);

    let new = theme("snow", &[("flag.png", "new"), ("sounds/win.wav", "new")]);
    new.write_into(themes.path()).unwrap();
    assert_eq!(SharedTheme::open(&folder).unwrap(), new);
    assert_eq!(std::fs::read(folder.join("tiles.aseprite")).unwrap(), b"layers");
    assert_eq!(themes.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_theme_writes_through_none_of_its_links() {
    let old = theme("art", &[("flag.png", "old"), ("icons/menu.png", "old")]);
    let new = theme("snow", &[("flag.png", "new"), ("icons/menu.png", "new")]);
    for linked in ["", "/icons", "/flag.png"] {
        let home = tempfile::tempdir().unwrap();
        let inside = |path: String| home.path().join(path);
        old.write_into(home.path()).unwrap();
        let link = inside(format!("themes/snow{linked}"));
        std::fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(inside(format!("art{linked}")), link).unwrap();

        new.write_into(&home.path().join("themes")).unwrap();
        assert_eq!(SharedTheme::open(&home.path().join("themes/snow")).unwrap(), new);
        assert_eq!(SharedTheme::open(&home.path().join("art")).unwrap(), old);
    }
}
