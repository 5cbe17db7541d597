//! Vulkan where Linux has it, and otherwise OpenGL.
//!
//! Bevy would pick OpenGL by itself, but does not tell it of the display, so it could never show a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};

use crate::game::runtime::engine;

/// Stands in for Bevy's `RenderPlugin`, since the display is known only once winit has started.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    /// Adds Bevy's renderer, on Vulkan if the machine has an adapter for that, and otherwise on OpenGL if it
    /// can be set up.
    fn build(&self, app: &mut App) {
        // This instance is kept until Bevy has made its own, so that the drivers are loaded only once.
        let vulkan = Instance::new(descriptor(Backends::VULKAN));
        let has_vulkan = !block_on(vulkan.enumerate_adapters(Backends::VULKAN)).is_empty();
        let open_gl = if has_vulkan { None } else { open_gl(app.world().resource()) };
        let usual = engine::render_plugin(Some(Backends::VULKAN));
        app.add_plugins(match open_gl {
            Some(render_creation) => RenderPlugin { render_creation, ..usual },
            None => usual,
        });
    }
}

/// Describes an instance that uses `backend`, unless `WGPU_BACKEND` rules that out.
fn descriptor(backend: Backends) -> InstanceDescriptor {
    let usual = InstanceDescriptor::new_without_display_handle_from_env();
    InstanceDescriptor { backends: usual.backends & backend, ..usual }
}

/// Sets up OpenGL on `display` for Bevy to draw with, if the machine has it.
fn open_gl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let instance = Instance::new(descriptor(Backends::GL).with_display_handle(Box::new(display.0.clone())));
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    // The game runs within these limits in a browser, so it needs no more here.
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) =
        block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() })).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
