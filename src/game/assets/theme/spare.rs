//! Files that lie beside a theme's own while it is being made: editors' files, sources and backups.

use std::collections::BTreeMap;

use super::parts::{Part, extension, intended, is_picture, stem_of, unused_file, words_of};
use crate::locale::{Phrase, phrase};

/// The extensions of editors' own files, from which an artist exports pictures, sounds and fonts.
#[rustfmt::skip]
const EDITORS_FILES: &[&str] = &[
    // Pixel art
    "aseprite", "ase", "piskel", "pyxel", "pxo", "pixil", "gal", "pmp", "pxa",
    // Painting and drawing
    "psd", "psb", "xcf", "kra", "krz", "ora", "pdn", "clip", "sai", "sai2", "mdp", "procreate", "pxd", "pxm",
    "afphoto", "afdesign", "af", "ai", "cdr", "sketch", "fig", "blend", "blend1",
    // Palettes
    "gpl", "pal", "aco", "act", "hex",
    // Sound and fonts
    "aup", "aup3", "aup3-shm", "aup3-wal", "sfs", "bfxrsound", "mmpz", "flp", "rpp", "sfd", "glyphs",
];
/// Words that mark a file as a backup or a spare copy. The last ones are what file managers call a copy in
/// the game's other languages.
#[rustfmt::skip]
const BACKUP_WORDS: &[&str] = &[
    "bak", "backup", "backups", "old", "orig", "original", "autosave", "tmp", "temp", "swp", "swo", "part",
    "crdownload", "copy", "kopie", "copia", "cópia", "копия",
];
/// The word for a copy in Japanese and Chinese, which have no spaces between words. They are escaped because
/// every character in the window's code must be in the built-in font.
const UNSPACED_BACKUP_WORDS: [&str; 2] = ["\u{30b3}\u{30d4}\u{30fc}", "\u{526f}\u{672c}"];

/// The note about a `file` that a theme does not use, or `None` if it is passed over in silence. `used` has
/// the files that the theme does use, so that no note suggests a name that would overwrite one.
pub(super) fn note(file: &str, used: &BTreeMap<Part, String>) -> Option<Phrase> {
    // Beside a sheet, `tiles2.png` is another draft of it, and not a misnamed `2.png`.
    let is_draft_of_sheet = used.get(&Part::Sheet).is_some_and(|sheet| is_version_of(file, sheet));
    if is_spare(file) || is_draft_of_sheet {
        return None;
    }
    let Some(nearest) = intended(file) else { return Some(unused_file(file)) };
    let Some(rival) = Part::of(&nearest).and_then(|part| used.get(&part)) else {
        return Some(unused_file(file));
    };
    if is_version_of(file, rival) {
        return None;
    }
    Some(phrase!("theme-misnamed-twin", name = file, other = rival.as_str(), nearest = nearest))
}

/// Whether `file` is an editor's own file, or is named as a backup is: `flag.png.bak`, `flag.png.1`,
/// `#theme.toml#`, `flag - Copy.png` or `flag_old.png`.
pub(super) fn is_spare(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    let extension = extension(name);
    EDITORS_FILES.contains(&extension.as_str())
        || extension.parse::<u32>().is_ok()
        || name.starts_with('#')
        || name.contains('~')
        || words_of(name).iter().any(|word| BACKUP_WORDS.contains(&word.as_str()))
        || UNSPACED_BACKUP_WORDS.iter().any(|word| name.contains(word))
}

/// Whether `file` has the name of `used`, apart from its format or a number: `flag.svg`, `flag2.png` or
/// `flag (1).png`, beside `flag.png`.
fn is_version_of(file: &str, used: &str) -> bool {
    // `flag.png.png` was meant to be `flag.png`, and was named where extensions are hidden.
    if is_picture(file) && file.rsplit_once('.').is_some_and(|(rest, _)| is_picture(rest)) {
        return false;
    }
    let [stem, used_stem] = [file, used].map(|name| stem_of(name).unwrap_or_default().to_lowercase());
    stem.strip_prefix(&used_stem).is_some_and(|rest| !rest.contains(char::is_alphabetic))
}
