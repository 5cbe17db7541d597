//! Fingers: tap, long press, drag and pinch.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::{DoubleClicks, Owner};
use super::{Player, WindowInput, physical};
use crate::game::assets::Ink;
use crate::game::board::Tiles;
use crate::game::runtime::{Alarm, InputKind, Phase, Prefs, WallClock, WentAway, platform};
use crate::game::ui::{Hover, Icon, UiPointer, WindowLayout, block, icon};
use crate::game::view::{Cursor, Marker, Viewport, extent};
use crate::replay::Input;
use crate::rules::{Button, Cell, Cover, Move, PointerAction};

/// How far a finger may wander, in UI pixels, and still be tapping.
const SLOP: f32 = 10.0;
/// How far apart the two taps of a double tap may land.
const DOUBLE_TAP_SLOP: f32 = 32.0;
/// A tap on tiles smaller than this many logical pixels zooms in.
const SMALLEST_AIMED_AT: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_observer(touched)
        .add_observer(|_: On<WentAway>, mut hand: ResMut<Fingers>| *hand = Fingers::default())
        .add_systems(Update, mark_touched_cell.in_set(Phase::Draw));
}

#[derive(Resource, Default)]
pub(super) struct Fingers {
    /// Each finger's id and place, oldest first.
    fingers: Vec<(u64, Vec2)>,
    /// Where the first finger came down.
    from: Vec2,
    intent: Intent,
}

#[derive(Clone, Copy, Default)]
enum Intent {
    /// Nothing more happens until every finger lifts.
    #[default]
    Spent,
    /// On a cell of the game with this id.
    Tap {
        cell: Cell,
        game: u64,
        since: Duration,
    },
    /// It is made only when the finger lifts, since a finger that rests may still go on to drag.
    LongPress {
        played: Move,
        game: u64,
    },
    ZoomIn,
    /// The tool in hand follows the finger.
    Paint,
    PressUi,
    DragUi,
    ScrollUi,
    MoveView,
}

impl Fingers {
    /// The middle of the first two fingers, and how far apart they are.
    fn grasp(&self) -> (Vec2, Option<f32>) {
        match self.fingers[..] {
            [(_, a), (_, b), ..] => (a.midpoint(b), Some(a.distance(b).max(1.0))),
            [(_, only)] => (only, None),
            [] => (Vec2::ZERO, None),
        }
    }

    fn slide(&mut self, finger: usize, at: Vec2, scale: f32, viewport: &mut Viewport, ui: &mut UiPointer) {
        let (old_middle, old_spread) = self.grasp();
        self.fingers[finger].1 = at;
        let (middle, spread) = self.grasp();
        let strayed = self.from.distance(at) > SLOP * scale;
        match self.intent {
            Intent::Tap { .. } | Intent::LongPress { .. } | Intent::ZoomIn if strayed => {
                self.intent = Intent::MoveView;
                viewport.pan(at - self.from);
            }
            Intent::PressUi if strayed && ui.wants_drag(at - self.from) => {
                self.intent = Intent::DragUi;
                ui.drag(self.from);
                ui.drag(at);
            }
            Intent::PressUi if strayed => {
                self.intent = Intent::ScrollUi;
                ui.release(None);
                ui.scroll((self.from.y - at.y) / scale);
            }
            Intent::DragUi if finger == 0 => ui.drag(at),
            Intent::ScrollUi => ui.scroll((old_middle.y - middle.y) / scale),
            Intent::MoveView => {
                viewport.pan(middle - old_middle);
                if let Some((old_spread, spread)) = old_spread.zip(spread) {
                    viewport.zoom_by(spread / old_spread, middle);
                }
            }
            _ => {}
        }
    }
}

