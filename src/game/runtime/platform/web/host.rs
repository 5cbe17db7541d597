//! The functions that the page provides. `web/page/host.js` describes each.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    pub(crate) fn log(message: &str);
    pub(super) fn crashed(message: &str);
    pub(crate) fn ready();
    pub(crate) fn announce(speech: &str);
    pub(super) fn play(wav: &[u8], volume: f32);
    pub(super) fn parameters() -> Vec<String>;
    #[wasm_bindgen(js_name = forgetOption)]
    pub(crate) fn forget_option(name: &str);
    #[wasm_bindgen(js_name = switchVersion)]
    pub(crate) fn switch_version();
    pub(super) fn matches(media_query: &str) -> bool;
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(tag: &str, title: &str);
    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(ms: f64);
    #[wasm_bindgen(js_name = isApple)]
    pub(super) fn is_apple() -> bool;
    pub(crate) fn vibrate();
    #[wasm_bindgen(js_name = afterThisFrame)]
    pub(crate) async fn after_this_frame();
    #[wasm_bindgen(js_name = setCanGoBack)]
    pub(crate) fn set_can_go_back(can: bool);
    #[wasm_bindgen(js_name = leaveCanvas)]
    pub(super) fn leave_canvas(forward: bool);
    #[wasm_bindgen(js_name = utcOffset)]
    pub(super) fn utc_offset(epoch_ms: f64) -> i32;

    #[wasm_bindgen(js_name = setUnsaved)]
    pub(crate) fn set_unsaved(is_unsaved: bool);
    pub(super) fn slot() -> u32;
    pub(super) fn claim(slot: u32) -> bool;
    pub(super) fn release(slot: u32);
    pub(super) fn list(folder: &str) -> Vec<String>;
    pub(super) fn read(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = lendReplays)]
    pub(super) fn with_replays_loaded(prefix: &str, then: JsValue);
    pub(super) fn write(name: &str, contents: &[u8]) -> bool;
    pub(super) fn remove(name: &str);

    #[wasm_bindgen(js_name = keptFiles)]
    pub(crate) fn kept_files() -> Vec<String>;
    #[wasm_bindgen(js_name = keptFile)]
    pub(crate) fn kept_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = keepFile)]
    pub(crate) fn keep_file(path: &str, bytes: Option<Vec<u8>>);

    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();
    #[wasm_bindgen(js_name = choosePicture)]
    pub(super) fn choose_picture();
    pub(super) fn download(name: &str, bytes: &[u8]);
    pub(super) fn copy(text: &str);
    pub(super) fn paste(title: &str, open: &str, close: &str);
    pub(super) fn address() -> String;
}
