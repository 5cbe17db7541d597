//! Copying a theme, changing its pictures and colours, and the traps on the way.

use std::path::PathBuf;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::own::{Template, set_colour};
use super::tests::{BLUE, Desk, GREEN, RED, look, numbered_sheet, plain, png, said};
use super::*;
use crate::game::assets::readable::contrast;

const ORANGE: Srgba = Srgba::rgb(1.0, 0.4, 0.0);

fn set_file(folder: &Folder, theme: &str, stem: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
    bevy::tasks::block_on(own::set_file(folder, theme, stem, bytes))
}

impl Desk {
    /// Where a file of the player's own themes is.
    fn own(&self, file: &str) -> PathBuf {
        self.0.path().join("data/themes").join(file)
    }

    fn save_own(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        self.save(&format!("../data/themes/{file}"), bytes)
    }

    fn own_text(&self, file: &str) -> String {
        std::fs::read_to_string(self.own(file)).unwrap()
    }

    fn own_files(&self, theme: &str) -> Vec<String> {
        self.1.list(&format!("themes/{theme}")).into_iter().collect()
    }

    /// The colours of a theme that has only this `theme.toml`.
    fn palette(&self, toml: &str) -> Palette {
        self.save("a/theme.toml", toml);
        let no_sprites = Extent::Faces(&[]);
        let themes = Themes { names: Vec::new(), folder: self.1.clone(), default_tiles: default() };
        bevy::tasks::block_on(gather(&themes, "a", no_sprites)).manifest.palette
    }
}

#[test]
fn a_copied_theme_toml_has_every_key_under_a_comment() {
    let desk = Desk::new();
    let text = desk.own_text(&format!("{}/theme.toml", desk.copy("default", Template::SingleFiles)));
    let lines: Vec<_> = text.lines().collect();
    let others = ["name", "author", "extends", "corners", "digits", "background_fit"];
    for key in Ink::KEYS.map(|(_, key)| key).into_iter().chain(others) {
        let is_entry = |line: &&str| line.trim_start_matches("# ").starts_with(&format!("{key} = "));
        let place = lines.iter().position(is_entry).expect(key);
        assert!(lines[place - 1].starts_with("# ") && lines[place - 1].ends_with('.'), "{key}");
    }
    assert!(["frames", "fps", "repeat"].iter().all(|key| text.contains(&format!("# {key} = "))));
}

#[test]
fn a_sheet_copy_looks_the_same_and_has_only_animations_beside_it() {
    let desk = Desk::new();
    for name in desk.1.themes() {
        let theme = desk.read(&name);
        let copy_name = desk.copy(&name, Template::OneSheet);
        let copy = desk.read(&copy_name);
        assert!(theme.tiles(96).eq(copy.tiles(96)), "{name}");
        assert!(theme.marks.keys().eq(copy.marks.keys()) && theme.tile_style == copy.tile_style, "{name}");
        assert_eq!([copy.notes, copy.problems].concat(), [], "{name}");
        let has_single_files = sheet::faces()
            .any(|face| desk.own(&format!("{copy_name}/{}.png", Face::NAMES[face.index()])).exists());
        assert_eq!(has_single_files, !theme.animations.is_empty(), "{name}");
    }
    desk.save_own("my-theme/tiles.png", numbered_sheet());
    assert_eq!(look(&desk.read("my-theme"), Face::Flag), [[12, 0, 0, 255]; 2]);
}

