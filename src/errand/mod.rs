//! Work that a web page hands to its Web Worker, and that a desktop does itself.
//!
//! The worker is a second wasm module, built from this crate with the feature `worker` and no Bevy. So an
//! errand's code is left out of the first download, and never keeps the page from answering. The two modules
//! share no memory: an errand travels as JSON, and its answer as [`Parts`].

mod daily_level;
mod documents;
mod picture;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod worker;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use daily_level::MakeDailyLevel;
pub(crate) use documents::{Contents, ReadDocuments};
pub(crate) use picture::{OpenPicture, OpenedPicture, PictureTask};

use crate::locale::Phrase;

/// A request for one piece of work. Add a new kind to [`serve`] too.
pub(crate) trait Errand: Serialize + DeserializeOwned + Send + 'static {
    /// What the worker knows this kind by.
    const NAME: &str;

    type Answer: Packable;

    /// Does the work on `file`, which is empty if it needs none. Long work passes its progress, from 0 to 1,
    /// to `report`.
    fn run(self, file: &[u8], report: &dyn Fn(f32)) -> Result<Self::Answer, Phrase>;
}

/// An answer on its way from the worker. It is in several parts so that pixels need not be written as text.
pub(crate) type Parts = Vec<Vec<u8>>;

/// An answer that can leave the worker.
pub(crate) trait Packable: Sized {
    fn pack(self) -> Parts;

    /// The reverse of [`Self::pack`].
    fn unpack(parts: Parts) -> Option<Self>;
}

/// The last part holds the problem, or `null` if there was none.
impl<T: Packable> Packable for Result<T, Phrase> {
    fn pack(self) -> Parts {
        let (mut parts, problem) = match self {
            Ok(answer) => (answer.pack(), None),
            Err(problem) => (Vec::new(), Some(problem)),
        };
        parts.push(to_json(&problem));
        parts
    }

    fn unpack(mut parts: Parts) -> Option<Self> {
        match from_json::<Option<Phrase>>(&parts.pop()?)? {
            Some(problem) => Some(Err(problem)),
            None => T::unpack(parts).map(Ok),
        }
    }
}

/// What the worker does: it runs the errand of this `name` that is written in `request`, and packs the result.
#[cfg(any(test, all(feature = "worker", target_arch = "wasm32")))]
fn serve(name: &str, request: &[u8], file: &[u8], report: &dyn Fn(f32)) -> Option<Parts> {
    fn run<E: Errand>(request: &[u8], file: &[u8], report: &dyn Fn(f32)) -> Option<Parts> {
        Some(from_json::<E>(request)?.run(file, report).pack())
    }
    match name {
        MakeDailyLevel::NAME => run::<MakeDailyLevel>(request, file, report),
        OpenPicture::NAME => run::<OpenPicture>(request, file, report),
        ReadDocuments::NAME => run::<ReadDocuments>(request, file, report),
        _ => None,
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Vec<u8> {
    // Only a map whose keys are not text can fail, and the other side refuses an empty part.
    serde_json::to_vec(value).unwrap_or_default()
}

fn from_json<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::from_slice(json).ok()
}

#[cfg(test)]
mod tests;
