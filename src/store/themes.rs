//! The player's own themes, on their way into and out of a backup.
//!
//! An import only ever makes new folders in `themes`, so it cannot change a theme that is there.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::{Settings, Store, is_credits};
use crate::formats::{FormatError, MAX_FILE_BYTES, decode_text};
use crate::locale::{Phrase, phrase};

pub(crate) const FOLDER: &str = "themes";
/// The themes that come with the game, in the order that Settings shows them.
pub(crate) const BUILT_IN: [&str; 7] =
    ["default", "dark", "high-contrast", "classic", "teal", "garden", "pixel"];

pub(super) const MANIFEST: &str = "theme.toml";
const SUBFOLDERS: [&str; 2] = ["icons", "sounds"];
/// What a theme can use. A paint program's own files may be huge, and stay behind.
const EXTENSIONS: [&str; 9] = ["toml", "png", "gif", "bmp", "jpg", "jpeg", "ttf", "otf", "wav"];
/// Base64 adds a third, and the result has to fit on one line of a backup.
const LARGEST_FILE: usize = MAX_FILE_BYTES as usize / 2;

/// One file of a theme, as a backup holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct ThemeFile {
    theme: String,
    /// Its path within the theme's folder.
    file: String,
    base64: String,
}

/// A theme's files, by their paths within its folder.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The themes of a backup, gathered as its lines are read.
#[derive(Default)]
pub(super) struct BackupThemes(BTreeMap<String, Files>);

impl BackupThemes {
    /// Decodes one file from a backup, and adds it to its theme under a path that cannot lead out of the
    /// theme's folder. It is dropped if it is not a kind of file that a theme uses, or is not valid Base64.
    pub fn add(&mut self, ThemeFile { theme, file, base64 }: ThemeFile) {
        if belongs_in_backup(&file)
            && let Ok(bytes) = BASE64.decode(base64)
        {
            self.0.entry(theme).or_default().insert(safe_path(&file), bytes);
        }
    }

    /// Removes and returns the next of a backup's themes to import. A theme may extend (build on) another,
    /// which must be imported before it. So this picks one whose parent is not still waiting here. If they
    /// all extend each other in a circle, it picks the first.
    fn take_next(&mut self) -> Option<(String, Files)> {
        let extends_another = |files: &Files| {
            ParentTheme::of(files)
                .is_some_and(|parent| self.0.keys().any(|name| is_same_name(name, &parent.name)))
        };
        match self.0.iter().find(|(_, files)| !extends_another(files)).map(|(name, _)| name.clone()) {
            Some(name) => self.0.remove_entry(&name),
            None => self.0.pop_first(),
        }
    }
}

/// Where one of a backup's themes is now.
struct ImportedTheme {
    name: String,
    is_new: bool,
}

impl Store {
    pub(super) fn has_themes(&self) -> bool {
        self.names_in(FOLDER).is_ok_and(|names| !names.is_empty())
    }

