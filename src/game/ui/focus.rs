//! Keeping Bevy's `InputFocus` on the right thing as controls come and go.
//!
//! The focus is on a control, or else rests on the open sheet, or else on the content.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::UiSystems;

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

    /// The controls that keys can reach, in reading order: the sheet's, or with none the window's.
    pub fn reachable(&self) -> impl Iterator<Item = (Entity, &Control)> {
        let top = self.sheet().or(self.landmark(|landmark| *landmark == Landmark::Window));
        let entities = top.into_iter().flat_map(|top| self.children.iter_descendants_depth_first(top));
        entities.filter_map(|entity| Some((entity, self.controls.get(entity).ok()?)))
    }

    pub fn control(&self) -> Option<&Control> {
        self.controls.get(self.input.get()?).ok()
    }

    /// Moves the focus to `entity`, or with `None` to where it rests.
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

    pub fn point_at(&mut self, entity: Option<Entity>) {
        self.visible.0 = false;
        self.move_to(entity, FocusCause::Pressed);
    }

    /// Notes a key typed into the focused field, and says whether it follows another.
    pub fn keep_typing(&mut self, typing: bool) -> bool {
        std::mem::replace(&mut self.memory.typing, typing)
    }
}

pub(super) fn settle(
    mut focus: Focus,
    stops: Query<(), With<TabIndex>>,
    screen: Res<State<Screen>>,
    mut last: Local<Option<Screen>>,
) {
    let left = last.replace(*screen.get()).filter(|left| left != screen.get());
    let find = |is_wanted: &dyn Fn(&Control) -> bool| {
        focus
            .reachable()
            .find(|&(entity, control)| stops.contains(entity) && is_wanted(control))
            .map(|(entity, _)| entity)
    };
    let wanted = match (left, &focus.memory.effect) {
        (Some(left), _) if focus.sheet().is_some() && focus.visible.0 => {
            // Coming back to a sheet, the focus is on the row that led away from it.
            let leaving = [Effect::of(Back), Effect::of(Show(Screen::MAIN))];
            let way_here = Effect::of(Show(left));
            let is_inside = |control: &Control| !leaving.contains(&control.effect);
            find(&|control| is_inside(control) && control.effect == way_here).or(find(&is_inside))
        }
        (Some(_), _) | (None, None) => None,
        (None, Some(effect)) => {
            // A control that is disabled under the focus keeps it, so that Tab goes on from there.
            let is_focused = |&(entity, _): &(Entity, &Control)| Some(entity) == focus.input.get();
            let same = focus.reachable().find(is_focused).map(|(entity, _)| entity);
            same.or(find(&|control| control.effect == *effect))
        }
    };
    if wanted.is_none() || wanted != focus.input.get() {
        focus.move_to(wanted, FocusCause::Navigated);
    }
}

fn keep_in_sight(
    focus: Res<InputFocus>,
    layout: Res<WindowLayout>,
    controls: Query<(&ComputedNode, &UiGlobalTransform), (With<Control>, With<CalculatedClip>)>,
    visible: Res<InputFocusVisible>,
    mut scroller: Scroller,
    mut last: Local<Option<Entity>>,
) {
    let moved = std::mem::replace(&mut *last, focus.get()) != focus.get();
    if visible.0
        && (moved || layout.is_changed())
        && let Some((node, place)) = focus.get().and_then(|control| controls.get(control).ok())
    {
        scroller.bring_into_view(bounds(node, place));
    }
}

fn outline(focus: Focus, theme: Res<Theme>, mut commands: Commands, mut outlined: Local<Option<Entity>>) {
    let is_shown = focus
        .control()
        .is_some_and(|control| focus.visible.0 || matches!(control.kind, ControlKind::NumberField(_)));
    let wanted = focus.input.get().filter(|_| is_shown);
    if *outlined != wanted || theme.is_changed() {
        if let Some(old) = std::mem::replace(&mut *outlined, wanted) {
            commands.entity(old).try_remove::<Outline>().try_insert(ZIndex(0));
        }
        if let Some(new) = wanted {
            commands
                .entity(new)
                .try_insert((Outline::new(px(2), px(1), theme.palette.get(Ink::Text)), ZIndex(1)));
            commands.write_message(bevy::window::RequestRedraw);
        }
    }
}
