//! Fingers: tap, long press, drag and pinch. Two fingers are a pinch if they land together, or once either
//! moves. Otherwise each is a tap of its own.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::{DoubleClicks, Owner, Scene};
use super::{Player, WindowInput, physical};
use crate::game::assets::Ink;
use crate::game::board::Tiles;
use crate::game::runtime::{Alarm, InputKind, Phase, Prefs, WallClock, WentAway, platform};
use crate::game::ui::{Hover, Icon, UiPointer, WindowLayout, block, icon};
use crate::game::view::{Cursor, Marker, Viewport};
use crate::replay::Input;
use crate::rules::{Button, Cell, Cover, Move, PointerAction};

/// How far a finger may wander, in UI pixels, and still be tapping.
const SLOP: f32 = 10.0;
/// Fingers that land closer in time than this are a pinch. Two thumbs that take turns are slower.
const TOGETHER: Duration = Duration::from_millis(60);
/// How far apart the two taps of a double tap may land.
const DOUBLE_TAP_SLOP: f32 = 32.0;
/// A tap on tiles smaller than this many logical pixels zooms in.
const SMALLEST_AIMED_AT: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_observer(landed)
        .add_observer(slid)
        .add_observer(lifted)
        .add_observer(|_: On<WentAway>, mut fingers: ResMut<Fingers>| fingers.0.clear())
        .add_systems(Update, mark_touched_cells.in_set(Phase::Draw));
}

/// Oldest first.
#[derive(Resource, Default)]
pub(super) struct Fingers(Vec<Finger>);

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    since: Duration,
    from: Vec2,
    at: Vec2,
    /// How far the view or a control has followed it. That is `from` while it may still be a tap.
    followed_to: Vec2,
    /// It landed on the board's part of the window, or on a scroll bar or the minimap there.
    is_on_view: bool,
    intent: Intent,
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    /// It does nothing more.
    Spent,
    /// On a cell of the game with this id.
    Tap {
        cell: Cell,
        game: u64,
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
    /// It presses its control once the finger that holds another has lifted.
    AwaitUi,
    DragUi,
    ScrollUi,
    MoveView,
}

impl Intent {
    fn holds_ui(self) -> bool {
        matches!(self, Self::PressUi | Self::DragUi | Self::ScrollUi)
    }

    /// Whether it depends on the finger staying where it landed.
    fn is_press(self) -> bool {
        matches!(
            self,
            Self::Tap { .. } | Self::LongPress { .. } | Self::ZoomIn | Self::PressUi | Self::AwaitUi
        )
    }
}

impl Finger {
    /// Whether it makes a pinch with a finger that has just landed, before that one has moved.
    fn pinches_with(&self, new: &Self, ui: &UiPointer) -> bool {
        if new.since < self.since + TOGETHER {
            return true;
        }
        let is_busy = !self.intent.is_press() && self.intent != Intent::Spent;
        // Two fingers on tiles may yet be two taps. With one on a scroll bar, they can only be a pinch.
        let is_on_pad = ui.covers(self.from) || ui.covers(new.from);
        new.is_on_view && (is_busy || self.intent == Intent::ZoomIn || (self.is_on_view && is_on_pad))
    }
}

impl Fingers {
    fn find(&self, touch: &TouchInput) -> Option<usize> {
        self.0.iter().position(|finger| finger.id == touch.id)
    }

    /// The middle of the first two fingers that move the view, and how far apart they are.
    fn grasp(&self) -> (Vec2, Option<f32>) {
        let mut places =
            self.0.iter().filter(|finger| finger.intent == Intent::MoveView).map(|finger| finger.followed_to);
        match (places.next(), places.next()) {
            (Some(a), Some(b)) => (a.midpoint(b), Some(a.distance(b).max(1.0))),
            (only, _) => (only.unwrap_or_default(), None),
        }
    }

    fn any_is_on_view(&self) -> bool {
        self.0.iter().any(|finger| finger.is_on_view)
    }

    /// Whether a finger is more than `slop` nearer to another than when they landed, or further from it.
    fn has_spread(&self, finger: &Finger, slop: f32) -> bool {
        let change = |other: &Finger| finger.at.distance(other.at) - finger.from.distance(other.from);
        self.0.iter().any(|other| change(other).abs() > slop)
    }

    /// No finger that is down presses anything now. They move the view if any is on it, or else scroll a sheet.
    fn stop_pressing(&mut self, ui: &mut UiPointer) {
        ui.release(None);
        let moves_view = self.any_is_on_view();
        for (index, finger) in self.0.iter_mut().enumerate() {
            finger.intent = match index {
                _ if moves_view => Intent::MoveView,
                0 => Intent::ScrollUi,
                _ => Intent::Spent,
            };
        }
    }
}

