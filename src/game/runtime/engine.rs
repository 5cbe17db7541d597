//! Bevy's own plugins, set up for a game that sleeps until something happens.

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{Backends, InstanceFlags, MemoryHints, PowerPreference, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};

use super::flat_pipeline::FlatPipelinePlugin;
use super::{Launch, platform};

/// One thread each for a hint, the odds, a review and a deal, so that a first click never waits behind the
/// other three, even on two cores.
const JOB_THREADS: usize = 4;
/// The least width and height of a desktop window, in logical pixels: a little less than a small phone's width.
const SMALLEST_WINDOW: f32 = 340.0;
/// How long the game sleeps if nothing wakes it. Bevy needs a limit, and any long one would do.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

/// The part of `DefaultPlugins` that the game uses. A plugin that is only disabled is still in the binary.
struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    /// Lists the Bevy plugins that the game needs, in the order in which they are added.
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            // No `InputDispatchPlugin`: it sends a frame's keys all at once, out of order with the clicks.
            .add(bevy::input_focus::InputFocusPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(WinitPlugin::default())
            // No `PipelinedRenderingPlugin`: it would show every click a frame late.
            .add(RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(FlatPipelinePlugin)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::state::app::StatesPlugin)
    }
}

/// Adds Bevy's own plugins, set up so that the game sleeps until something happens. A headless run gets no
/// native window, and no renderer unless it draws off screen.
pub(super) fn plugin(app: &mut App) {
    let &Launch { headless, draws_off_screen, .. } = app.world().resource();
    let backends = if headless && !draws_off_screen { None } else { WgpuSettings::default().backends };
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = JOB_THREADS;
    let plugins = EnginePlugins
        .set(TaskPoolPlugin { task_pool_options })
        // The game closes the window itself, once everything is saved.
        .set(WindowPlugin { primary_window: Some(window()), close_when_requested: false, ..default() })
        .set(render_plugin(backends));
    let mut plugins = platform::adjust_plugins(plugins, headless);
    if headless {
        plugins = plugins.disable::<WinitPlugin>();
    }
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.add_plugins(plugins).insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
}

/// The game's window, or on the web its canvas.
fn window() -> Window {
    let mut window = Window {
        title: "Minesweeper".into(),
        name: Some("minesweeper".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Let the browser handle input as usual. The page's own script blocks what the game uses.
        prevent_default_event_handling: false,
        // During an animation, a longer queue would show each click a frame later.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    if platform::HAS_OWN_WINDOW {
        window.resize_constraints =
            WindowResizeConstraints { min_width: SMALLEST_WINDOW, min_height: SMALLEST_WINDOW, ..default() };
    }
    window
}

/// Returns Bevy's render plugin, set up for a game that draws one frame and then sleeps. `backends` are the
/// graphics APIs to try. With `None`, nothing is drawn.
pub(super) fn render_plugin(backends: Option<Backends>) -> RenderPlugin {
    let mut settings = WgpuSettings {
        backends,
        power_preference: PowerPreference::LowPower,
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    // Only DirectX needs this check, and it has shaders of its own to compile at every launch.
    if !cfg!(windows) {
        settings.instance_flags.remove(InstanceFlags::VALIDATION_INDIRECT_CALL);
    }
    RenderPlugin {
        render_creation: settings.into(),
        // Compile shaders before drawing. If that were done in the background, the frame would lack whatever
        // needs them, and no later frame might come to correct it.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}
