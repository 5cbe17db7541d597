//! Gives an entity the components for a [`Look`], in the current theme and language.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontFeatureTag, LineHeight};

use super::element::{Content, Look, Paint};
use super::icons::Icons;
use super::pointer::{RestingColour, Solid};
use super::{TextScale, TextStyle};
use crate::game::assets::{Corners, Fonts, Ink, Theme, Words};
use crate::locale::Phrase;

// These were chosen by eye.
/// The width of a bevelled edge, in UI pixels.
const BEVEL: f32 = 2.0;
/// Text of less luminance than this is on a lighter ground.
const DARK: f32 = 0.18;
/// How much of an ink is mixed into the surface's colour, for a wash and for a veil.
const WASH_STRENGTH: f32 = 0.12;
const VEIL_STRENGTH: f32 = 0.3;
const VEIL_OPACITY: f32 = 0.72;
/// The opacity of a disabled control's border.
const DISABLED_OPACITY: f32 = 0.25;
/// The height of a line as a multiple of the font's size, for bold text and for the rest.
const BOLD_LINE_HEIGHT: f32 = 1.2;
const LINE_HEIGHT: f32 = 1.36;

#[derive(SystemParam)]
pub(super) struct Stylist<'w> {
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
    fonts: Res<'w, Fonts>,
    icons: Res<'w, Icons>,
    text_scale: Res<'w, TextScale>,
}

impl Stylist<'_> {
    pub fn is_ready(&self) -> bool {
        self.theme.is_ready()
    }

    /// Whether the theme, the language, the fonts, the icons or the size of text have changed, so that every
    /// element must be styled again.
    pub fn is_changed(&self) -> bool {
        self.theme.is_changed()
            || self.words.is_changed()
            || self.fonts.is_changed()
            || self.icons.is_changed()
            || self.text_scale.is_changed()
    }

    /// Inserts the Bevy components that draw one element, as `look` describes it: its box, its fill, its
    /// control if it is one, and its text, icon or picture. `ink` is the theme's colour for the text or icon.
    pub fn apply(&self, mut entity: EntityCommands, look: &Look, ink: Ink) {
        let fill = look.fill.map_or(Color::NONE, |paint| look.fade(self.mix(paint)));
        let background = if matches!(look.content, Content::Stencil(_)) { Color::NONE } else { fill };
        entity.insert((self.frame(look), BackgroundColor(background)));
        entity.remove::<Solid>().insert_if(Solid, || look.solid);
        if let Some(control) = &look.control {
            entity.insert((control.clone(), RestingColour(fill), Solid));
        }
        match &look.content {
            Content::Nothing => {}
            Content::Icon(icon) => {
                let image = self.icons.node(*icon, self.colour(ink));
                entity.insert(ImageNode { color: look.fade(image.color), ..image });
            }
            Content::Picture(image) => {
                entity.insert(stretched(image, look.fade(Color::WHITE)));
            }
            Content::Stencil(image) => {
                entity.insert(stretched(image, fill));
            }
            Content::Text(phrase, style, justify) => {
                let setting = self.text_style(phrase, *style, *justify, self.scale_of(look, *style));
                self.apply_text(entity, phrase, setting, look.fade(self.colour(ink)));
            }
        }
    }

    /// Inserts the components that show `phrase` in the player's language and in `color`.
    ///
    /// The text is split into runs, which are stretches of one colour. The first goes on `entity`, and the
    /// rest become child spans. A run with a `tint` is the letter that names a group of tiles in an
    /// explanation, and is drawn bold in that group's colour.
    fn apply_text(
        &self,
        mut entity: EntityCommands,
        phrase: &Phrase,
        (font, layout, spacing): (TextFont, TextLayout, LineHeight),
        color: Color,
    ) {
        let mut runs = self.words.say_in_runs(phrase).into_iter();
        let (_, first) = runs.next().unwrap_or_default();
        entity
            .insert((Text(first), font.clone(), layout, spacing, TextColor(color)))
            .despawn_related::<Children>();
        for (tint, run) in runs {
            if let Some(tint) = tint {
                let bold = TextFont { font_size: font.font_size, ..self.fonts.bold_for(&run) };
                entity.with_child((TextSpan(run), bold, spacing, TextColor(self.colour(Ink::Group(tint)))));
            } else {
                entity.with_child((TextSpan(run), font.clone(), spacing, TextColor(color)));
            }
        }
        // Bevy blends in linear light, which leaves the edges of dark letters thin and pale.
        // Drawing them twice comes close to the gamma that fonts are designed for.
        let second_copy = TextShadow { offset: Vec2::ZERO, color };
        entity.remove::<TextShadow>().insert_if(second_copy, || color.luminance() < DARK);
    }

    /// The layout node and the border colours for an element, adapted to the theme. A theme may square the
    /// corners, and may bevel the edges, with light and shade that make the element look raised or sunken.
    fn frame(&self, look: &Look) -> (Node, BorderColor) {
        let mut node = look.node.clone();
        if self.theme.corners == Corners::Square && !is_circle(&node) {
            node.border_radius = BorderRadius::ZERO;
        }
        // Where the theme gives the counters a background of their own, their digits need room inside it.
        if look.fill == Some(Paint::Ink(Ink::Counter)) && self.theme.palette.find(Ink::Counter).is_some() {
            node.padding = UiRect::horizontal(px(4));
        }
        if let Some((lit, shaded)) = self.theme.palette.bevel()
            && let Some(relief) = Relief::of(look)
        {
            if matches!(node.border.left, Val::Px(width) if width < BEVEL) {
                set_border(&mut node, BEVEL);
            }
            let (top, bottom) = if relief == Relief::Raised { (lit, shaded) } else { (shaded, lit) };
            return (node, BorderColor { top, left: top, bottom, right: bottom });
        }
        // A border in the fill's own colour leaves a seam at the corners.
        if look.border.is_some() && look.border.map(Paint::Ink) == look.fill {
            set_border(&mut node, 0.0);
        }
        // In some themes muted text is nearly as bright as any other, so a disabled control also fades its border.
        let opacity = if look.is_disabled() { DISABLED_OPACITY } else { 1.0 };
        let colour = look.border.map_or(Color::NONE, |ink| look.fade(self.colour(ink)));
        (node, BorderColor::all(colour.with_alpha(colour.alpha() * opacity)))
    }

    fn colour(&self, ink: Ink) -> Color {
        self.theme.palette.get(ink)
    }

    /// The colour that `paint` comes to in the current theme. A wash is the surface colour lightly tinted
    /// with another of the theme's colours (an ink). A veil is tinted more strongly, and is translucent.
    fn mix(&self, paint: Paint) -> Color {
        let tinted_surface =
            |ink, strength| self.colour(Ink::Surface).to_srgba().mix(&self.colour(ink).to_srgba(), strength);
        match paint {
            Paint::Ink(ink) => self.colour(ink),
            Paint::Wash(ink) => tinted_surface(ink, WASH_STRENGTH).into(),
            Paint::Veil(ink) => tinted_surface(ink, VEIL_STRENGTH).with_alpha(VEIL_OPACITY).into(),
            Paint::Exactly(colour) => colour,
        }
    }

    /// How much larger than usual an element's text is. The largest styles are legible as they are.
    fn scale_of(&self, look: &Look, style: TextStyle) -> f32 {
        let is_large = matches!(style, TextStyle::Figure | TextStyle::Hero);
        if look.keeps_text_size || is_large { 1.0 } else { self.text_scale.0 }
    }

    /// The font, the alignment and wrapping, and the line height for showing `phrase` in `style`. The font
    /// depends on the phrase, since it must have all of its characters.
    fn text_style(
        &self,
        phrase: &Phrase,
        style: TextStyle,
        justify: Justify,
        scale: f32,
    ) -> (TextFont, TextLayout, LineHeight) {
        let words = self.words.say(phrase);
        let (usual_size, bold) = style.font();
        let size = usual_size * scale;
        let font = TextFont {
            font_size: FontSize::Px(size),
            // Digits of one width keep the timer from twitching.
            font_features: if style == TextStyle::Figure {
                [FontFeatureTag::TABULAR_FIGURES].into()
            } else {
                default()
            },
            ..self.fonts.for_text(&words, bold)
        };
        let spacing = LineHeight::Px((size * if bold { BOLD_LINE_HEIGHT } else { LINE_HEIGHT }).round());
        // Ordinary text may break inside a word, because a message can hold a long path or code with no
        // spaces.
        let breaks = if bold { LineBreak::WordBoundary } else { LineBreak::WordOrCharacter };
        (font, TextLayout::new(justify, breaks), spacing)
    }
}

