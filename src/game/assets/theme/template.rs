//! The `theme.toml` of a copied theme: every key, with a comment on each.

use super::manifest::{COPIED_COLOURS, Manifest, entry};
use super::{DEFAULT, animation};
use crate::game::assets::{Ink, Palette};

const INTRODUCTION: &str = r##"# Save this file, and the running game shows the change. Every key is optional.
# A colour is written "#rrggbb". Where transparency is allowed, it may also be "#rrggbbaa".
# A colour that you leave as it is, or delete, adapts to stay readable with those that you change.
"##;

const ANIMATIONS: &str = "
# A tile's own file may be an animated PNG, a GIF, or a strip of square frames. It hides that tile's square in
# tiles.png. A strip needs a table like this one, below all the keys above.
# [animations.question]
# frames = 6     # How many frames the strip has.
# fps = 8        # Frames a second.
# repeat = true  # With false, it plays once and stays on its last frame.
";

/// The text of a `theme.toml` that sets all that `manifest` does. A colour that is not set is commented out,
/// since setting it would change how the theme looks.
pub(super) fn write(manifest: &Manifest) -> String {
    let name = manifest.name.as_deref().unwrap_or_default();
    let author = manifest.author.as_deref().unwrap_or_default();
    let mut entries = vec![
        ("The name in the list of themes. If it is empty, the folder's name is shown.", entry("name", name)),
        ("Who made the theme. It is shown under the name.", entry("author", author)),
        ("The theme that supplies every file and key that this one lacks.", entry("extends", DEFAULT)),
    ];
    for (ink, key) in Ink::KEYS {
        let line = match manifest.palette.find(ink) {
            Some(colour) => entry(key, &colour.to_srgba().to_hex().to_lowercase()),
            None => format!("# {}", entry(key, example(ink))),
        };
        entries.push((purpose(ink), line));
    }
    entries.extend([
        (
            r#"The corners of buttons and panels: "round" or "square"."#,
            entry("corners", manifest.corners.unwrap_or_default().name()),
        ),
        (
            r#"The mine counter and the timer: "plain", or "segments" for seven-segment digits."#,
            entry("digits", manifest.digits.unwrap_or_default().name()),
        ),
        (
            r#"How background.png fills the window: "cover" scales it, and "tile" repeats it."#,
            entry("background_fit", manifest.background_fit.unwrap_or_default().name()),
        ),
        (
            "The colours that this copy started with. Delete the next line, and no colour above adapts.",
            copied_colours(&manifest.palette),
        ),
    ]);
    let mut text = INTRODUCTION.to_owned();
    for (comment, line) in entries {
        text += &format!("\n# {comment}\n{line}");
    }
    text + ANIMATIONS + &animation::write_tables(&manifest.animations)
}

/// The line that records `palette` as the colours that a copy started with. They have no `#`, so that
/// replacing a colour throughout the file leaves the record alone.
fn copied_colours(palette: &Palette) -> String {
    let mut table = toml::Table::new();
    for (ink, colour) in &palette.0 {
        let hex = colour.to_srgba().to_hex().to_lowercase();
        table.insert(ink.key().to_owned(), hex.trim_start_matches('#').into());
    }
    format!("{COPIED_COLOURS} = {}\n", toml::Value::Table(table))
}

/// What a colour is for.
fn purpose(ink: Ink) -> &'static str {
    match ink {
        Ink::Background => "The window.",
        Ink::Board => {
            r##"Behind the clear parts of a tile. It may be transparent: "#00000000" shows background.png."##
        }
        Ink::Surface => "Buttons, cards and dialogs.",
        Ink::Line => "Their borders, and the frame around the board. It may be transparent.",
        Ink::Text => "Text and icons, on both background and surface.",
        Ink::Muted => "Less important text.",
        Ink::Accent => "Chosen buttons and hint rings.",
        Ink::OnAccent => "Text on chosen buttons.",
        Ink::Good => "Safe tiles and wins.",
        Ink::Bad => "Mines and losses.",
        Ink::Highlight => "The lit edge of buttons and panels, if shadow is set too. It may be transparent.",
        Ink::Shadow => "Their shaded edge, if highlight is set too. It may be transparent.",
        Ink::Counter => "A box behind the mine counter and the timer. It may be transparent.",
        Ink::OnCounter => {
            "The digits of the mine counter and the timer. Without it, they have the colour of text."
        }
        // These have no key.
        Ink::Group(_) | Ink::Invisible => "",
    }
}

/// A value to suggest for a colour that a theme may leave out. These are the Classic theme's.
fn example(ink: Ink) -> &'static str {
    match ink {
        Ink::Highlight => "#ffffff",
        Ink::Shadow => "#808080",
        Ink::OnCounter => "#ff2020",
        _ => "#000000",
    }
}
