//! One loader for every kind of file that people edit, which turns a broken file into a message.

use std::marker::PhantomData;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;

use super::bitmap::decodable;
use super::source::{FileRead, Folder, built_in, slashed};
use crate::locale::Phrase;

/// An asset that people may edit: one file, which is checked as it is read.
pub(crate) trait Editable: Asset + Sized {
    /// `bevy_asset_loader` picks a loader by extension. Ours come last, so they win over Bevy's.
    const EXTENSIONS: &[&str];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase>;
}

pub(crate) fn plugin<T: Editable>(app: &mut App) {
    let folder = app.world().resource::<Folder>().clone();
    app.init_asset::<T>().register_asset_loader(FallbackLoader::<T> { folder, asset: PhantomData });
}

/// Loads a `T`. If the file is broken, it tells the player and loads the built-in copy instead.
#[derive(TypePath)]
struct FallbackLoader<T> {
    folder: Folder,
    asset: PhantomData<T>,
}

impl<T: Editable> AssetLoader for FallbackLoader<T> {
    type Asset = T;
    type Settings = ();
    type Error = BevyError;

    fn extensions(&self) -> &[&str] {
        T::EXTENSIONS
    }

    /// Reads and parses a file. If it does not parse, this tells the player and parses the copy in the binary
    /// instead. It fails if there is no such copy.
    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> Result<T> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        // A JPEG may have been saved under the name of a PNG.
        let parsed = T::parse(&decodable(bytes).await);
        // The game sleeps while idle, and Bevy does not wake it when an asset arrives. Posting this event to
        // the main thread makes it run a few frames.
        self.folder.mailbox.post(FileRead);
        let cause = match parsed {
            Ok(asset) => return Ok(asset),
            Err(cause) => cause,
        };
        let path = slashed(context.path().path());
        self.folder.report(&path, cause.clone());
        let fallback = built_in(&path).ok_or(cause)?;
        Ok(T::parse(fallback)?)
    }
}