#[test]
fn animations_and_marks_survive_either_kind_of_copy() {
    let desk = Desk::new();
    desk.save("a/Flag.GIF", samples::gif(4, &[(RED, 50), (BLUE, 70)], true))
        .save("a/exploded.png", samples::strip(4, &[RED, GREEN, BLUE]))
        .save("a/safe_mark.png", plain(GREEN))
        .save("a/question.png", plain([0; 4]))
        .save("a/theme.toml", "[animations.exploded]\nfps = 5\nrepeat = false")
        .save("b/theme.toml", "extends = \"a\"");
    let animations = |name| bevy::tasks::block_on(gather(&desk.themes(), name, Extent::Whole)).animations;
    let copies = [Template::SingleFiles, Template::OneSheet].map(|template| desk.copy("b", template));
    assert_eq!(animations("b").len(), 2);
    for name in &copies {
        assert_eq!(animations(name), animations("b"));
        let copy = desk.read(name);
        assert_eq!(copy.marks, desk.read("b").marks);
        assert_eq!(look(&copy, Face::Question), look(&copy, Face::Hidden), "a blank symbol stays blank");
    }
}

#[test]
fn a_name_and_an_author_are_one_line_of_text_and_are_not_inherited() {
    let desk = Desk::new();
    desk.save("a/theme.toml", "Name = \" { $x }\\n<b> \"\nauthor = 'Zoë \"Z\"'")
        .save("b/theme.toml", "extends = 'a'");
    let copy = desk.copy("a", Template::SingleFiles);
    let previews = bevy::tasks::block_on(Preview::of_each(desk.themes(), 1));
    let credits = |name: &str| {
        let preview = previews.iter().find(|preview| preview.name == name).unwrap();
        [preview.title.as_deref(), preview.author.as_deref()]
    };
    assert_eq!(credits("a"), [Some("{ $x } <b>"), Some("Zoë \"Z\"")]);
    assert_eq!(credits("b"), [None, None]);
    assert_eq!(credits(&copy), [None, Some("Zoë \"Z\"")]);
}

#[test]
fn a_new_picture_replaces_every_file_for_its_sprite() {
    let desk = Desk::new();
    desk.save_own("a/Flag.PNG", plain(RED))
        .save_own("a/flag.bmp", plain(RED))
        .save_own("a/flag.aseprite", "art");
    set_file(&desk.1, "a", "flag", plain(GREEN)).unwrap();
    assert_eq!(desk.own_files("a"), ["Flag.PNG", "flag.aseprite"]);
    set_file(&desk.1, "a", "flag", samples::gif(4, &[(BLUE, 50)], false)).unwrap();
    set_file(&desk.1, "a", "mine_mark", plain(RED)).unwrap();
    assert_eq!(desk.own_files("a"), ["flag.aseprite", "flag.gif", "mine_mark.png"]);

    for junk in [b"junk".to_vec(), plain(RED)[..40].to_vec(), Vec::new()] {
        let problem = set_file(&desk.1, "a", "flag", junk).unwrap_err().to_string();
        assert!(problem.starts_with("flag was not changed (it is damaged"), "{problem}");
    }
    assert_eq!(look(&desk.read("a"), Face::Flag), [BLUE; 2]);
    assert!(set_file(&desk.1, "dark", "flag", plain(RED)).unwrap_err().to_string().contains("Make a copy"));
}

#[test]
fn a_new_picture_switches_off_the_settings_of_a_strip_that_it_is_not() {
    let desk = Desk::new();
    let toml = "[animations.flag]\nframes = 2 # two\nfps = 4\n\n[animations.mine]\nfps = 3\n";
    desk.save_own("a/theme.toml", toml).save_own("a/mine.png", samples::strip(4, &[RED, BLUE]));
    for (picture, expected) in [
        (samples::strip(4, &[RED, BLUE]), toml),
        (samples::strip(4, &[RED; 3]), &toml.replace("frames", "# frames")),
        (
            png(5, 4, |_, _| RED),
            "# [animations.flag]\n# frames = 2 # two\n# fps = 4\n\n[animations.mine]\nfps = 3\n",
        ),
    ] {
        set_file(&desk.1, "a", "flag", picture).unwrap();
        assert_eq!(desk.own_text("a/theme.toml"), expected);
        assert_eq!(desk.read("a").problems, []);
    }
    let inline = "animations = { flag = { frames = 2 }, mine = { fps = 3 } }";
    desk.save_own("a/theme.toml", inline);
    set_file(&desk.1, "a", "flag", plain(RED)).unwrap();
    assert_eq!(desk.own_text("a/theme.toml"), inline);
}

