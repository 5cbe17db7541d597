//! Keeping Bevy's `InputFocus` on the right thing as controls come and go.
//!
//! The focus is on a control, or else rests on the open sheet, or else on the content.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::bookmark::Reopening;
use super::control::{Control, ControlKind, Effect};
use super::element::Landmark;
use super::pointer::bounds;
use super::scroll::Scroller;
use super::{Back, Screen, Show, WindowLayout};
use crate::game::assets::{Ink, Theme};

pub(super) fn plugin(app: &mut App) {
    let after_layout = FocusSettled.after(UiSystems::PostLayout).after(UiSystems::Stack);
    app.init_resource::<InputFocusVisible>()
        .init_resource::<FocusMemory>()
        .configure_sets(PostUpdate, after_layout.before(InputFocusSystems::FocusChangeEvents))
        .add_systems(PostUpdate, (settle, keep_in_sight, outline).chain().in_set(FocusSettled));
}

/// After this, the focus is final for the frame, and has been announced.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FocusSettled;

#[derive(Resource, Default)]
struct FocusMemory {
    /// What the focused control does, to find it again if it is rebuilt elsewhere.
    effect: Option<Effect>,
    /// Whether a digit has been typed since the field was entered. The first replaces its value.
    typing: bool,
}

#[derive(SystemParam)]
pub(super) struct Focus<'w, 's> {
    pub input: ResMut<'w, InputFocus>,
    /// The keyboard is in use, so the focus is shown, and a sheet gives it to its first control.
    pub visible: ResMut<'w, InputFocusVisible>,
    memory: ResMut<'w, FocusMemory>,
    controls: Query<'w, 's, &'static Control>,
    landmarks: Query<'w, 's, (Entity, &'static Landmark)>,
    children: Query<'w, 's, &'static Children>,
}

impl Focus<'_, '_> {
    fn landmark(&self, is_wanted: fn(&Landmark) -> bool) -> Option<Entity> {
        self.landmarks.iter().find(|(_, landmark)| is_wanted(landmark)).map(|(entity, _)| entity)
    }

    pub fn sheet(&self) -> Option<Entity> {
        self.landmark(|landmark| matches!(landmark, Landmark::Sheet(..)))
    }

    pub fn content(&self) -> Option<Entity> {
        self.landmark(|landmark| matches!(landmark, Landmark::Content(_)))
    }

    /// The controls that the keyboard can reach, in reading order. These are the controls of the open sheet
    /// (a dialog) or, if none is open, those of the whole window.
    pub fn reachable(&self) -> impl Iterator<Item = (Entity, &Control)> {
        let top = self.sheet().or(self.landmark(|landmark| *landmark == Landmark::Window));
        let entities = top.into_iter().flat_map(|top| self.children.iter_descendants_depth_first(top));
        entities.filter_map(|entity| Some((entity, self.controls.get(entity).ok()?)))
    }

    /// The control that has the focus.
    pub fn control(&self) -> Option<&Control> {
        self.controls.get(self.input.get()?).ok()
    }

    /// Moves the keyboard focus to `entity`, and remembers what that control does, so as to find it again if
    /// it is rebuilt. With `None`, the focus goes to the open sheet (a dialog) or else to the content (the
    /// board).
    pub fn move_to(&mut self, entity: Option<Entity>, cause: FocusCause) {
        let effect =
            entity.and_then(|entity| self.controls.get(entity).ok()).map(|control| control.effect.clone());
        *self.memory = FocusMemory { effect, typing: false };
        if let Some(entity) = entity.or(self.sheet()).or(self.content())
            && self.input.get() != Some(entity)
        {
            self.input.set(entity, cause);
        }
    }

    /// Moves the focus for a press of the pointer, after which the focus is not shown.
    pub fn point_at(&mut self, entity: Option<Entity>) {
        self.visible.0 = false;
        self.move_to(entity, FocusCause::Pressed);
    }

    /// Whether the last key that the focused field took was typing, and not an arrow.
    pub fn is_typing(&self) -> bool {
        self.memory.typing
    }

    pub fn set_typing(&mut self, typing: bool) {
        self.memory.typing = typing;
    }

    /// The first reachable control that Tab can stop on, and that `is_wanted`.
    fn find_stop(&self, stops: &TabStops, is_wanted: impl Fn(&Control) -> bool) -> Option<Entity> {
        let (entity, _) =
            self.reachable().find(|&(entity, control)| stops.contains(entity) && is_wanted(control))?;
        Some(entity)
    }

