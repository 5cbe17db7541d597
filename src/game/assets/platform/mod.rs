//! Where a desktop and a browser keep assets and fonts. Each side offers the same items.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod installed_fonts;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use {desktop::*, installed_fonts::installed_font};

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub(super) use web::*;
