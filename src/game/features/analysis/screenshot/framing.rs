//! The sheet on which the player draws a box around the board, for another try.

use bevy::prelude::*;

use super::{ReadPicture, Shot};
use crate::game::assets::Ink;
use crate::game::features::analysis::sides;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::Side;
use crate::screenshot::Area;

screen!(pub(super) FRAMING);

/// The picture takes no more of the window's height than this share.
const TALLEST: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Frame>()
        .add_observer(drag)
        .add_observer(move_side)
        .add_observer(read_again)
        .add_systems(Update, reset.run_if(resource_exists_and_changed::<Shot>).in_set(Phase::React));
    add_sheet(app, FRAMING, draw);
}

/// In shares of the picture.
#[derive(Resource, Default)]
struct Frame {
    rect: Rect,
    /// Where the drag began.
    from: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
struct Corners;

#[derive(Clone, Debug, PartialEq)]
struct FrameSide(Side);

#[derive(Event, Clone, Debug, PartialEq)]
struct ReadAgain;

impl Frame {
    fn side(&mut self, side: Side) -> &mut f32 {
        match side {
            Side::Left => &mut self.rect.min.x,
            Side::Top => &mut self.rect.min.y,
            Side::Right => &mut self.rect.max.x,
            Side::Bottom => &mut self.rect.max.y,
        }
    }
}

fn reset(shot: Res<Shot>, mut frame: ResMut<Frame>) {
    let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
    let found = |Area { corner, size }| {
        Rect::from_corners(
            Vec2::from(corner) / shot.size(),
            (Vec2::from(corner) + Vec2::from(size)) / shot.size(),
        )
    };
    frame.rect = shot.reading.as_ref().map_or(whole, |reading| found(reading.area).intersect(whole));
}

fn drag(adjust: On<Adjust<Corners>>, mut frame: ResMut<Frame>) {
    if let Adjustment::Drag { to, grab, .. } = adjust.how {
        frame.from = if grab { to } else { frame.from };
        frame.rect = Rect::from_corners(frame.from, to);
    }
}

fn move_side(adjust: On<Adjust<FrameSide>>, mut frame: ResMut<Frame>) {
    let place = frame.side(adjust.what.0);
    *place = match adjust.how {
        Adjustment::Drag { to, .. } => to.x,
        Adjustment::Step(by) => *place + by as f32 / 100.0,
        Adjustment::Set(percent) => percent as f32 / 100.0,
    }
    .clamp(0.0, 1.0);
    frame.rect = Rect::from_corners(frame.rect.min, frame.rect.max);
}

fn read_again(_: On<ReadAgain>, shot: If<Res<Shot>>, frame: Res<Frame>, mut commands: Commands) {
    let area = Area {
        corner: (frame.rect.min * shot.size()).into(),
        size: (frame.rect.size() * shot.size()).into(),
    };
    commands.trigger(Show(Screen::MAIN));
    commands.trigger(ReadPicture::Pixels(shot.pixels.clone(), Some(area)));
}

fn draw(shot: If<Res<Shot>>, mut frame: ResMut<Frame>, mut sheet: Sheet) {
    let size =
        shot.size() * (sheet.width() / shot.size().x).min(TALLEST * sheet.layout.size.y / shot.size().y);
    let lining = block().grow().outline(Ink::Surface, 1.0);
    let outline = block()
        .at(Rect::from_corners(frame.rect.min * size, frame.rect.max * size))
        .outline(Ink::Accent, 3.0)
        .with_children([lining]);
    let pad = row(0.0, [picture(shot.texture.clone(), size), outline])
        .rigid()
        .pad(Corners, phrase!("screenshot-box"));
    let refusal = shot
        .reading
        .clone()
        .err()
        .map(|cause| text(phrase!("screenshot-refused", cause = cause), TextStyle::Body).ink(Ink::Bad));
    let sliders = Side::ALL.map(|side| {
        let share = *frame.side(side);
        let value = (share * 100.0).round() as u32;
        let reading = Reading { value, range: 0..=100, words: phrase!("percent", value = value) };
        let name = text(sides::name(side), TextStyle::Caption).rigid();
        row(2.0, [name, slider(FrameSide(side), sides::name(side), reading, share, Vec::new())])
    });
    let body = column(8.0, refusal).with_children([
        text(phrase!("screenshot-box"), TextStyle::Body),
        row(0.0, [pad]).centred(),
        grid(2, 4.0, sliders),
    ]);
    let again = button(phrase!("screenshot-again"), ReadAgain).key(Hotkey::ENTER).primary();
    sheet.show(phrase!("screenshot"), [body], Some(again));
}