fn touch_in(event: &WindowInput, phases: &[TouchPhase]) -> Option<TouchInput> {
    match event.0 {
        WindowEvent::TouchInput(touch) if phases.contains(&touch.phase) => Some(touch),
        _ => None,
    }
}

impl Player<'_, '_> {
    /// The first tap of a game opens, whatever the switch says.
    fn taps_flag(&self, prefs: &Prefs) -> bool {
        prefs.tap_flags
            && prefs.takes_flags(self.activity.is_own_game)
            && !self.hand.is_full()
            && self.session.has_started()
    }
}

fn landed(
    event: On<WindowInput>,
    window: Single<&Window>,
    clock: Res<WallClock>,
    viewport: Res<Viewport>,
    mut hover: ResMut<Hover>,
    mut cursor: ResMut<Cursor>,
    mut fingers: ResMut<Fingers>,
    mut double_clicks: DoubleClicks,
    mut ui: UiPointer,
    mut player: Player,
) {
    let Some(touch) = touch_in(&event, &[TouchPhase::Started]).filter(|touch| fingers.find(touch).is_none())
    else {
        return;
    };
    let (at, game) = (physical(touch.position, &window), player.session.id());
    player.uses(InputKind::Touch);
    (hover.0, cursor.0) = (None, None);

    let is_on_view = !ui.covers(at) || (ui.is_pad(at) && viewport.area.contains(at));
    let mut finger = Finger {
        id: touch.id,
        since: clock.now,
        from: at,
        at,
        followed_to: at,
        is_on_view,
        intent: Intent::Spent,
    };
    if fingers.0.iter().any(|other| other.pinches_with(&finger, &ui)) {
        fingers.0.push(finger);
        fingers.stop_pressing(&mut ui);
        return;
    }

    let is_too_small = viewport.logical_tile(&window) < SMALLEST_AIMED_AT;
    let scene = Scene { ui: ui.hit_map(), viewport: *viewport, is_too_small, game };
    let owner = scene.owner_at(at);
    let is_admitted = double_clicks.admit(scene, at, DOUBLE_TAP_SLOP);
    finger.intent = match owner {
        _ if !is_admitted => Intent::Spent,
        Owner::Ui(_) if fingers.0.iter().any(|other| other.intent.holds_ui()) => Intent::AwaitUi,
        Owner::Ui(_) => {
            ui.press(at);
            Intent::PressUi
        }
        Owner::Overview => Intent::ZoomIn,
        Owner::Board(Some(cell)) => Intent::Tap { cell, game },
        Owner::Board(None) => Intent::MoveView,
    };
    fingers.0.push(finger);
    if finger.intent == Intent::MoveView {
        fingers.stop_pressing(&mut ui);
    }
}

fn slid(
    event: On<WindowInput>,
    window: Single<&Window>,
    layout: Res<WindowLayout>,
    mut fingers: ResMut<Fingers>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiPointer,
    mut player: Player,
) {
    let Some((touch, index)) =
        touch_in(&event, &[TouchPhase::Moved]).and_then(|touch| Some((touch, fingers.find(&touch)?)))
    else {
        return;
    };
    let at = physical(touch.position, &window);
    fingers.0[index].at = at;
    let finger = fingers.0[index];
    let Finger { from, intent, .. } = finger;
    let slop = SLOP * layout.scale;
    let has_wandered = from.distance(at) > slop;
    let may_be_pinch = fingers.0.len() > 1 && fingers.any_is_on_view();
    // A board that fits has nowhere to pan to.
    let paints = player.hand.is_full() && !viewport.overflows().any();
    match intent {
        _ if may_be_pinch && (has_wandered || fingers.has_spread(&finger, slop)) => {
            fingers.stop_pressing(&mut ui)
        }
        _ if intent.is_press() && !has_wandered => return,
        Intent::Tap { .. } if paints => {
            fingers.0[index].intent = Intent::Paint;
            player.send(Input::Pointer(PointerAction::Press(Button::Left), viewport.point_at(from)));
        }
        Intent::Tap { .. } | Intent::LongPress { .. } | Intent::ZoomIn => fingers.stop_pressing(&mut ui),
        Intent::PressUi if ui.wants_drag(at - from) => {
            fingers.0[index].intent = Intent::DragUi;
            ui.drag(from);
        }
        Intent::PressUi => {
            fingers.0[index].intent = Intent::ScrollUi;
            ui.release(None);
        }
        Intent::AwaitUi => fingers.0[index].intent = Intent::Spent,
        _ => {}
    }

    let (old_middle, old_spread) = fingers.grasp();
    let before = std::mem::replace(&mut fingers.0[index].followed_to, at);
    let (middle, spread) = fingers.grasp();
    match fingers.0[index].intent {
        Intent::Paint => player.send(Input::Pointer(PointerAction::Motion, viewport.point_at(at))),
        Intent::DragUi => ui.drag(at),
        Intent::ScrollUi => ui.scroll((before.y - at.y) / layout.scale),
        Intent::MoveView => {
            viewport.pan(middle - old_middle);
            if let Some((old_spread, spread)) = old_spread.zip(spread) {
                viewport.zoom_by(spread / old_spread, middle);
            }
        }
        _ => {}
    }
}