fn touched(
    event: On<WindowInput>,
    window: Single<&Window>,
    layout: Res<WindowLayout>,
    clock: Res<WallClock>,
    prefs: Res<Prefs>,
    tiles: Tiles,
    mut hover: ResMut<Hover>,
    mut cursor: ResMut<Cursor>,
    mut hand: ResMut<Fingers>,
    mut viewport: ResMut<Viewport>,
    mut double_clicks: DoubleClicks,
    mut ui: UiPointer,
    mut player: Player,
) {
    let WindowEvent::TouchInput(touch) = &event.0 else { return };
    let at = physical(touch.position, &window);
    let on_board = player.session.id();
    match (touch.phase, hand.fingers.iter().position(|&(id, _)| id == touch.id)) {
        (TouchPhase::Started, None) if hand.fingers.is_empty() => {
            player.uses(InputKind::Touch);
            (hover.0, cursor.0) = (None, None);
            let owner = match ui.covers(at) {
                true => Owner::Ui(ui.effect_at(at)),
                false if viewport.logical_tile(&window) < SMALLEST_AIMED_AT => Owner::Overview,
                false => Owner::Board(on_board),
            };
            let intent = match (&owner, viewport.cell_at(at)) {
                _ if !double_clicks.admit(&owner, at, DOUBLE_TAP_SLOP) => Intent::Spent,
                (Owner::Ui(_), _) => {
                    ui.press(at);
                    Intent::PressUi
                }
                (Owner::Overview, _) => Intent::ZoomIn,
                (Owner::Board(_), Some(cell)) => Intent::Tap { cell, game: on_board, since: clock.now },
                (Owner::Board(_), None) => Intent::MoveView,
            };
            *hand = Fingers { fingers: vec![(touch.id, at)], from: at, intent };
        }
        (TouchPhase::Started, None) => {
            hand.fingers.push((touch.id, at));
            if !matches!(hand.intent, Intent::PressUi | Intent::DragUi | Intent::ScrollUi) {
                hand.intent = Intent::MoveView;
            }
        }
        (TouchPhase::Moved, Some(finger)) => {
            // A board that fits has nowhere to pan to.
            let paints = player.hand.is_full() && !viewport.overflows().any();
            if paints
                && matches!(hand.intent, Intent::Tap { .. })
                && hand.from.distance(at) > SLOP * layout.scale
            {
                hand.intent = Intent::Paint;
                player.send(Input::Pointer(PointerAction::Press(Button::Left), viewport.point_at(hand.from)));
            }
            if matches!(hand.intent, Intent::Paint) {
                player.send(Input::Pointer(PointerAction::Motion, viewport.point_at(at)));
            }
            hand.slide(finger, at, layout.scale, &mut viewport, &mut ui);
        }
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            hand.fingers.remove(finger);
            player.hand.let_go();
            let lifted = touch.phase == TouchPhase::Ended;
            match hand.intent {
                Intent::PressUi | Intent::DragUi => ui.release(lifted.then_some(at)),
                _ if !lifted => {}
                Intent::Tap { cell, game, .. } if game == on_board => {
                    let flags =
                        prefs.tap_flags && !player.hand.is_full() && tiles.state(cell).cover != Cover::Open;
                    if flags && player.can_press() {
                        platform::vibrate();
                    }
                    player.send(Input::Move(if flags { Move::Flag(cell) } else { Move::OpenOrChord(cell) }));
                }
                Intent::LongPress { played, game } if game == on_board => player.send(Input::Move(played)),
                Intent::ZoomIn => viewport.zoom_in_on(at),
                _ => {}
            }
            match hand.intent {
                Intent::Spent => {}
                Intent::MoveView | Intent::ScrollUi => double_clicks.forget(),
                _ => double_clicks.released(),
            }
            if hand.fingers.is_empty() {
                hand.intent = Intent::Spent;
            }
        }
        _ => {}
    }
}

/// Runs after the frame's events, so that a slow frame cannot turn a tap into a long press.
pub(super) fn notice_long_press(
    clock: Res<WallClock>,
    prefs: Res<Prefs>,
    tiles: Tiles,
    player: Player,
    mut hand: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
) {
    if let Intent::Tap { cell, game, since } = hand.intent
        && game == player.session.id()
        && player.can_press()
        && tiles.state(cell).cover != Cover::Open
        && alarm.has_passed(since + Duration::from_millis(prefs.long_press_ms.into()), &clock)
    {
        platform::vibrate();
        hand.intent = Intent::LongPress {
            played: if prefs.tap_flags && !player.hand.is_full() {
                Move::Open(cell)
            } else {
                Move::Flag(cell)
            },
            game,
        };
    }
}

fn mark_touched_cell(hand: Res<Fingers>, mut marker: Marker) {
    match hand.intent {
        Intent::Tap { cell, .. } => marker.mark(cell, marker.ring(Ink::Accent)),
        Intent::LongPress { played, .. } => {
            let cell = played.cell();
            marker.mark(cell, marker.cursor());
            // The finger hides the tile, so what lifting it will do is shown beside it.
            let size = (44.0 / marker.side()).max(1.0);
            let away =
                if f32::from(cell.y) >= marker.viewport.visible().min.y + 1.5 * size { -1.2 } else { 1.2 };
            let middle = Vec2::new(f32::from(cell.x), f32::from(cell.y) + away * size) + 0.5;
            let middle = middle.min(extent(marker.viewport.grid) - size / 2.0).max(Vec2::splat(size / 2.0));
            let symbol = if matches!(played, Move::Flag(_)) { Icon::Flag } else { Icon::Check };
            let bubble = block().fill(Ink::Accent).ink(Ink::OnAccent).rounded(100.0).centred();
            marker.mark_area(
                Rect::from_center_size(middle, Vec2::splat(size)),
                bubble.with_children([icon(symbol)]),
            );
        }
        _ => {}
    }
}
