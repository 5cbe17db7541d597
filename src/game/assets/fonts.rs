//! Which font draws a text: the theme's, or Inter with others behind it for the characters that it lacks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight, detect_text_needs_rerender, load_font_assets_into_font_collection};
use fontique::GenericFamily;

use super::platform;
use crate::locale::{Phrase, Tag, phrase};

/// Inter is a variable font, and these weights were chosen by eye. In a family of fixed weights, anything
/// over 500 picks the bold.
const REGULAR: FontWeight = FontWeight(500);
const BOLD: FontWeight = FontWeight(660);

pub(super) fn plugin(app: &mut App) {
    let list = list_fallbacks.after(load_font_assets_into_font_collection).before(detect_text_needs_rerender);
    app.init_resource::<Fonts>().add_systems(PostUpdate, list.run_if(resource_changed::<Fonts>));
}

/// Gives Bevy the list of fallback fonts, for text that no single font can draw.
///
/// A Bevy text can name only one font family, but a generic family such as sans-serif can stand for a list.
/// So `SansSerif` is set to the regular fonts, and `UiSansSerif` is borrowed for the bold ones.
fn list_fallbacks(fonts: Res<Fonts>, files: Res<Assets<Font>>, mut system: ResMut<FontCx>) {
    for (generic, bold) in [(GenericFamily::SansSerif, false), (GenericFamily::UiSansSerif, true)] {
        let family = |typeface: &Typeface| match typeface.source(bold) {
            FontSource::Handle(handle) => system.collection.family_id(&files.get(handle)?.alias),
            FontSource::Family(name) => system.collection.family_id(name),
            _ => None,
        };
        let families: Vec<_> = fonts.fallbacks().filter_map(family).collect();
        system.collection.set_generic_families(generic, families.into_iter());
    }
}

/// A font, with its file at hand to tell which characters it has.
#[derive(Clone)]
pub(crate) struct Typeface {
    /// Regular and bold.
    pub(super) weights: [FontSource; 2],
    pub(super) file: Font,
    /// Which of the fonts in the file it is.
    pub(super) index: u32,
}

impl Typeface {
    fn source(&self, bold: bool) -> &FontSource {
        let [regular_source, bold_source] = &self.weights;
        if bold { bold_source } else { regular_source }
    }

    /// Whether it can draw every character of `text`.
    pub(super) fn has(&self, text: &str) -> bool {
        self.lacks(text).next().is_none()
    }

    /// The characters of `text` that this font has no glyph for, apart from white space. If the file does not
    /// parse, that is all of them.
    fn lacks(&self, text: &str) -> impl Iterator<Item = char> {
        let font = swash::FontRef::from_index(self.file.data.as_ref(), self.index as usize);
        let glyphs = font.map(|font| font.charmap());
        text.chars().filter(move |&c| !c.is_whitespace() && glyphs.is_none_or(|glyphs| glyphs.map(c) == 0))
    }

    /// The letters of `text` that need another font. A missing symbol is no reason to look for one.
    pub(super) fn missing_letters(&self, text: &str) -> String {
        self.lacks(text).filter(|c| c.is_alphabetic()).collect()
    }
}

/// Makes a font of a file's `bytes`, or fails with a message if they are not a usable font.
pub(super) fn parse(bytes: Vec<u8>) -> Result<Font, Phrase> {
    match swash::FontRef::from_index(&bytes, 0).map(|font| font.metrics(&[])) {
        Some(metrics) if metrics.units_per_em > 0 && metrics.glyph_count > 0 => Ok(Font::from_bytes(bytes)),
        _ => Err(phrase!("font-broken")),
    }
}

#[derive(Resource)]
pub(crate) struct Fonts {
    /// Inter, as an asset.
    pub latin: Handle<Font>,
    pub(super) inter: Typeface,
    pub(super) theme: Option<Typeface>,
    pub(super) language: Option<Typeface>,
    /// For the names of the other languages.
    pub(super) names: Vec<Typeface>,
    /// Every font so far. None is ever dropped, since Bevy would then rebuild all the others and leak their
    /// old atlases.
    used: Vec<Typeface>,
}

impl FromWorld for Fonts {
    /// Starts with only Inter, the game's own font for Latin letters. Its one file serves as both regular and
    /// bold.
    fn from_world(world: &mut World) -> Self {
        let file = platform::latin_font();
        let latin = world.add_asset(file.clone());
        let inter = Typeface { weights: [latin.clone().into(), latin.clone().into()], file, index: 0 };
        Self { latin, inter, theme: None, language: None, names: Vec::new(), used: Vec::new() }
    }
}