    /// Whether there is such a theme, of the player's own or of the game's.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_theme(&self, name: &str) -> bool {
        BUILT_IN.contains(&name)
            || self.names_in(FOLDER).is_ok_and(|names| names.iter().any(|own| own == name))
    }

    /// Every file of the player's own themes, in Base64 for a backup. A file that is too large or cannot be
    /// read is left out, with a warning.
    pub(super) fn export_themes(&self) -> impl Iterator<Item = ThemeFile> {
        let themes = self.or_warn(self.names_in(FOLDER));
        themes.into_iter().flat_map(|theme| {
            let (files, problems) = self.read_theme(&theme);
            for problem in problems {
                self.warn(problem);
            }
            files.into_iter().map(move |(file, bytes)| ThemeFile {
                theme: theme.clone(),
                file,
                base64: BASE64.encode(bytes),
            })
        })
    }

    /// Stores those of a backup's themes, `theirs`, that are missing here, and returns how many there were.
    /// If a theme's name is taken, it gets another, and the backup's `settings` and the themes that extend it
    /// are changed to match. A theme that cannot be stored adds its error to `problems`.
    pub(super) fn import_themes(
        &self,
        mut theirs: BackupThemes,
        settings: Option<&mut Settings>,
        problems: &mut Vec<Phrase>,
    ) -> usize {
        // The name that each of the backup's themes has in this store, by its name in the backup.
        let mut names_here: BTreeMap<String, String> = BTreeMap::new();
        let mut added = 0;
        while let Some((name, mut files)) = theirs.take_next() {
            // If the theme that this one extends was stored under another name, this one must use that name.
            if let Some(parent) = ParentTheme::of(&files)
                && let Some((_, name_here)) =
                    names_here.iter().find(|(name_in_backup, _)| is_same_name(name_in_backup, &parent.name))
                && !is_same_name(name_here, &parent.name)
            {
                parent.rename(name_here, &mut files);
            }
            match self.import_theme(&safe_name(&name), &files, &theirs) {
                Ok(ImportedTheme { name: name_here, is_new }) => {
                    if is_new {
                        added += 1;
                    }
                    names_here.insert(name, name_here);
                }
                Err(problem) => problems.push(problem),
            }
        }
        // If the theme chosen in the backup's settings was stored under another name, the settings must use
        // that name.
        if let Some(chosen) = settings.and_then(|settings| settings.theme.as_mut())
            && let Some(name_here) = names_here.remove(chosen.as_str())
        {
            *chosen = name_here;
        }
        added
    }

    /// Stores the `files` of one theme from a backup, unless it is here already, and says what it is called
    /// here. That is `wanted` if it is free, and otherwise a numbered name that neither our themes nor the
    /// backup's themes still `to_come` have.
    fn import_theme(
        &self,
        wanted: &str,
        files: &Files,
        to_come: &BackupThemes,
    ) -> Result<ImportedTheme, Phrase> {
        let taken = self.names_in(FOLDER)?;
        if let Some(name) = self.copy_of(wanted, files, &taken) {
            return Ok(ImportedTheme { name, is_new: false });
        }
        let name = free_name(wanted, &taken, to_come);
        self.write_theme(&name, files)?;
        Ok(ImportedTheme { name, is_new: true })
    }

    /// If `name` is among the `taken` theme names, finds the theme here that has exactly these `files`, and
    /// returns its name. The theme called `name` is tried first, and then the rest, since an earlier import
    /// may have renamed it.
    fn copy_of(&self, name: &str, files: &Files, taken: &[String]) -> Option<String> {
        let namesake = taken.iter().find(|ours| is_same_name(ours, name))?;
        let is_copy = |ours: &&String| {
            let (mut our_files, _) = self.read_theme(ours);
            // A backup from an older version holds no licences, and its theme is the same without them.
            our_files.retain(|file, _| !is_credits(file) || files.contains_key(file));
            our_files == *files
        };
        [namesake].into_iter().chain(taken).find(is_copy).cloned()
    }

    /// Writes a theme's files. If any fails, no part of the theme is left behind.
    fn write_theme(&self, theme: &str, files: &Files) -> Result<(), Phrase> {
        for (file, bytes) in files {
            if let Err(error) = self.write(&format!("{FOLDER}/{theme}/{file}"), bytes) {
                self.remove_theme(theme, files);
                return Err(error);
            }
        }
        Ok(())
    }

    /// Removes what it can of a theme that was written only in part.
    fn remove_theme(&self, theme: &str, files: &Files) {
        for file in files.keys() {
            _ = self.remove(&format!("{FOLDER}/{theme}/{file}"));
        }
        // An empty folder would keep the name taken.
        let Some(data) = self.folder() else { return };
        let theme_folder = data.join(FOLDER).join(theme);
        for (subfolder, _) in files.keys().filter_map(|file| file.split_once('/')) {
            _ = std::fs::remove_dir(theme_folder.join(subfolder));
        }
        _ = std::fs::remove_dir(theme_folder);
    }

    /// Reads the files of `theme` that belong in a backup. Returns them by path, with an error for each that
    /// is too large or cannot be read.
    fn read_theme(&self, theme: &str) -> (Files, Vec<Phrase>) {
        let mut files = Files::new();
        let mut problems = Vec::new();
        let names = match self.files_of(theme) {
            Ok(names) => names,
            Err(problem) => return (files, vec![problem]),
        };
        for file in names.into_iter().filter(|file| belongs_in_backup(file)) {
            let path = format!("{FOLDER}/{theme}/{file}");
            match self.read(&path) {
                Ok(Some(bytes)) if bytes.len() > LARGEST_FILE => {
                    problems.push(
                        FormatError::from(std::io::Error::from(ErrorKind::FileTooLarge)).in_file(&path),
                    );
                }
                Ok(Some(bytes)) => {
                    files.insert(file, bytes);
                }
                Ok(None) => {}
                Err(problem) => problems.push(problem),
            }
        }
        (files, problems)
    }

    /// The path of each file in the folder of `theme`, relative to that folder. Only its `icons` and `sounds`
    /// subfolders are looked into.
    fn files_of(&self, theme: &str) -> Result<Vec<String>, Phrase> {
        let mut files = Vec::new();
        for name in self.names_in(&format!("{FOLDER}/{theme}"))? {
            if is_subfolder(&name) {
                let inside = self.names_in(&format!("{FOLDER}/{theme}/{name}"))?;
                files.extend(inside.iter().map(|file| format!("{name}/{file}")));
            } else {
                files.push(name);
            }
        }
        Ok(files)
    }

    /// The names in `folder`, sorted, without hidden ones. There are none if `folder` is really a file.
    fn names_in(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        let mut names = match self.storage.list(folder) {
            Err(error) if error.kind() == ErrorKind::NotADirectory => Vec::new(),
            listed => listed.map_err(|error| FormatError::from(error).in_file(folder))?,
        };
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(names)
    }
}