#[test]
fn setting_a_colour_changes_nothing_else_in_the_file() {
    let desk = Desk::new();
    for (before, after) in [
        ("", "accent = \"#ff6600\"\n"),
        ("# Mine\n  Accent='#123'  # blue\r\n", "# Mine\n  Accent=\"#ff6600\"  # blue\r\n"),
        ("\u{feff}\"accent\" = 5", "\"accent\" = \"#ff6600\""),
        ("on_accent = '#fff' # é", "on_accent = '#fff' # é\naccent = \"#ff6600\""),
        ("# accent = \"#000\"\r\nbad = '#f00'", "accent = \"#ff6600\"\r\nbad = '#f00'"),
        ("bad = '#f00'\r\n[x]\r\naccent = 1", "bad = '#f00'\r\naccent = \"#ff6600\"\r\n[x]\r\naccent = 1"),
        ("[x]\n# accent = '#000'", "accent = \"#ff6600\"\n[x]\n# accent = '#000'"),
        ("name = '''\n# accent = 1\n'''", "name = '''\n# accent = 1\n'''\naccent = \"#ff6600\""),
    ] {
        desk.save_own("a/Theme.toml", before);
        set_colour(&desk.1, "a", Ink::Accent, ORANGE).unwrap();
        assert_eq!(desk.own_text("a/Theme.toml"), after);
    }
    desk.save_own("b/flag.png", plain(RED));
    set_colour(&desk.1, "b", Ink::Board, Srgba::NONE).unwrap();
    assert_eq!(desk.own_text("b/theme.toml"), "board = \"#00000000\"\n");
}

#[test]
fn a_theme_toml_that_cannot_be_edited_is_left_alone() {
    let desk = Desk::new();
    for (file, cause) in
        [(&b"\naccent = #123"[..], "line 2"), (b"# caf\xe9", "UTF-8"), (b"[accent]\na = 1", "line 1")]
    {
        desk.save_own("a/theme.toml", file);
        let problem = set_colour(&desk.1, "a", Ink::Accent, ORANGE).unwrap_err().to_string();
        assert!(problem.contains("theme.toml was not changed") && problem.contains(cause), "{problem}");
        assert_eq!(std::fs::read(desk.own("a/theme.toml")).unwrap(), file);
    }
}

#[test]
fn a_damaged_theme_toml_gets_the_colour_or_is_refused() {
    let desk = Desk::new();
    let text = desk.own_text(&format!("{}/theme.toml", desk.copy("garden", Template::OneSheet)));
    let mut rng = crate::rng::SeededRng::new(33);
    for _ in 0..crate::testing::fuzz_rounds() {
        let damaged =
            String::from_utf8_lossy(&crate::testing::damaged(text.as_bytes(), &mut rng)).into_owned();
        if let Ok(edited) = toml_text::with_value(&damaged, "shadow", "#ff6600") {
            let mut expected: toml::Table = damaged.parse().unwrap();
            expected.insert("shadow".into(), "#ff6600".into());
            assert_eq!(edited.parse::<toml::Table>().unwrap(), expected);
        }
    }
}

