use std::io::Cursor;

use bevy::tasks::block_on;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::own::Template;
use super::*;
use crate::game::assets::{Editable, source::built_in};
use crate::game::runtime::{Incoming, Launch, PlayerData};
use crate::store::Store;

pub(super) const RED: [u8; 4] = [255, 0, 0, 255];
pub(super) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(super) const BLUE: [u8; 4] = [0, 0, 255, 255];

/// An assets folder and a data folder, both empty at first.
pub(super) struct Desk(pub tempfile::TempDir, pub Folder);

impl Desk {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let data = PlayerData(Some(Store::in_folder(Some(root.path().join("data"))).into()));
        let folder = Folder::new(&Launch { assets: Some(root.path().into()), ..default() }, &data, default());
        Self(root, folder)
    }

    pub fn save(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join("themes").join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
        self
    }

    pub fn themes(&self) -> Themes {
        let tile = |name| Picture::parse(built_in(&format!("themes/default/{name}.png")).unwrap()).unwrap();
        Themes { names: self.1.themes(), folder: self.1.clone(), default_tiles: Face::NAMES.map(tile).into() }
    }

    pub fn copy(&self, name: &str, template: Template) -> String {
        block_on(own::copy(self.themes(), name.into(), template)).unwrap()
    }

    pub fn read(&self, name: &str) -> Theme {
        block_on(Theme::read(self.themes(), name.into()))
    }
}