/// If the imported settings, `theirs`, name a theme that is not installed, changes them to the theme in
/// `ours`, and returns a message that says so.
pub(crate) fn keep_theme_unless_present(
    theirs: &mut Settings,
    ours: &Settings,
    is_present: impl Fn(&str) -> bool,
) -> Option<Phrase> {
    let absent = theirs.theme.take_if(|name| !is_present(name))?;
    theirs.theme.clone_from(&ours.theme);
    Some(phrase!("imported-without-theme", name = absent))
}

/// What a theme's manifest says that it extends.
struct ParentTheme {
    name: String,
    manifest_file: String,
    manifest: String,
    /// Where in the manifest the name is, with its quotes.
    place: std::ops::Range<usize>,
}

impl ParentTheme {
    /// Reads the `extends` entry of the `theme.toml` among a theme's `files`, which names the theme that it
    /// builds on. `None` if there is no such entry, or it cannot be read.
    fn of(files: &Files) -> Option<Self> {
        #[derive(Deserialize)]
        struct Manifest {
            extends: toml::Spanned<String>,
        }
        let (file, bytes) = files.iter().find(|(file, _)| file.eq_ignore_ascii_case(MANIFEST))?;
        let manifest = decode_text(bytes).to_string();
        let Manifest { extends } = toml::from_str(&manifest).ok()?;
        let name = extends.get_ref().trim().to_owned();
        Some(Self { name, manifest_file: file.clone(), manifest, place: extends.span() })
    }

    /// Makes the manifest in `files` extend `name`. Only the name changes, so that the player's comments
    /// stay.
    fn rename(mut self, name: &str, files: &mut Files) {
        self.manifest.replace_range(self.place, &toml::Value::from(name).to_string());
        files.insert(self.manifest_file, self.manifest.into_bytes());
    }
}

/// Whether `file` is of a kind that a theme uses, or is its readme, licence or credits.
pub(super) fn belongs_in_backup(file: &str) -> bool {
    let (_, extension) = file.rsplit_once('.').unwrap_or_default();
    EXTENSIONS.contains(&extension.to_lowercase().as_str()) || is_credits(file)
}

pub(super) fn is_subfolder(name: &str) -> bool {
    SUBFOLDERS.contains(&name.to_lowercase().as_str())
}

/// Windows and macOS take two names that differ only in case for the same folder.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The first of `wanted`, `wanted-2`, `wanted-3` and so on that is neither `taken` by a theme here, nor the
/// name of a theme still `to_come` from the backup.
fn free_name(wanted: &str, taken: &[String], to_come: &BackupThemes) -> String {
    let is_taken = |name: &str| taken.iter().any(|other| is_same_name(other, name));
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name) || to_come.0.contains_key(&name) {
        number += 1;
        name = format!("{wanted}-{number}");
    }
    name
}

/// `file`, a path from a backup or a zip, changed so that it cannot lead out of its theme's folder. Only an `icons` or
/// `sounds` subfolder is kept.
pub(super) fn safe_path(file: &str) -> String {
    match file.split_once('/') {
        Some((folder, name)) if is_subfolder(folder) => format!("{folder}/{}", safe_name(name)),
        _ => safe_name(file),
    }
}

/// `name`, changed with underscores as needed to be the name of one ordinary, visible file or folder on every
/// system. It cannot lead into another folder.
pub(super) fn safe_name(name: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let mut name = name.replace(is_forbidden, "_");
    if name.is_empty() || name.starts_with('.') || is_windows_device(&name) {
        name.insert(0, '_');
    }
    // Windows drops these from the end of a name.
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    name
}

/// Turns `flag (1).png`, as a browser names a second download, back into `flag.png`.
pub(crate) fn without_copy_number(name: &str) -> String {
    if let Some((stem, rest)) = name.rsplit_once('(')
        && let Some((number, extension)) = rest.split_once(").")
        && number.parse::<u32>().is_ok()
    {
        return format!("{}.{extension}", stem.trim_end());
    }
    name.to_owned()
}

/// Whether Windows reserves `name` for a device, as it does `con` and `com1`, whatever the extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    matches!(stem.as_bytes(), b"con" | b"prn" | b"aux" | b"nul")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9'])
}
