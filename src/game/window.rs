//! Bevy's own plugins, set up for a game that sleeps until something happens.

use std::time::Duration;

use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use super::board::{PlayTime, WallClock};
use super::mailbox::Mailbox;
use super::{Boot, Launch, platform};

/// Frames drawn unasked after loading, while shaders arrive and pipelines compile.
const WARM_UP_FRAMES: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    let headless = app.world().resource::<Launch>().headless;
    let mut gpu = WgpuSettings { power_preference: PowerPreference::LowPower, ..default() };
    gpu.backends = gpu.backends.filter(|_| !headless);
    let window = Window {
        title: "Minesweeper".into(),
        name: Some("minesweeper".into()),
        resolution: (560, 640).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page blocks only the keys and clicks that the game uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // A pipeline compiled in the background would be missing from the one frame that we draw.
        .set(RenderPlugin {
            render_creation: gpu.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        });
    let plugins = platform::adjust_plugins(plugins, headless);
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(if headless { plugins.disable::<WinitPlugin>() } else { plugins })
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Alarm>()
        .add_systems(Update, (stay_awake_to_start, tick_with_the_timer))
        .add_systems(Last, set_alarm);
}

/// The next time that a frame is needed, if no input comes first. Ask again on every frame.
#[derive(Resource, Default)]
pub(crate) struct Alarm(Option<Duration>);

impl Alarm {
    pub fn within(&mut self, delay: Duration) {
        self.0 = Some(self.0.map_or(delay, |earlier| earlier.min(delay)));
    }

    /// Asks for the next frame at once.
    pub fn now(&mut self) {
        self.within(Duration::ZERO);
    }
}

fn stay_awake_to_start(boot: Res<State<Boot>>, mut alarm: ResMut<Alarm>, mut frames: Local<u32>) {
    if *frames < WARM_UP_FRAMES {
        *frames += u32::from(*boot.get() != Boot::Loading);
        alarm.now();
    }
}

fn tick_with_the_timer(time: PlayTime, mut alarm: ResMut<Alarm>) {
    if time.is_running() {
        alarm.within(Duration::from_millis((1000 - time.ms() % 1000).into()));
    }
}

fn set_alarm(
    mut alarm: ResMut<Alarm>,
    clock: Res<WallClock>,
    mailbox: Res<Mailbox>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    match (alarm.0.take(), clock.epoch) {
        (Some(Duration::ZERO), _) => {
            redraw.write(RequestRedraw);
        }
        (Some(delay), Some(epoch)) => {
            platform::wake_after((clock.now + delay).saturating_sub(epoch.elapsed()), &mailbox)
        }
        _ => {}
    }
}