pub(super) fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)))
        .write_to(&mut file, ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

pub(super) fn plain(colour: [u8; 4]) -> Vec<u8> {
    png(4, 4, |_, _| colour)
}

/// Tiles of 4 pixels, whose red is their place, above some rows of something else.
pub(super) fn numbered_sheet() -> Vec<u8> {
    png(36, 13, |x, y| [(y / 4 * 9 + x / 4) as u8, 0, 0, 255])
}

/// The top left and the middle of a tile.
pub(super) fn look(theme: &Theme, face: Face) -> [[u8; 4]; 2] {
    let tile = theme.sprites[face.index()].resized(4);
    [0, 10].map(|place| tile.pixels.as_chunks().0[place])
}

pub(super) fn said(phrases: &[Phrase]) -> Vec<String> {
    phrases.iter().map(Phrase::to_string).collect()
}

#[test]
fn symbols_are_drawn_over_their_tiles() {
    let desk = Desk::new();
    let dot = png(4, 4, |x, y| if (x, y) == (2, 2) { RED } else { [0; 4] });
    Face::NAMES.iter().for_each(|name| _ = desk.save(&format!("a/{name}.png"), &dot));
    let theme = desk.save("a/hidden.png", plain(BLUE)).save("a/0.png", plain(GREEN)).read("a");
    for face in [Face::Flag, Face::Question] {
        assert_eq!(look(&theme, face), [BLUE, RED]);
    }
    for face in [Face::Number(1), Face::Number(8), Face::Mine, Face::Exploded, Face::WrongFlag] {
        assert_eq!(look(&theme, face), [GREEN, RED]);
    }
    assert_eq!(look(&theme, Face::Pressed), [[0; 4], RED]);
}

#[test]
fn any_format_letter_case_and_shape_will_do() {
    use ImageFormat::{Bmp, Jpeg, Png};
    for (name, format) in [("Flag.PNG", Png), ("flag.bmp", Bmp), ("flag.jpg", Jpeg), ("FLAG.jpeg", Jpeg)] {
        let mut file = Cursor::new(Vec::new());
        RgbImage::from_pixel(32, 30, Rgb([0; 3])).write_to(&mut file, format).unwrap();
        // The built-in theme has a flag.png, which must not hide this one.
        let theme = Desk::new().save(&format!("default/{name}"), file.into_inner()).read("default");
        assert_eq!(look(&theme, Face::Flag)[1], [0, 0, 0, 255], "{name}");
        assert_eq!((theme.notes, theme.problems), (vec![], vec![]));
    }
}

#[test]
fn a_sheet_stands_for_every_sprite_but_the_single_ones() {
    let theme = Desk::new().save("a/Tiles.png", numbered_sheet()).save("a/3.png", plain(RED)).read("a");
    let places: Vec<_> = theme.tiles(1).take(16).map(|tile| tile.pixels[0]).collect();
    assert_eq!(places, [0, 1, 2, 255, 4, 5, 6, 7, 8, 9, 10, 12, 15, 11, 14, 13]);

    let desk = Desk::new();
    let rescaled = desk.save("a/tiles.png", png(100, 22, |x, _| if x < 11 { RED } else { [0; 4] })).read("a");
    assert_eq!(look(&rescaled, Face::Hidden), [RED; 2]);
    assert_ne!(look(&rescaled, Face::Flag)[1], RED, "a blank flag is inherited");
    let short = desk.save("a/tiles.png", png(36, 7, |_, _| RED)).read("a");
    assert!(said(&short.problems)[0].contains("themes/a/tiles.png cannot be used (it is 36×7"));
}

#[test]
fn only_a_background_that_would_hide_text_is_veiled() {
    let desk = Desk::new();
    let spotted = png(8, 8, |x, y| if (x, y) == (3, 3) { [60, 60, 90, 255] } else { [255; 4] });
    assert!(desk.save("a/background.png", spotted).read("a").background_hides_text);
    assert!(!desk.read("garden").background_hides_text);
}

#[test]
fn an_unused_file_gets_the_nearest_name() {
    for (file, nearest) in [
        ("bomb.png", "mine.png"),
        ("TileFlag.bmp", "flag.bmp"),
        ("flag.png.png", "flag.png"),
        ("flag2.png", "flag.png"),
        ("my-flag.png", "flag.png"),
        ("hiden.png", "hidden.png"),
        ("wrong-flag.png", "wrong_flag.png"),
        ("mine_red.png", "exploded.png"),
        ("open3.png", "3.png"),
        ("spritesheet.png", "tiles.png"),
        ("theme.toml.txt", "theme.toml"),
        ("Comic.ttf", "font.ttf"),
        ("win.wav", "sounds/win.wav"),
        ("icons/menue.png", "icons/menu.png"),
    ] {
        assert_eq!(
            parts::unused_file(file).to_string(),
            format!("{file} is not used. Did you mean {nearest}? If so, give it that name.")
        );
    }
    let mut notes = Vec::new();
    let (_, unused) = parts::sort(
        ["cat.png", "Thumbs.db", "README.txt", "0.bmp", "0.png"].map(String::from).into(),
        &mut notes,
    );
    assert_eq!(
        (said(&notes), unused),
        (vec!["0.bmp is not used while 0.png is there. Move the one that you do not want out of the folder.".into()], vec!["cat.png".into()])
    );
    assert!(parts::unused_file("cat.png").to_string().contains("such as flag.png"));
    for file in ["flag.tiff", "flag.webp", "1mines.svg"] {
        assert!(own::is_for_a_theme(&Incoming::Path(file.into())));
        assert!(parts::unused_file(file).to_string().contains("Save it as PNG, BMP, JPEG or GIF"));
    }
}

#[test]
fn one_bad_entry_costs_only_itself() {
    let toml = "\u{feff}backgrond = \"#111\"\r\ntext = \"#ff0000\"\r\ngood = \"green\"\r\ncorners = 0";
    let theme = Desk::new().save("a/theme.toml", toml).read("a");
    assert_eq!(theme.palette.get(Ink::Text), Color::srgb(1.0, 0.0, 0.0));
    let notes = said(&theme.notes).join("\n");
    for part in [
        "“backgrond” in theme.toml is not used. Did you mean background?",
        "“green” is not a colour",
        "round, square",
    ] {
        assert!(notes.contains(part), "{notes}");
    }
}

#[test]
fn a_theme_starts_from_the_one_it_extends_unless_that_is_a_circle() {
    let desk = Desk::new();
    desk.save("a/theme.toml", "extends = \"b\"")
        .save("b/theme.toml", "extends = \"Dark\"")
        .save("b/1.png", plain(RED));
    let (theme, dark) = (desk.read("a"), desk.read("dark"));
    assert_eq!((&theme.palette, look(&theme, Face::Mine)), (&dark.palette, look(&dark, Face::Mine)));
    assert_eq!(look(&theme, Face::Number(1)), [RED; 2]);

    for (parent, cause) in
        [("a", "circle: a → b → a"), ("b", "circle: b → b"), ("..", "no theme called “..”")]
    {
        let theme = desk.save("b/theme.toml", format!("extends = \"{parent}\"")).read("a");
        assert!(said(&theme.problems)[0].contains(cause), "{:?}", theme.problems);
        assert_eq!((theme.sprites.len(), theme.palette), (Face::NAMES.len(), desk.read("default").palette));
    }
}

#[test]
fn built_in_themes_are_clean_and_their_copies_look_the_same() {
    let desk = Desk::new();
    for name in desk.1.themes() {
        let (theme, copy) = (desk.read(&name), desk.read(&desk.copy(&name, Template::SingleFiles)));
        assert_eq!([theme.notes, theme.problems, copy.notes, copy.problems].concat(), [], "{name}");
        assert!(
            theme.sprites == copy.sprites && theme.icons == copy.icons && theme.background == copy.background
        );
        assert_eq!(
            (theme.palette, theme.corners, theme.sounds.len()),
            (copy.palette, copy.corners, copy.sounds.len())
        );
    }
    assert!(desk.0.path().join("data/themes/my-theme-2/flag.png").is_file());
}

#[test]
fn dropped_pictures_become_a_theme_and_later_ones_join_it() {
    let desk = Desk::new();
    let mut notes = Vec::new();
    let mut drop = |current: &str, name: &str, bytes: Vec<u8>| {
        let file = Incoming::File { name: name.into(), bytes: bytes.into() };
        block_on(own::from_dropped(&desk.1, current, vec![file], &mut notes)).unwrap()
    };
    assert_eq!(drop("dark", "bomb.png", plain(RED)), None);
    assert_eq!(drop("dark", "flag.png", b"junk".into()), None);
    assert_eq!(drop("dark", "Flag.png", plain(RED)).unwrap(), "dropped");
    assert_eq!(drop("dropped", "flag.bmp", plain(BLUE)).unwrap(), "dropped");
    assert_eq!(drop("dropped", "winter.png", numbered_sheet()).unwrap(), "dropped-2");
    assert_eq!(drop("dark", "screenshot.png", png(720, 450, |_, _| RED)), None);
    assert_eq!(notes.len(), 3);

    let theme = desk.read("dropped");
    assert_eq!((look(&theme, Face::Flag), theme.palette), ([BLUE; 2], desk.read("dark").palette));
    std::fs::remove_dir_all(desk.0.path().join("data/themes/dropped")).unwrap();
    let second = desk.read("dropped-2");
    assert_eq!(
        (look(&second, Face::Flag), second.palette),
        ([[12, 0, 0, 255]; 2], desk.read("dark").palette)
    );
}

#[test]
fn a_damaged_picture_is_refused_or_fits_a_tile() {
    let mut rng = crate::rng::SeededRng::new(15);
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg] {
        let mut file = Cursor::new(Vec::new());
        RgbImage::from_pixel(9, 5, Rgb([9; 3])).write_to(&mut file, format).unwrap();
        for _ in 0..crate::testing::fuzz_rounds() {
            if let Ok(picture) = Bitmap::decode(&crate::testing::damaged(file.get_ref(), &mut rng)) {
                assert_eq!(picture.pixels.len(), picture.size.element_product() as usize * 4);
                assert!(
                    sheet::cut(&picture).is_ok_and(|tiles| tiles.len() <= 16)
                        || picture.size != UVec2::new(9, 5)
                );
            }
        }
    }
}