fn lifted(
    event: On<WindowInput>,
    window: Single<&Window>,
    prefs: Res<Prefs>,
    tiles: Tiles,
    mut fingers: ResMut<Fingers>,
    mut viewport: ResMut<Viewport>,
    mut double_clicks: DoubleClicks,
    mut ui: UiPointer,
    mut player: Player,
) {
    let touch = touch_in(&event, &[TouchPhase::Ended, TouchPhase::Canceled]);
    let Some((touch, index)) = touch.and_then(|touch| Some((touch, fingers.find(&touch)?))) else { return };
    let was_pinch = fingers.grasp().1.is_some();
    let (intent, on_board) = (fingers.0.remove(index).intent, player.session.id());
    let at = (touch.phase == TouchPhase::Ended).then(|| physical(touch.position, &window));
    player.hand.let_go();
    match (intent, at) {
        (Intent::PressUi | Intent::DragUi, _) => ui.lift(at),
        (Intent::Tap { cell, game }, Some(_)) if game == on_board => {
            let flags = player.taps_flag(&prefs) && tiles.state(cell).cover != Cover::Open;
            if flags && player.can_press() {
                platform::vibrate();
            }
            player.send(Input::Move(if flags { Move::Flag(cell) } else { Move::OpenOrChord(cell) }));
        }
        (Intent::LongPress { played, game }, Some(_)) if game == on_board => player.send(Input::Move(played)),
        (Intent::ZoomIn, Some(at)) => viewport.zoom_in_on(at),
        (Intent::MoveView, _) if was_pinch && fingers.grasp().1.is_none() => viewport.end_pinch(),
        _ => {}
    }
    match intent {
        Intent::Spent => {}
        Intent::MoveView | Intent::ScrollUi | Intent::DragUi => double_clicks.forget(),
        _ => double_clicks.released(),
    }
    if intent.holds_ui()
        && let Some(next) = fingers.0.iter_mut().find(|finger| finger.intent == Intent::AwaitUi)
    {
        // A finger that rested through a drag was not pressing.
        if intent == Intent::PressUi {
            next.intent = Intent::PressUi;
            ui.press(next.from);
        } else {
            next.intent = Intent::Spent;
        }
    }
}

/// Runs after the frame's events, so that a slow frame cannot turn a tap into a long press.
pub(super) fn notice_long_press(
    clock: Res<WallClock>,
    prefs: Res<Prefs>,
    tiles: Tiles,
    player: Player,
    mut fingers: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
) {
    for finger in &mut fingers.0 {
        if let Intent::Tap { cell, game } = finger.intent
            && game == player.session.id()
            && player.can_press()
            && tiles.state(cell).cover != Cover::Open
            && alarm.has_passed(finger.since + Duration::from_millis(prefs.long_press_ms.into()), &clock)
        {
            let takes_flags = prefs.takes_flags(player.activity.is_own_game);
            let opens = (prefs.tap_flags || !takes_flags) && !player.hand.is_full();
            platform::vibrate();
            finger.intent =
                Intent::LongPress { played: if opens { Move::Open(cell) } else { Move::Flag(cell) }, game };
        }
    }
}

fn mark_touched_cells(fingers: Res<Fingers>, mut marker: Marker) {
    for finger in &fingers.0 {
        match finger.intent {
            Intent::Tap { cell, .. } => marker.mark(cell, marker.ring(Ink::Accent)),
            Intent::LongPress { played, .. } => mark_long_press(played, &mut marker),
            _ => {}
        }
    }
}

/// The finger hides the tile, so what lifting it will do is shown beside it.
fn mark_long_press(played: Move, marker: &mut Marker) {
    marker.mark(played.cell(), marker.cursor());
    let geometry = marker.viewport.geometry();
    let size = (44.0 / marker.side()).max(1.0);
    let tile = geometry.outline(played.cell());
    let has_room_above = tile.min.y >= marker.viewport.visible_screen_tiles().min.y + 1.5 * size;
    let away = if has_room_above { -1.2 } else { 1.2 };
    let beside = tile.center() + Vec2::Y * away * size;
    let middle = beside.min(geometry.span() - size / 2.0).max(Vec2::splat(size / 2.0));
    let symbol = if matches!(played, Move::Flag(_)) { Icon::Flag } else { Icon::Check };
    let bubble = block().fill(Ink::Accent).ink(Ink::OnAccent).rounded(100.0).centred();
    marker.mark_screen_tiles(
        Rect::from_center_size(middle, Vec2::splat(size)),
        bubble.with_children([icon(symbol)]),
    );
}
