//! The functions that the page provides. `web/page/host.js` describes each.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    pub(crate) fn log(message: &str);
    pub(super) fn crashed(message: &str);
    pub(super) fn ready();
    pub(super) fn parameters() -> Vec<String>;
    pub(super) fn matches(media_query: &str) -> bool;
    pub(super) fn font(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = assetFiles)]
    pub(super) fn asset_files() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(tag: &str, title: &str);
    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(ms: f64);
}
