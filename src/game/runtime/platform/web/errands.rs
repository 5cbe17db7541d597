//! Errands, which the page's worker runs, and pictures, which the browser decodes.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::js_sys::Uint8Array;

use crate::errand::{Errand, Packable, to_json};
use crate::locale::{Phrase, phrase};
use crate::screenshot::MOST_PIXELS;

// `web/page/errands.js` and `web/page/pictures.js` describe each of these.
#[wasm_bindgen]
extern "C" {
    type PageErrand;

    #[wasm_bindgen(js_namespace = minesweeperHost, js_name = startErrand)]
    fn start_errand(name: &str, request: &[u8], file: &[u8], most_pixels: u32) -> PageErrand;
    #[wasm_bindgen(method, catch, js_name = nextProgress)]
    async fn next_progress(this: &PageErrand) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = takePart)]
    fn take_part(this: &PageErrand) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn cancel(this: &PageErrand);

    #[wasm_bindgen(js_namespace = minesweeperHost, js_name = needsBrowser)]
    fn needs_browser(file: &[u8]) -> bool;
    #[wasm_bindgen(js_namespace = minesweeperHost, js_name = decodable)]
    async fn decode_in_browser(file: Uint8Array, most_pixels: u32) -> JsValue;
}

/// An errand that the page has been given. Dropping it stops the worker, if that is still running it.
struct Underway(PageErrand);

impl Drop for Underway {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Has the worker run `errand` on `file`. Its progress, from 0 to 1, is passed to `report`.
pub(crate) async fn run_errand<E: Errand>(
    errand: E,
    file: &[u8],
    report: impl Fn(f32),
) -> Result<E::Answer, Phrase> {
    let underway = Underway(start_errand(E::NAME, &to_json(&errand), file, MOST_PIXELS));
    while let Some(progress) = underway.0.next_progress().await.map_err(why_it_failed)?.as_f64() {
        report(progress as f32);
    }
    let parts = std::iter::from_fn(|| underway.0.take_part()).collect();
    Packable::unpack(parts).unwrap_or_else(|| Err(phrase!("job-failed", cause = E::NAME)))
}

/// The page describes a fault in words, and gives none if the worker could not be downloaded.
fn why_it_failed(fault: JsValue) -> Phrase {
    match fault.as_string() {
        Some(cause) => phrase!("job-failed", cause = cause),
        None => phrase!("errand-not-fetched"),
    }
}

/// A file that `image` can decode in place of `file`. A JPEG or a WebP is turned into a BMP by the browser,
/// which keeps two decoders out of the download. One of over `most_pixels` gets only a header with its size.
pub(crate) async fn decodable(file: Vec<u8>, most_pixels: u32) -> Vec<u8> {
    if !needs_browser(&file) {
        return file;
    }
    Uint8Array::from(decode_in_browser(Uint8Array::from(&file[..]), most_pixels).await).to_vec()
}
