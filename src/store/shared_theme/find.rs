//! Finding the theme among the files of a zip, which may have folders around it and clutter beside it.

use std::collections::{BTreeMap, BTreeSet};

use super::is_shared;
use crate::locale::{Phrase, phrase};
use crate::rules::Face;
use crate::store::themes::{MANIFEST, is_subfolder, safe_name, safe_path};

/// A theme's name is cut to this many characters. At four bytes each, it fits in any system's 255.
const LONGEST_NAME: usize = 60;

/// Where the theme is in a zip.
pub(super) struct Found {
    pub name: String,
    /// For the path of each of the theme's files, the index of that file in the zip.
    pub files: BTreeMap<String, usize>,
}

/// A file that some theme may use.
struct Candidate<'a> {
    index: usize,
    /// The folders that lead to the theme that it would be part of.
    theme_folder: Vec<&'a str>,
    /// Its path within that theme, such as `sounds/win.wav`.
    file: String,
}

/// How sure a sign a file is that its folder is a theme. The surest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Manifest,
    KnownName,
    /// A skin from Minesweeper X may have any name.
    AnyPicture,
}

/// Picks the theme's files from `paths`, each with its index in the zip. The theme is named after its folder,
/// or is called `fallback_name` if it is in none.
pub(super) fn find(paths: &[(usize, String)], fallback_name: &str) -> Result<Found, Phrase> {
    let candidates: Vec<_> = paths.iter().filter_map(|(index, path)| Candidate::at(*index, path)).collect();
    let theme_folder = theme_folder(&candidates)?;
    let mut files = BTreeMap::new();
    for candidate in &candidates {
        if candidate.theme_folder == theme_folder {
            files.insert(candidate.file.clone(), candidate.index);
        }
    }
    let name = match theme_folder.last() {
        None | Some(&"..") => fallback_name,
        Some(name) => name,
    };
    Ok(Found { name: folder_name(name), files })
}

/// `name`, made fit to name a theme's folder.
pub(crate) fn folder_name(name: &str) -> String {
    let short: String = name.trim().chars().take(LONGEST_NAME).collect();
    safe_name(&short)
}

/// The outermost folder that has the surest sign of a theme. It is an error if there is none, or several.
fn theme_folder<'a>(candidates: &'a [Candidate]) -> Result<&'a [&'a str], Phrase> {
    let mut folders_by_rank = BTreeMap::<_, BTreeSet<&[&str]>>::new();
    for candidate in candidates {
        if let Some(evidence) = candidate.evidence() {
            let rank = (evidence, candidate.theme_folder.len());
            folders_by_rank.entry(rank).or_default().insert(&candidate.theme_folder);
        }
    }
    let best: Vec<_> = folders_by_rank.into_values().next().into_iter().flatten().collect();
    match best[..] {
        [] => Err(phrase!("zip-no-theme")),
        [only] => Ok(only),
        [first, second, ..] => {
            Err(phrase!("zip-several-themes", first = first.join("/"), second = second.join("/")))
        }
    }
}

impl<'a> Candidate<'a> {
    /// `None` if no theme would use the file at `path`.
    fn at(index: usize, path: &'a str) -> Option<Self> {
        // Some Windows programs write backslashes.
        let mut folders: Vec<_> = path.split(['/', '\\']).filter(|step| !["", "."].contains(step)).collect();
        let name = folders.pop()?;
        if folders.contains(&"__MACOSX") {
            return None;
        }
        let file = match folders.pop_if(|folder| is_subfolder(folder)) {
            Some(subfolder) => format!("{subfolder}/{name}"),
            None => name.to_owned(),
        };
        if !is_shared(&file) {
            return None;
        }
        Some(Self { index, theme_folder: folders, file: safe_path(&file) })
    }

    fn evidence(&self) -> Option<Evidence> {
        let file = self.file.to_lowercase();
        let (stem, extension) = file.rsplit_once('.')?;
        let is_in_subfolder = stem.contains('/');
        if file == MANIFEST {
            Some(Evidence::Manifest)
        } else if ["txt", "md", "toml"].contains(&extension) {
            None
        } else if is_in_subfolder || Face::NAMES.contains(&stem) || ["tiles", "font"].contains(&stem) {
            Some(Evidence::KnownName)
        } else {
            Some(Evidence::AnyPicture)
        }
    }
}