    /// Chooses the control to focus in a sheet (a dialog) that has just opened. `left` is the screen that the
    /// player came from.
    ///
    /// If a control here opens `left`, the player is coming back from there, so that control gets the focus
    /// again. Otherwise the first control does, skipping Back and Close. A control's `effect` is the event
    /// that it triggers.
    fn first_in_sheet(&self, stops: &TabStops, left: Screen) -> Option<Entity> {
        let ways_out = [Effect::of(Back), Effect::of(Show(Screen::MAIN))];
        let leads_to_left = Effect::of(Show(left));
        let is_inside = |control: &Control| !ways_out.contains(&control.effect);
        self.find_stop(stops, |control| is_inside(control) && control.effect == leads_to_left)
            .or_else(|| self.find_stop(stops, is_inside))
    }

    /// The control that had the focus, if it is still there. If it has been rebuilt as another entity, this
    /// finds the control that triggers the same event (its `effect`). Returns `None` if there is neither.
    fn find_again(&self, stops: &TabStops) -> Option<Entity> {
        let effect = self.memory.effect.as_ref()?;
        // If the focused control still exists, it keeps the focus. It does so even if it has been disabled,
        // so that Tab goes on from there.
        if self.reachable().any(|(entity, _)| Some(entity) == self.input.get()) {
            return self.input.get();
        }
        self.find_stop(stops, |control| control.effect == *effect)
    }
}

type TabStops<'w, 's> = Query<'w, 's, (), With<TabIndex>>;

/// Decides where the keyboard focus is, now that this frame's controls have been built.
///
/// If a sheet (a dialog) has just opened and the keyboard is in use, one of its controls gets the focus. If
/// the screen has not changed, the focused control keeps it. Failing those, it goes to the sheet itself or to
/// the board.
pub(super) fn settle(
    mut focus: Focus,
    stops: TabStops,
    screen: Res<State<Screen>>,
    reopening: Option<Res<Reopening>>,
    mut last_screen: Local<Option<Screen>>,
) {
    let screen_just_left = last_screen.filter(|last| last != screen.get());
    *last_screen = Some(*screen.get());
    let wanted = match screen_just_left {
        Some(left) if focus.sheet().is_some() && focus.visible.0 => match reopening {
            // To focus any other control would scroll the sheet away from its bookmark.
            Some(sheet) => {
                focus.find_stop(&stops, |control| Some(&control.effect) == sheet.0.focused.as_ref())
            }
            None => focus.first_in_sheet(&stops, left),
        },
        Some(_) => None,
        None => focus.find_again(&stops),
    };
    if wanted.is_none() || wanted != focus.input.get() {
        focus.move_to(wanted, FocusCause::Navigated);
    }
}

/// Scrolls the open dialog so that its focused control can be seen. This is done only while the keyboard is
/// in use (`visible`), and only when the focus has moved or the window's layout has changed.
fn keep_in_sight(
    focus: Res<InputFocus>,
    layout: Res<WindowLayout>,
    controls: Query<(&ComputedNode, &UiGlobalTransform), (With<Control>, With<CalculatedClip>)>,
    visible: Res<InputFocusVisible>,
    mut scroller: Scroller,
    mut last: Local<Option<Entity>>,
) {
    let has_moved = *last != focus.get();
    *last = focus.get();
    if visible.0
        && (has_moved || layout.is_changed())
        && let Some((node, place)) = focus.get().and_then(|control| controls.get(control).ok())
    {
        scroller.bring_into_view(bounds(node, place));
    }
}

/// Outlines the focused control while the keyboard is in use. A focused number field is always outlined.
fn outline(focus: Focus, theme: Res<Theme>, mut commands: Commands, mut outlined: Local<Option<Entity>>) {
    let is_shown = focus
        .control()
        .is_some_and(|control| focus.visible.0 || matches!(control.kind, ControlKind::NumberField(_)));
    let wanted = if is_shown { focus.input.get() } else { None };
    if *outlined == wanted && !theme.is_changed() {
        return;
    }
    if let Some(old) = *outlined {
        commands.entity(old).try_remove::<Outline>().try_insert(ZIndex(0));
    }
    if let Some(new) = wanted {
        let outline = Outline::new(px(2), px(1), theme.palette.get(Ink::Text));
        commands.entity(new).try_insert((outline, ZIndex(1)));
        commands.write_message(bevy::window::RequestRedraw);
    }
    *outlined = wanted;
}
