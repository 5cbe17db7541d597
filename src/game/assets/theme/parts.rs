//! What each file in a theme's folder is for, going by its name.

use std::collections::BTreeMap;

use super::{HexGround, Mark};
use crate::game::assets::source::list_built_in;
use crate::game::assets::{Cue, Icon};
use crate::locale::{Phrase, phrase};
use crate::rules::Face;

/// Where a theme has one picture in two formats, the earlier is used.
const PICTURES: [&str; 5] = ["png", "bmp", "jpg", "jpeg", "gif"];

/// Each of our pictures, with the names that sprite packs or a guess might give it. The first match wins.
const OTHER_NAMES: [(&str, &[&str]); 18] = [
    ("wrong_flag", &["wrong", "misflag", "misflagged", "false", "incorrect", "cross", "crossed", "x"]),
    ("exploded", &["explosion", "explode", "boom", "blast", "hit", "death", "red"]),
    ("mine", &["bomb", "bombs", "mines"]),
    ("safe_mark", &["safe", "tick", "check", "checkmark"]),
    ("flag", &["flagged", "marked"]),
    ("question", &["maybe", "unsure"]),
    ("pressed", &["down", "pushed", "clicked"]),
    ("hidden", &["closed", "covered", "cover", "unopened", "unrevealed", "unknown", "up", "button"]),
    ("0", &["zero", "empty", "blank", "open", "opened", "revealed"]),
    ("1", &["one"]),
    ("2", &["two"]),
    ("3", &["three"]),
    ("4", &["four"]),
    ("5", &["five"]),
    ("6", &["six"]),
    ("7", &["seven"]),
    ("8", &["eight"]),
    ("background", &["bg", "wallpaper", "backdrop"]),
];
/// The same, for a sheet of all the sprites.
const SHEET_NAMES: [&str; 6] = ["sheet", "spritesheet", "sprites", "tileset", "skin", "atlas"];

/// What a file in a theme is for. Parts are read in this order, so single sprites come before the sheet,
/// which fills in the rest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Manifest,
    /// By its number, which is a [`Face::index`] or a [`HexGround::index`].
    Sprite(usize),
    Mark(Mark),
    Sheet,
    Background,
    Font,
    Icon(Icon),
    Sound(Cue),
}

impl Part {
    /// Which part of a theme `file` is, going by its name, or `None` if it is none. `file` is a path within
    /// the theme's folder, in any letter case, such as `flag.png` or `sounds/win.wav`.
    pub fn of(file: &str) -> Option<Self> {
        let file = file.to_lowercase();
        let (stem, extension) = file.rsplit_once('.')?;
        match (stem, extension) {
            ("theme", "toml") => Some(Self::Manifest),
            ("font", "ttf" | "otf") => Some(Self::Font),
            (_, "wav") => {
                let name = stem.strip_prefix("sounds/")?;
                Cue::ALL.into_iter().find(|cue| cue.name() == name).map(Self::Sound)
            }
            _ if !PICTURES.contains(&extension) => None,
            ("tiles", _) => Some(Self::Sheet),
            ("background", _) => Some(Self::Background),
            _ if stem.ends_with("_mark") => Mark::named(stem).map(Self::Mark),
            _ => match stem.strip_prefix("icons/") {
                Some(icon) => Icon::named(icon).map(Self::Icon),
                None => sprite_named(stem).map(Self::Sprite),
            },
        }
    }
}

/// The number of each sprite, with the name of its file.
fn sprites() -> impl Iterator<Item = (usize, &'static str)> {
    let hexagonal = HexGround::ALL.map(|ground| (ground.index(), ground.name()));
    Face::NAMES.into_iter().enumerate().chain(hexagonal)
}

/// The name of each sprite's file, without the extension.
pub(super) fn sprite_names<'a>() -> impl Iterator<Item = &'a str> {
    sprites().map(|(_, name)| name)
}

/// The name of the file for the sprite with this `number`.
pub(super) fn sprite_name(number: usize) -> &'static str {
    sprites().find(|&(other, _)| other == number).map_or("", |(_, name)| name)
}

/// The number of the sprite whose file has this `name`.
pub(super) fn sprite_named(name: &str) -> Option<usize> {
    sprites().find(|&(_, other)| other == name).map(|(number, _)| number)
}

fn icon_names() -> Vec<String> {
    list_built_in("icons").iter().filter_map(|file| Some(file.strip_suffix(".png")?.to_owned())).collect()
}

pub(super) fn extension(file: &str) -> String {
    file.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

pub(super) fn is_picture(file: &str) -> bool {
    PICTURES.contains(&extension(file).as_str())
}

/// Whether `file` is a picture in a format that the game cannot read.
pub(super) fn is_unsupported_picture(file: &str) -> bool {
    ["webp", "svg", "avif", "tif", "tiff", "ico", "heic", "psd", "xcf"].contains(&extension(file).as_str())
}

/// Sorts a theme's `files` by what they are for. It returns the file to use for each part (a sprite, a sound
/// and so on), and a list of the files that are for no part. A second file for one part adds a message to
/// `notes`, and clutter such as a README is ignored.
pub(super) fn sort(mut files: Vec<String>, notes: &mut Vec<Phrase>) -> (BTreeMap<Part, String>, Vec<String>) {
    // Of two files for one part, the first is used: the preferred format, and then the lower-case name.
    files.sort_by_key(|file| {
        let format = PICTURES.iter().position(|&format| format == extension(file));
        (format.unwrap_or(PICTURES.len()), *file != file.to_lowercase(), file.clone())
    });
    files.dedup();
    let mut parts = BTreeMap::<Part, String>::new();
    let mut unused = Vec::new();
    for file in files.into_iter().filter(|file| !is_clutter(file)) {
        match Part::of(&file) {
            Some(part) if parts.contains_key(&part) => {
                notes.push(phrase!("theme-second-file", name = file, other = parts[&part].as_str()));
            }
            Some(part) => {
                parts.insert(part, file);
            }
            None => unused.push(file),
        }
    }
    (parts, unused)
}

/// Whether `file` is something that a system or an editor left behind, or that came with a sprite pack. Such
/// a file gets no note.
fn is_clutter(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file).to_lowercase();
    let starts = [".", "readme", "licence", "license", "credits", "thumbs.db", "desktop.ini", "__macosx"];
    name.ends_with('~') || starts.iter().any(|start| name.starts_with(start))
}

