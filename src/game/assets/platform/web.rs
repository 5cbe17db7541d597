//! The assets folder beside the page, and the themes that the page keeps for the player.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::wasm::HttpWasmAssetReader;
use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, Reader};
use bevy::prelude::*;
use bevy::text::FontCx;
use include_dir::{Dir, include_dir};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::assets::Theme;
use crate::game::assets::fonts::Typeface;
use crate::game::assets::source::built_in;
use crate::game::runtime::platform::{after_this_frame, keep_file, kept_file, kept_files};
use crate::game::runtime::{Launch, Mailbox};
use crate::locale::{Phrase, Tag, phrase};
use crate::store::SharedTheme;

/// Only what the game cannot do without, since every byte delays the first board.
pub(crate) static BUILT_IN: &[(&str, Dir)] = &[
    ("themes/default", include_dir!("$CARGO_MANIFEST_DIR/assets/themes/default")),
    ("icons", include_dir!("$CARGO_MANIFEST_DIR/assets/icons")),
];

static BOARD_IS_UP: AtomicBool = AtomicBool::new(false);

// The scripts in `web/page` describe each of these.
#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    fn font(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = languageName)]
    fn language_name(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = languageNameInEnglish)]
    fn language_name_in_english(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = assetFiles)]
    fn asset_files() -> Vec<String>;
    #[wasm_bindgen(js_name = earlyAsset)]
    fn early_asset(path: &str) -> Option<Vec<u8>>;
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, fetch_replacements);
}

/// Reloads the icons and default tiles from the web server, once, when the first board is on screen.
///
/// That board is drawn with the copies in the binary, so that it need not wait for downloads. The server's
/// files may differ from those.
fn fetch_replacements(theme: Res<Theme>, server: Res<AssetServer>) {
    if !theme.is_ready() || BOARD_IS_UP.load(Ordering::Relaxed) {
        return;
    }
    BOARD_IS_UP.store(true, Ordering::Relaxed);
    for (folder, files) in BUILT_IN {
        for file in files.files() {
            let path = format!("{folder}/{}", file.path().display());
            if path.ends_with(".png") {
                server.reload(path);
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Disk {
    /// The path of every file on the host. A browser cannot list a folder, so the build does.
    index: Arc<[String]>,
}

impl Disk {
    pub fn find(_: &Launch, _: Option<&Path>, _: Mailbox) -> Self {
        Self { index: asset_files().into() }
    }

    /// Reads an asset file: from what the page already holds (the player's own themes, and files fetched
    /// early), or else from the web server. `Ok(None)` means that the caller should use the built-in copy, if
    /// there is one.
    pub async fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Phrase> {
        if let Some(at_hand) = kept_file(path).or_else(|| early_asset(path)) {
            return Ok(Some(at_hand));
        }
        // The built-in copy will do until the first board is up.
        let can_wait =
            path.ends_with(".png") && built_in(path).is_some() && !BOARD_IS_UP.load(Ordering::Relaxed);
        let is_on_host = self.index.iter().any(|file| file == path);
        if can_wait || !is_on_host {
            return Ok(None);
        }
        match fetch("assets", path).await {
            Ok(bytes) => Ok(Some(bytes)),
            Err(AssetReaderError::NotFound(_)) => Ok(None),
            Err(_) if built_in(path).is_some() => Ok(None),
            Err(_) => Err(phrase!("asset-not-fetched")),
        }
    }

    /// The names of the files and folders directly inside `folder`, on the server or among the player's own
    /// themes. A name may come more than once.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let on_host = if self.replaces_built_in(folder) { &[][..] } else { &self.index };
        super::names_directly_in(folder, on_host.iter().chain(&kept_files()))
    }

    pub fn is_own(&self, folder: &str) -> bool {
        kept_files().iter().any(|file| Path::new(file).starts_with(folder))
    }

    /// Has the page store `files`, each a path and its contents, among the player's own themes. It writes in
    /// the background, and tells the game if it fails.
    pub fn write_files(&self, files: &[(String, Vec<u8>)]) -> Result<(), Phrase> {
        for (path, bytes) in files {
            keep_file(path, Some(bytes.clone()));
        }
        Ok(())
    }

    /// Has the page store `theme` among the player's own themes, in place of any that has its name.
    pub fn write_theme(&self, theme: &SharedTheme) -> Result<(), Phrase> {
        let folder = format!("themes/{}/", theme.name);
        for path in kept_files() {
            if path.strip_prefix(&folder).is_some_and(|file| !theme.files.contains_key(file)) {
                self.remove(&path);
            }
        }
        for (file, bytes) in &theme.files {
            keep_file(&format!("{folder}{file}"), Some(bytes.clone()));
        }
        Ok(())
    }

    pub fn remove(&self, path: &str) {
        keep_file(path, None);
    }

    /// Nothing is watched. A changed file is picked up on a later visit.
    pub fn watched(self, source: AssetSourceBuilder) -> AssetSourceBuilder {
        source
    }
}

/// Downloads `file` from `folder` beside the page, once the present frame is over.
async fn fetch(folder: &str, file: &str) -> Result<Vec<u8>, AssetReaderError> {
    // Dozens of files are requested in the frame that draws the first board. Sending them all in that frame
    // would delay it.
    after_this_frame().await;
    let mut bytes = Vec::new();
    // Escape the characters that have a meaning in a URL.
    let file = file.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
    HttpWasmAssetReader::new(folder).read(Path::new(&file)).await?.read_to_end(&mut bytes).await?;
    Ok(bytes)
}

pub(crate) fn latin_font() -> Font {
    Font::from_bytes(font("latin").unwrap_or_default())
}

/// The bytes of the font called `name`, or `None` if they cannot be had. The web page may have fetched it
/// already; otherwise it is downloaded now.
pub(crate) async fn download_font(name: &str) -> Option<Vec<u8>> {
    match font(name) {
        None => fetch("fonts", &format!("{name}.ttf")).await.ok(),
        early => early,
    }
}

/// A browser does not let wasm use the installed fonts.
pub(crate) fn installed_font(_: &mut FontCx, _: Tag, _: &str, _: &[Typeface]) -> Option<Typeface> {
    None
}

/// A language's name in itself and in English. The build lists these, so that a language can be offered
/// without being fetched.
pub(crate) fn indexed_language_names(tag: Tag) -> Option<[String; 2]> {
    let tag = tag.to_string();
    let own = language_name(&tag)?;
    let english = language_name_in_english(&tag).unwrap_or_else(|| own.clone());
    Some([own, english])
}
