//! The app that a release for macOS holds, made around this system's binary.

use std::process::Command;

#[test]
fn the_app_has_its_icon_and_finds_a_theme_added_to_its_assets_after_it_is_moved() {
    let home = tempfile::tempdir().unwrap();
    let archive = home.path().join("archive");
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/mac-app"));
    assert!(script.arg(env!("CARGO_BIN_EXE_minesweeper")).arg(&archive).status().unwrap().success());
    assert!(archive.join("minesweeper").is_file());
    std::fs::create_dir(archive.join("assets/themes/home-made")).unwrap();
    std::fs::write(archive.join("assets/themes/home-made/theme.toml"), "extends = \"dark\"").unwrap();
    let app = home.path().join("Moved.app");
    std::fs::rename(archive.join("Minesweeper.app"), &app).unwrap();

    let icon = std::fs::read(app.join("Contents/Resources/Minesweeper.icns")).unwrap();
    let header = |kind: &[u8], length: usize| [kind, &(length as u32).to_be_bytes()].concat();
    assert_eq!(icon[..16], [header(b"icns", icon.len()), header(b"ic09", icon.len() - 8)].concat());
    assert_eq!(image::load_from_memory(&icon[16..]).unwrap().width(), 512);

    // An unknown theme is answered with the known ones, before any window opens.
    let mut game = Command::new(app.join("Contents/MacOS/minesweeper"));
    game.args(["--theme", "unknown", "--data-dir", "data"]);
    let output = game.current_dir(home.path()).env_remove("CARGO_MANIFEST_DIR").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("home-made"), "{message}");
}
