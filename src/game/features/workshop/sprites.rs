//! Every sprite with its file's name, and giving one a new picture.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::changes::Difference;
use super::{Editor, TryTiling};
use crate::game::assets::{AssetsEdited, HexGround, Ink, Mark, Theme, own_themes};
use crate::game::board::Session;
use crate::game::features::settings::Adopt;
use crate::game::runtime::{Incoming, Notice, PictureChosen, platform};
use crate::game::ui::*;
use crate::game::view::{AnimatedPictures, TilePictures};
use crate::locale::phrase;
use crate::rules::Face::{self, Exploded, Flag, Hidden, Mine, Number, Pressed, Question, Silent, WrongFlag};
use crate::rules::Tiling;

// In UI pixels. Both are multiples of 16, so that pixel art has even pixels.
const LARGE: f32 = 64.0;
/// About the size of a tile in an Expert game.
pub(super) const PLAYING_SIZE: f32 = 32.0;
/// The least width of a sprite's card, which holds it at both sizes.
const CARD_WIDTH: f32 = LARGE + PLAYING_SIZE + 4.0;
const GAP: f32 = 4.0;
/// The side of a mark, as a share of the height of a hexagon. Chosen by eye.
const MARK_ON_HEXAGON: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_picture).add_observer(take_chosen_picture);
    #[cfg(any(test, target_arch = "wasm32"))]
    app.add_observer(take_dropped_picture);
}

/// One of the pictures that a theme draws on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ThemeSprite {
    Tile(Face),
    Mark(Mark),
    Hex(HexGround),
}

impl ThemeSprite {
    /// The tiles in the order of [`Face::index`], then the marks, and then the hexagonal grounds.
    #[rustfmt::skip]
    pub const ALL: [Self; 22] = [
        Self::Tile(Number(0)), Self::Tile(Number(1)), Self::Tile(Number(2)),
        Self::Tile(Number(3)), Self::Tile(Number(4)), Self::Tile(Number(5)),
        Self::Tile(Number(6)), Self::Tile(Number(7)), Self::Tile(Number(8)),
        Self::Tile(Hidden), Self::Tile(Pressed), Self::Tile(Flag), Self::Tile(Question),
        Self::Tile(Mine), Self::Tile(Exploded), Self::Tile(WrongFlag), Self::Tile(Silent),
        Self::Mark(Mark::Safe), Self::Mark(Mark::Mine),
        Self::Hex(HexGround::Hidden), Self::Hex(HexGround::Pressed), Self::Hex(HexGround::Blank),
    ];

    /// The name of its file, without the extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tile(face) => Face::NAMES[face.index()],
            Self::Mark(mark) => mark.name(),
            Self::Hex(ground) => ground.name(),
        }
    }

    /// The name of its file in `theme`. If that has none, it is the name to give one.
    fn file_name(self, theme: &Theme) -> String {
        match theme.own_files().find(|file| file.has_stem(self.name())) {
            Some(file) => file.name.clone(),
            None => format!("{}.png", self.name()),
        }
    }
}

/// Makes pictures of sprites as they look on the board, animations included.
#[derive(SystemParam)]
pub(super) struct SpritePictures<'w, 's> {
    makers: ParamSet<'w, 's, (AnimatedPictures<'static, 'static>, TilePictures<'static, 'static>)>,
    session: Res<'w, Session>,
}

impl SpritePictures<'_, '_> {
    /// A picture of `sprite` that is `side` UI pixels tall, in the shape of the board's tiles. A mark is shown on
    /// a hidden tile.
    pub fn of(&mut self, sprite: ThemeSprite, side: f32) -> Element {
        let tiling = self.session.grid().tiling();
        match sprite {
            // These three have cards of their own for hexagons.
            ThemeSprite::Tile(face @ (Hidden | Pressed | Number(0))) => {
                self.makers.p0().tile(face, Tiling::Square, side)
            }
            ThemeSprite::Tile(face) => self.makers.p0().tile(face, tiling, side),
            ThemeSprite::Hex(ground) => self.makers.p0().tile(ground.face(), Tiling::Hex, side),
            ThemeSprite::Mark(mark) => {
                let share = if tiling == Tiling::Hex { MARK_ON_HEXAGON } else { 1.0 };
                let symbol = self.makers.p1().mark(mark, side * share);
                self.makers.p0().tile(Hidden, tiling, side).centred().with_children([symbol])
            }
        }
    }
}

/// Asks the player for a new picture for this sprite.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Replace(ThemeSprite);

/// The sprite that a picture was last asked for.
#[derive(Resource)]
struct AwaitingPicture(ThemeSprite);

