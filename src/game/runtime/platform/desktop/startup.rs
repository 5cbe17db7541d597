//! Starting Bevy on a desktop, and saying plainly why when it cannot.

use bevy::app::PluginGroupBuilder;
use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

/// Bevy and winit panic when the machine lacks something. These are the words that give each away.
const MISSING: &[(&str, &str)] = &[
    (
        "Failed to build event loop",
        "cannot open a window: no X11 or Wayland display is available, or its libraries are missing",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found: install a graphics driver (on Linux, Mesa's Vulkan and OpenGL work without a GPU)",
    ),
    (
        "Failed to create wgpu surface",
        "no graphics adapter can draw to this display: install a graphics driver (on Linux, Mesa's Vulkan and OpenGL work without a GPU)",
    ),
    ("libxkbcommon", "the keyboard library libxkbcommon is missing: scripts/play installs it"),
];

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder, headless: bool) -> PluginGroupBuilder {
    // Rendering a frame behind would show every click a frame late.
    let plugins = plugins.disable::<PipelinedRenderingPlugin>();
    if headless {
        return plugins.disable::<LogPlugin>().disable::<AudioPlugin>();
    }
    explain_missing_parts();
    // ALSA complains at length on standard error when there is no sound device, which is no fault.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
    #[cfg(target_os = "linux")]
    let plugins = {
        use bevy::render::RenderPlugin;
        plugins.add_before::<RenderPlugin>(super::graphics::GraphicsPlugin).disable::<RenderPlugin>()
    };
    // `RUST_LOG` brings the engine's own messages back.
    plugins.set(LogPlugin { filter: "off,bevy_render::error_handler=error".into(), ..Default::default() })
}

fn explain_missing_parts() {
    let report_as_usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match MISSING.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, explanation)) => {
                super::log(explanation);
                #[cfg(windows)]
                crate::console::alert_if_unheard(explanation);
                std::process::exit(1);
            }
            None => report_as_usual(panic),
        }
    }));
}