/// A message that says why `file` is not used in a theme, with the name that it probably should have, if that
/// can be guessed.
pub(super) fn unused_file(file: &str) -> Phrase {
    let nearest = intended(file);
    if is_unsupported_picture(file) {
        return phrase!("theme-unread-format", name = file, nearest = nearest.unwrap_or("flag.png".into()));
    }
    match nearest {
        Some(nearest) => phrase!("theme-misnamed", name = file, nearest = nearest),
        None if is_picture(file) => phrase!("theme-unnamed", name = file),
        None => phrase!("theme-unused", name = file),
    }
}

/// A file's name, without its folders or anything after the first dot.
pub(super) fn stem_of(file: &str) -> Option<&str> {
    file.rsplit('/').next()?.split('.').next()
}

/// Guesses the right name for a misnamed `file` in a theme, to suggest to the player. For example, `bomb.png`
/// gives `mine.png`, and `win.mp3` gives `sounds/win.wav`.
pub(super) fn intended(file: &str) -> Option<String> {
    let lower = file.to_lowercase();
    let stem = stem_of(&lower)?;
    let format = if is_picture(file) { extension(file) } else { "png".to_owned() };
    if lower.contains(".toml") || (stem == "theme" && !is_picture(file)) {
        return Some("theme.toml".to_owned());
    }
    match extension(file).as_str() {
        "otf" => Some("font.otf".to_owned()),
        "ttf" | "ttc" | "woff" | "woff2" => Some("font.ttf".to_owned()),
        "wav" | "ogg" | "mp3" | "flac" => {
            let cues = Cue::ALL.map(Cue::name);
            Some(format!("sounds/{}.wav", nearest(stem, cues.iter().map(String::as_str))?))
        }
        _ if lower.starts_with("icons/") => {
            Some(format!("icons/{}.{format}", nearest(stem, icon_names().iter().map(String::as_str))?))
        }
        _ => Some(format!("{}.{format}", intended_ground_or_picture(stem_of(file)?)?)),
    }
}

/// As [`intended_picture`], but a name that speaks of hexagons, such as `hidden-hex`, gives a hexagonal ground.
fn intended_ground_or_picture(stem: &str) -> Option<&'static str> {
    let picture = intended_picture(stem)?;
    if words_of(stem).iter().any(|word| word.starts_with("hex"))
        && let Some(ground) =
            HexGround::ALL.iter().find(|ground| sprite_name(ground.face().index()) == picture)
    {
        return Some(ground.name());
    }
    Some(picture)
}

/// Guesses which of a theme's pictures a file shows, from `stem`, its name without the extension. It looks
/// for a known word in it, so that `TileBomb` gives `mine`, and failing that for a misspelling.
fn intended_picture(stem: &str) -> Option<&'static str> {
    let words = words_of(stem);
    let is_in_name = |name: &&str| words.iter().any(|word| word == name);
    if ["mine", "mark"].iter().all(is_in_name) {
        return Some(Mark::Mine.name());
    }
    // `OTHER_NAMES` pairs the proper name of each picture with other words that people use for it.
    let by_word =
        OTHER_NAMES.iter().find(|(proper, synonyms)| is_in_name(proper) || synonyms.iter().any(is_in_name));
    // The first nine sprite names are the digits 0 to 8.
    let digit_in_name = Face::NAMES[..9].iter().copied().find(is_in_name);
    match by_word.map(|(proper, _)| *proper) {
        // A word such as "open" means the blank tile, "0". With a digit, as in `open3`, it means that number.
        Some("0") => digit_in_name.or(Some("0")),
        None if SHEET_NAMES.iter().any(is_in_name) => Some("tiles"),
        None => nearest(stem, Face::NAMES.into_iter().chain(["tiles", "background"])),
        // Any other known word decides by itself, so `flag2` is a flag.
        name => name,
    }
}

/// Splits a file's name into lower-case words, so that `TileMine_2` gives `tile`, `mine` and `2`. A separator
/// such as `_` comes out as a word of its own.
pub(super) fn words_of(stem: &str) -> Vec<String> {
    let characters: Vec<_> = stem.chars().collect();
    let continue_word = |a: &char, b: &char| {
        a.is_numeric() && b.is_numeric()
            || a.is_alphabetic() && b.is_lowercase()
            || a.is_uppercase() && b.is_uppercase()
    };
    characters.chunk_by(continue_word).map(|word| String::from_iter(word).to_lowercase()).collect()
}

/// The one of `names` that is most like `name`, if it is close enough for `name` to be a misspelling of it.
pub(super) fn nearest<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // On the Jaro-Winkler scale, where 1 is the same word and 0 has nothing in common.
    const LEAST_SIMILARITY: f64 = 0.8;
    let scored = names.into_iter().map(|known| (strsim::jaro_winkler(&name.to_lowercase(), known), known));
    scored
        .filter(|(similarity, _)| *similarity >= LEAST_SIMILARITY)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