/// Draws `image` over the whole of a node, with its colours multiplied by `tint`.
fn stretched(image: &Handle<Image>, tint: Color) -> ImageNode {
    ImageNode::new(image.clone()).with_color(tint).with_mode(NodeImageMode::Stretch)
}

/// How an element stands out in a theme that has bevels.
#[derive(PartialEq)]
enum Relief {
    Raised,
    Sunken,
}

impl Relief {
    /// Whether an element looks raised or sunken in a theme with bevelled edges. Buttons and filled boxes are
    /// raised. Buttons that are switched on, other controls and unfilled boxes are sunken.
    ///
    /// Returns `None`, for no bevel, if it is a circle, has no border, or has a border in some other colour.
    fn of(look: &Look) -> Option<Self> {
        if look.node.border == UiRect::all(px(0)) || is_circle(&look.node) {
            return None;
        }
        match (look.border?, &look.control) {
            (Ink::Line | Ink::Accent, Some(control)) if control.is_button() && control.on != Some(true) => {
                Some(Self::Raised)
            }
            (Ink::Line | Ink::Accent, Some(_)) => Some(Self::Sunken),
            (Ink::Line, None) => Some(if look.fill.is_some() { Self::Raised } else { Self::Sunken }),
            _ => None,
        }
    }
}

/// Whether `node` is a circle. It stays one in any theme, since marks on the board are told apart by shape.
fn is_circle(node: &Node) -> bool {
    let size = (node.width, node.height, node.border_radius.top_left);
    matches!(size, (Val::Px(width), Val::Px(height), Val::Px(radius)) if width == height && 2.0 * radius >= width)
}

/// Sets the border's width, and changes the padding to match, so that what is inside stays where it is.
fn set_border(node: &mut Node, width: f32) {
    let UiRect { left, right, top, bottom } = &mut node.padding;
    let old = std::mem::replace(&mut node.border, UiRect::all(px(width)));
    for (padding, old) in [(left, old.left), (right, old.right), (top, old.top), (bottom, old.bottom)] {
        if let (Val::Px(padding), Val::Px(old)) = (padding, old) {
            *padding = (*padding + old - width).max(0.0);
        }
    }
}
