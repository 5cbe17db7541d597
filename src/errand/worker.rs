//! What the worker's wasm module offers. Its script is `web/worker/main.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = minesweeperWorker)]
extern "C" {
    fn report(progress: f32);
    #[wasm_bindgen(js_name = addPart)]
    fn add_part(part: &[u8]);
}

/// Runs one errand, and hands over each part of its result. One that is not understood gives no parts.
#[wasm_bindgen]
pub fn serve(name: &str, request: &[u8], file: &[u8]) {
    for part in super::serve(name, request, file, &report).unwrap_or_default() {
        add_part(&part);
    }
}