/// The section that shows every sprite, in as many columns as fit in `width`.
pub(super) fn cards(
    theme: &Theme,
    changed: &Difference,
    width: f32,
    pictures: &mut SpritePictures,
) -> Element {
    let mut parts = vec![tiling_choices(pictures.session.grid().tiling())];
    if let Some(sheet) = theme.own_files().find(|file| file.is_sheet) {
        parts.push(text(phrase!("workshop-in-sheet", file = sheet.name.as_str()), TextStyle::Caption));
    }
    let columns = ((width + GAP) / (CARD_WIDTH + GAP)).max(1.0) as usize;
    let cards =
        ThemeSprite::ALL.map(|sprite| card(sprite, theme, changed.sprites.contains(&sprite), pictures));
    parts.push(card_rows(columns, GAP, cards));
    parts.extend(optional_files_note(theme));
    section(phrase!("workshop-sprites"), parts)
}

/// A line that names the optional sprites that `theme` has no picture of, or `None` if it has them all.
fn optional_files_note(theme: &Theme) -> Option<Element> {
    let mut files = Vec::new();
    for sprite in ThemeSprite::ALL {
        let is_missing = match sprite {
            ThemeSprite::Tile(_) => false,
            ThemeSprite::Mark(mark) => !theme.marks.contains_key(&mark),
            ThemeSprite::Hex(_) => !theme.files.iter().any(|file| file.has_stem(sprite.name())),
        };
        if is_missing {
            files.push(sprite.file_name(theme));
        }
    }
    if files.is_empty() {
        return None;
    }
    Some(text(phrase!("workshop-optional", files = files.join(", ")), TextStyle::Caption))
}

/// The buttons that switch the board and the sprites between squares and hexagons.
fn tiling_choices(current: Tiling) -> Element {
    let tilings = [(phrase!("tiling-square"), Tiling::Square), (phrase!("tiling-hex"), Tiling::Hex)];
    choices(tilings.map(|(label, tiling)| (label, tiling == current, TryTiling(tiling))))
}

/// A button that shows `sprite` large and at playing size, over its file's name.
fn card(sprite: ThemeSprite, theme: &Theme, has_changed: bool, pictures: &mut SpritePictures) -> Element {
    let file = sprite.file_name(theme);
    let sizes = [LARGE, PLAYING_SIZE].map(|side| pictures.of(sprite, side));
    let sizes = row(2.0, sizes).style(|node| node.align_items = AlignItems::End);
    let ink = if has_changed { Ink::OnAccent } else { Ink::Text };
    let label = text(verbatim(&file), TextStyle::Caption).centred().ink(ink);
    let face = column(3.0, [sizes, label]).centred().rounded(8.0).padded(0.0, 5.0);
    let face = face.fill(if has_changed { Ink::Accent } else { Ink::Background });
    face.does(Replace(sprite), phrase!("workshop-replace", file = file))
}

fn choose_picture(pressed: On<Replace>, mut editor: Editor) {
    if editor.ask_to_edit() {
        editor.commands.insert_resource(AwaitingPicture(pressed.0));
        editor.commands.queue(platform::choose_picture);
    }
}

fn take_chosen_picture(chosen: On<PictureChosen>, awaiting: If<Res<AwaitingPicture>>, mut editor: Editor) {
    let AwaitingPicture(sprite) = **awaiting;
    replace(sprite, chosen.0.clone(), &mut editor);
}

/// Gives a picture that was dropped on a sprite to that sprite. Any other drop goes the usual way.
#[cfg(any(test, target_arch = "wasm32"))]
fn take_dropped_picture(
    dropped: On<crate::game::runtime::DroppedAt>,
    layout: Res<WindowLayout>,
    mut either: ParamSet<(UiPointer, Editor)>,
) {
    let at = dropped.place * layout.size * layout.scale;
    let pointer = either.p0();
    let target = ThemeSprite::ALL.into_iter().find(|&sprite| pointer.is_over(at, Replace(sprite)));
    let mut editor = either.p1();
    let file = dropped.file.clone();
    match target {
        Some(sprite) if own_themes::may_be_screenshot(&file) => replace(sprite, file, &mut editor),
        _ => editor.commands.trigger(file),
    }
}

/// Saves the picture in `file` as `sprite`, whatever the file is called.
///
/// A theme that is not the player's own stays as it is. The picture then starts a new theme that extends it,
/// as any dropped sprite does.
fn replace(sprite: ThemeSprite, file: Incoming, editor: &mut Editor) {
    let theme = &editor.theme.name;
    match own_themes::contents(file) {
        Ok(bytes) if own_themes::is_own(&editor.folder, theme) => {
            let theme = theme.clone();
            let folder = editor.folder.clone();
            let mailbox = editor.mailbox.clone();
            // A web page has to wait while the browser decodes a JPEG.
            platform::run_to_end(async move {
                match own_themes::set_file(&folder, &theme, sprite.name(), bytes).await {
                    Ok(()) => mailbox.post(AssetsEdited),
                    Err(problem) => mailbox.post(Notice::Problem(problem)),
                }
            });
        }
        Ok(bytes) => {
            let renamed = Incoming::File { name: format!("{}.png", sprite.name()), bytes: bytes.into() };
            editor.commands.trigger(Adopt(vec![renamed]));
        }
        Err(problem) => editor.commands.trigger(Notice::Problem(problem)),
    }
}
