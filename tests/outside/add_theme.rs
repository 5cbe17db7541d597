//! `add-theme`, on a folder that stands for a web build.

use std::fs;

use crate::cli::run_with;

const ZIP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/theme-zips/info-zip.zip");

#[test]
fn a_theme_is_copied_into_the_site_and_listed_and_replaces_another_only_if_told_to() {
    let home = tempfile::tempdir().unwrap();
    let inside = |path: &str| home.path().join(path).to_str().unwrap().to_owned();
    let site = inside("site");
    let add = |theme: &str, options: &[&str]| run_with(&[&["add-theme", theme, &site], options].concat(), "");
    let index = || -> Vec<String> {
        serde_json::from_slice(&fs::read(inside("site/assets/index.json")).unwrap()).unwrap()
    };
    add(ZIP, &[]).assert_fails(1, "is not a web build");
    fs::create_dir_all(inside("site/assets/themes/dark")).unwrap();
    fs::write(inside("site/assets/index.json"), r#"["themes/dark/0.png"]"#).unwrap();

    assert_eq!(add(ZIP, &[]).out, "Added the theme “Café”.\n");
    let added =
        ["LICENSE", "flag.png", "icons/menu.png", "theme.toml"].map(|file| format!("themes/Café/{file}"));
    assert_eq!(index(), [&added[..], &["themes/dark/0.png".to_owned()]].concat());
    assert!(added.iter().all(|file| fs::exists(inside(&format!("site/assets/{file}"))).unwrap()));

    for folder in ["Café", "dark"] {
        fs::create_dir(inside(folder)).unwrap();
        fs::write(inside(&format!("{folder}/theme.toml")), "corners = 'square'").unwrap();
    }
    add(&inside("dark"), &["--replace"]).assert_fails(1, "one of the game's own themes");
    add(&inside("Café"), &[]).assert_fails(1, "--replace");
    assert_eq!(add(&inside("Café"), &["--replace"]).status, 0);
    assert_eq!(index(), ["themes/Café/theme.toml", "themes/dark/0.png"]);
    assert!(!fs::exists(inside("site/assets/themes/Café/flag.png")).unwrap());
}

#[cfg(all(feature = "game", target_os = "linux"))]
#[test]
fn the_window_checks_a_themes_zip_before_it_opens() {
    let locked = ZIP.replace("info-zip.zip", "info-zip-password.zip");
    run_with(&["--theme", &locked], "").assert_fails(2, "password");
    run_with(&[&locked], "").assert_fails(1, "password");
    run_with(&["--theme", "absent.zip"], "").assert_fails(2, "absent.zip: there is no such file");
    run_with(&["--theme", ZIP], "").assert_fails(1, "no X11 or Wayland display");
}