#[test]
fn editors_files_and_backups_get_no_note_and_no_note_would_overwrite_a_file() {
    let desk = Desk::new();
    desk.save("a/tiles.png", numbered_sheet()).save("a/flag.png", plain(RED)).save("a/theme.toml", "");
    let spare = "tiles.aseprite|Tiles.ASE|mine.kra|mine.png-autosave.kra|0.psd|1.xcf|tiles.png.bak|tiles.png~|\
        mine.png.1|tiles - Copy.png|tiles copy 2.png|tiles — копия.png|tiles - コピー.png|tiles_old.png|\
        tiles (1).png|tiles2.png|tiles.svg|tiles.unknown|#theme.toml#|theme.toml.orig|flag.png.import|\
        sounds/win.aup3|icons/menu.pdn|palette.gpl";
    for file in spare.split('|') {
        desk.save(&format!("a/{file}"), "x");
    }
    assert_eq!(desk.read("a").notes, []);
    let notes = said(&desk.save("a/my-flag.png", "x").save("a/bomb.png", "x").read("a").notes);
    assert!(notes[0].contains("Did you mean mine.png?"), "{notes:?}");
    let advice =
        "is not used while flag.png is there. To use it, move flag.png out of the folder, and then name it";
    assert_eq!(notes[1..], [format!("my-flag.png {advice} flag.png.")]);
    let notes = said(&desk.save("a/flag.png.png", "x").save("a/tiles.PNG.png", "x").read("a").notes);
    assert!(notes.contains(&format!("flag.png.png {advice} flag.png.")), "{notes:?}");
    assert!(notes.iter().any(|note| note.starts_with("tiles.PNG.png is not used")), "{notes:?}");

    let skin = desk.save("b/Old Original.bmp", png(144, 122, |_, _| RED)).read("b");
    assert_eq!(look(&skin, Face::Mine), [RED; 2], "a skin is used, though it is named like a backup");
}