#[test]
fn repainting_a_ground_in_a_copy_of_a_built_in_theme_changes_every_tile_on_it() {
    let desk = Desk::new();
    for name in desk.1.themes() {
        let copy = desk.copy(&name, Template::SingleFiles);
        let theme = desk
            .save(&format!("{copy}/0.png"), plain(GREEN))
            .save(&format!("{copy}/hidden.png"), plain(BLUE))
            .read(&copy);
        for (face, tile) in theme.sprites.iter().enumerate() {
            let Some(ground) = ground(face) else { continue };
            let colour = if ground == Face::Hidden { BLUE } else { GREEN };
            let showing = tile.pixels.as_chunks::<4>().0.iter().filter(|pixel| **pixel == colour).count();
            assert!(showing as u32 * 5 > tile.side.pow(2), "{name} {}", Face::NAMES[face]);
        }
    }
}

#[test]
fn a_sheet_of_another_shape_is_refused_and_a_skin_goes_by_any_name() {
    let desk = Desk::new();
    for (width, height) in [(128, 32), (80, 48), (190, 114), (224, 84), (143, 113), (144, 36)] {
        let theme = desk.save("a/tiles.png", png(width, height, |_, _| RED)).read("a");
        assert!(said(&theme.problems)[0].contains(&format!("it is {width}×{height}, and a sheet has")));
        assert!(theme.sprites == desk.read("default").sprites);
    }
    let theme = desk.save("no #1/Cool Skin.bmp", png(144, 122, |_, _| RED)).read("no #1");
    assert_eq!((look(&theme, Face::Mine), theme.notes), ([RED; 2], vec![]));
    assert!(desk.1.themes().contains(&"no #1".to_owned()));
}