impl Fonts {
    /// The font to draw `text` in, at the regular weight.
    pub fn regular_for(&self, text: &str) -> TextFont {
        let bold = false;
        self.for_text(text, bold)
    }

    /// The font to draw `text` in bold.
    pub fn bold_for(&self, text: &str) -> TextFont {
        let bold = true;
        self.for_text(text, bold)
    }

    /// The font to draw `text` in: the theme's or else Inter, the game's own, if one of them has all its
    /// characters. Otherwise it is a generic family that stands for the list of fallback fonts.
    pub fn for_text(&self, text: &str, bold: bool) -> TextFont {
        let with_every_character = self.theme.iter().chain([&self.inter]).find(|typeface| typeface.has(text));
        let font = match with_every_character {
            Some(typeface) => typeface.source(bold).clone(),
            // `list_fallbacks` fills these two families.
            None if bold => FontSource::UiSansSerif,
            None => FontSource::SansSerif,
        };
        TextFont { font, weight: if bold { BOLD } else { REGULAR }, ..default() }
    }

    /// The file of the theme's font, if it has one with every character of `text`.
    pub fn theme_file_for(&self, text: &str) -> Option<&[u8]> {
        let typeface = self.theme.as_ref()?;
        if typeface.has(text) { Some(typeface.file.data.as_ref()) } else { None }
    }

    fn fallbacks(&self) -> impl Iterator<Item = &Typeface> {
        [&self.inter].into_iter().chain(&self.language).chain(&self.names)
    }

    /// Whether each character of `text` is in some font.
    pub fn can_draw(&self, text: &str) -> bool {
        text.split("").all(|character| self.fallbacks().any(|typeface| typeface.has(character)))
    }

    /// Adds a font, with its `bold` if it has one, to the assets, and returns the pair as a typeface. If the
    /// same `regular` file was added before, it returns that typeface instead.
    pub(super) fn add(&mut self, regular: Font, bold: Option<Font>, assets: &mut Assets<Font>) -> Typeface {
        let is_same = |used: &&Typeface| used.file.data.as_ref() == regular.data.as_ref();
        if let Some(used) = self.used.iter().find(is_same) {
            return used.clone();
        }
        let handle = assets.add(regular.clone());
        let bold = match bold {
            Some(bold) => assets.add(bold),
            None => handle.clone(),
        };
        let typeface = Typeface { weights: [handle.into(), bold.into()], file: regular, index: 0 };
        self.used.push(typeface.clone());
        typeface
    }

    /// Finds a font on the system that has all the `letters` of the language `tag`, and adds it to those in
    /// use.
    pub(super) fn add_installed(&mut self, tag: Tag, letters: &str, system: &mut FontCx) -> Option<Typeface> {
        let typeface = platform::installed_font(system, tag, letters, &self.used)?;
        if self.used.iter().all(|used| used.weights != typeface.weights) {
            self.used.push(typeface.clone());
        }
        Some(typeface)
    }
}

/// All that it takes to add a font.
#[derive(SystemParam)]
pub(super) struct FontStore<'w> {
    fonts: ResMut<'w, Fonts>,
    files: ResMut<'w, Assets<Font>>,
    system: ResMut<'w, FontCx>,
}

impl FontStore<'_> {
    /// Sets the theme's font, or clears it.
    pub fn set_theme(&mut self, font: Option<Font>) {
        self.fonts.theme = font.map(|font| self.fonts.add(font, None, &mut self.files));
    }

    /// Picks the font for the language `tag`, and returns false if it needs one and none was found. `text` is
    /// the language's whole translation.
    ///
    /// A downloaded font (`regular`, with its `bold`) is used if there is one. Otherwise none is needed if
    /// Inter, the game's own font, has every letter of `text`. Failing that, the system's fonts are searched.
    pub fn set_language(&mut self, tag: Tag, text: &str, regular: Option<Font>, bold: Option<Font>) -> bool {
        let letters = self.fonts.inter.missing_letters(text);
        self.fonts.language = match regular {
            Some(regular) => Some(self.fonts.add(regular, bold, &mut self.files)),
            None if letters.is_empty() => None,
            None => self.fonts.add_installed(tag, &letters, &mut self.system),
        };
        letters.is_empty() || self.fonts.language.is_some()
    }
}

/// Fetches one of the web build's fonts. On a desktop it returns `None`.
pub(super) async fn download(name: &str) -> Option<Font> {
    parse(platform::download_font(name).await?).ok()
}