#[test]
fn a_dark_background_alone_makes_a_readable_dark_theme() {
    let palette = Desk::new().palette("background = '#101018'");
    for ink in [Ink::Text, Ink::Muted, Ink::Accent, Ink::Good, Ink::Bad, Ink::OnCounter] {
        for ground in [Ink::Background, Ink::Surface] {
            assert!(contrast(palette.get(ink), palette.get(ground)) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}

#[test]
fn changing_only_the_background_of_any_copy_keeps_it_readable_and_all_of_one_tone() {
    let desk = Desk::new();
    desk.save("night/theme.toml", "background = '#101018'");
    for name in desk.1.themes() {
        let copy = desk.copy(&name, Template::SingleFiles);
        for background in [Srgba::rgb_u8(16, 16, 32), Srgba::rgb_u8(255, 240, 224)] {
            set_colour(&desk.1, &copy, Ink::Background, background).unwrap();
            let palette = desk.palette(&desk.own_text(&format!("{copy}/theme.toml")));
            let against_background = |ink| contrast(palette.get(ink), background.into());
            assert_eq!(palette.get(Ink::Background), background.into());
            assert_eq!(crate::game::assets::readable::clashes(&palette), [], "{name}");
            assert!(against_background(Ink::Text) >= 7.0, "{name}");
            assert!(against_background(Ink::Surface) < 2.0, "{name}");
            if name == "default" {
                assert!(against_background(Ink::Line) < 3.0);
                assert_eq!(palette.get(Ink::Board), background.into());
                assert!(Hsla::from(palette.get(Ink::Good)).saturation > 0.7, "green does not turn grey");
            }
        }
    }
}

#[test]
fn a_copy_keeps_the_colours_that_the_artist_chose_and_a_board_of_its_own_colour() {
    let desk = Desk::new();
    let copy = desk.save("b/theme.toml", "board = '#ff6600'").copy("b", Template::SingleFiles);
    for ink in [Ink::Background, Ink::Text] {
        set_colour(&desk.1, &copy, ink, Srgba::BLACK).unwrap();
    }
    let theme = desk.read(&copy);
    assert_eq!(theme.palette.get(Ink::Text), Srgba::BLACK.into());
    assert_eq!(theme.palette.get(Ink::Board).to_srgba().to_hex(), "#FF6600");
    assert!(said(&theme.notes)[0].contains("“text” is hard to read on “background”"));
}

#[test]
fn a_value_with_no_quotes_is_shown_with_them() {
    let desk = Desk::new();
    for (line, mended) in [
        ("accent = #ff0000", r##"accent = "#ff0000""##),
        ("accent=#f00  # red", r##"accent = "#f00""##),
        ("name = Night Flags", r#"name = "Night Flags""#),
    ] {
        let theme = desk.save("a/theme.toml", format!("# bad = #000\nfps = 3\n{line}")).read("a");
        let problem = &said(&theme.problems)[0];
        assert!(problem.contains(&format!("line 3: put the value in quotes: {mended})")), "{problem}");
    }
}

#[test]
fn inherited_colours_are_readable_on_any_one_colour_that_is_set() {
    let desk = Desk::new();
    let mut rng = ChaCha8Rng::seed_from_u64(33);
    for _ in 0..40 {
        let colour = Srgba::rgb_u8(rng.random(), rng.random(), rng.random());
        for parent in ["default", "dark", "classic"] {
            for ink in [Ink::Background, Ink::Surface, Ink::Accent, Ink::Counter] {
                let toml = format!("extends = '{parent}'\n{} = '{}'", ink.key(), colour.to_hex());
                let palette = desk.palette(&toml);
                assert_eq!(palette.get(ink), colour.into());
                assert_eq!(crate::game::assets::readable::clashes(&palette), [], "{toml}");
                let counter = contrast(palette.get(Ink::OnCounter), palette.opaque(Ink::Counter));
                assert!(counter >= 3.0, "{toml}");
            }
        }
    }
}

#[test]
fn colours_that_can_be_read_together_stay_as_they_are() {
    let desk = Desk::new();
    let default = desk.palette("");
    for toml in ["background = '#ffe0e0'", "text = '#ff8800'", "accent = '#007070'", "good = '#80ff80'"] {
        let palette = desk.palette(toml);
        for (ink, key) in Ink::KEYS {
            let is_set = toml.starts_with(key) || ink == Ink::Board;
            assert!(is_set || palette.find(ink) == default.find(ink), "{key} with {toml}");
        }
    }
    // A theme's own fault does not reach one that extends it and overrides the colour.
    desk.save("b/theme.toml", "background = '#000'");
    assert_eq!(desk.palette("extends = 'b'\nbackground = '#eef1f8'"), default);
}

#[test]
fn white_text_gets_dark_grounds_and_a_clash_that_the_theme_chose_gets_a_note() {
    let desk = Desk::new();
    let palette = desk.palette("text = '#fff'");
    assert!(contrast(Color::WHITE, palette.get(Ink::Surface)) >= 4.5);
    assert_eq!(palette.get(Ink::Board), palette.get(Ink::Background));
    assert_eq!(desk.read("a").notes, []);

    assert_eq!(desk.palette("text = '#000'\nbackground = '#000'").get(Ink::Text), Srgba::BLACK.into());
    assert!(said(&desk.read("a").notes)[0].contains("“text” is hard to read on “background”"));
}

#[test]
fn a_transparent_board_leaves_tiles_clear_and_transparent_text_gets_a_note() {
    let desk = Desk::new();
    desk.save("a/0.png", plain([0; 4]));
    for (board, pixel) in [("#00000000", [0; 4]), ("#ff000080", [255, 0, 0, 128]), ("#ff0000", RED)] {
        let theme = desk.save("a/theme.toml", format!("board = '{board}'")).read("a");
        assert_eq!(*theme.tiles(1).next().unwrap().pixels, pixel);
        assert_eq!(theme.notes, []);
        assert_eq!(desk.read(&desk.copy("a", Template::OneSheet)).palette, theme.palette);
    }
    let theme = desk.save("a/theme.toml", "text = '#00000000'").read("a");
    assert!(theme.palette.get(Ink::Text).is_fully_opaque());
    assert_eq!(said(&theme.notes), ["“text” in theme.toml cannot be transparent, so it is drawn opaque."]);
}
