//! Starting Bevy on a desktop, and saying plainly why when it cannot.

use bevy::app::{PluginGroupBuilder, TaskPoolPlugin};
use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::shader::Shader;

/// Bevy and winit panic when the machine lacks something. Each entry has words from such a panic, and what to
/// tell the player instead.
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
    (
        "RequestDeviceError",
        "the graphics driver would not start: update it, or set WGPU_BACKEND to vulkan or gl to try another",
    ),
    ("libxkbcommon", "the keyboard library libxkbcommon is missing: scripts/play installs it"),
];

/// Adds what a desktop with a window needs: logging, audio, and on Linux the choice of Vulkan or OpenGL.
pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder, headless: bool) -> PluginGroupBuilder {
    if headless {
        return plugins;
    }
    // If there is no display or graphics driver, Bevy panics. This turns that into a plain message.
    explain_missing_parts();
    // Reading the first shader compiles a dozen regular expressions. Another core does that while the display
    // and the graphics driver are being opened.
    std::thread::spawn(|| Shader::from_wgsl("", ""));
    // ALSA complains at length on standard error when there is no sound device, which is no fault.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
    #[cfg(target_os = "linux")]
    let plugins = {
        use bevy::render::RenderPlugin;
        plugins.add_before::<RenderPlugin>(super::graphics::GraphicsPlugin).disable::<RenderPlugin>()
    };
    // Log only rendering errors. Setting `RUST_LOG` overrides this filter.
    let log = LogPlugin { filter: "off,bevy_render::error_handler=error".into(), ..Default::default() };
    plugins.add_before::<TaskPoolPlugin>(log).add(AudioPlugin::default())
}

fn explanation(panic: &str) -> Option<&'static str> {
    MISSING.iter().find(|(sign, _)| panic.contains(sign)).map(|&(_, explanation)| explanation)
}

/// Sets a panic hook that gives a plain message when the machine lacks something that the game needs, such as
/// a display or a graphics driver. [`MISSING`] lists those panics. For one of them, the hook prints the
/// message and exits. Any other panic is reported as usual.
fn explain_missing_parts() {
    let report_as_usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.payload_as_str().and_then(explanation) {
        Some(explanation) => {
            super::log(explanation);
            #[cfg(windows)]
            crate::console::alert_if_unheard(explanation);
            std::process::exit(1);
        }
        None => report_as_usual(panic),
    }));
}

#[cfg(test)]
mod tests {
    use super::explanation;

    #[test]
    fn a_driver_that_refuses_a_device_is_explained_and_other_panics_are_not() {
        // As Bevy words it under Wine's Direct3D 12.
        let refusal =
            "called `Result::unwrap()` on an `Err` value: RequestDeviceError { inner: Core(Device(Lost)) }";
        assert!(explanation(refusal).unwrap().starts_with("the graphics driver would not start"));
        assert_eq!(explanation("called `Result::unwrap()` on an `Err` value: NotFound"), None);
    }
}
