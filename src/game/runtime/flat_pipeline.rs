//! Drawing with a 2D camera only.
//!
//! Bevy's `CorePipelinePlugin` also sets up 3D, which adds 0.07 MB to the web download and 0.26 s to the
//! first visit. It has no switch for that, so this puts its 2D parts together.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where `FullscreenShader` looks. Bevy keeps the path private, and draws nothing without it, so a test checks it.
const WHOLE_SCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) struct FlatPipelinePlugin;

impl Plugin for FlatPipelinePlugin {
    /// Adds only the 2D parts of Bevy's core pipeline. It also supplies what they need from the rest: the
    /// full-screen vertex shader, and the systems that run the cameras and submit their work to the GPU.
    fn build(&self, app: &mut App) {
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
            PathBuf::new(),
            Path::new(WHOLE_SCREEN_SHADER),
            include_bytes!("whole_screen.wgsl"),
        );
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            renderer.init_resource::<FullscreenShader>().add_systems(
                RenderGraph,
                (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
            );
        }
    }
}

/// Sends the frame's recorded drawing commands to the GPU.
fn submit(mut recorded: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(recorded.take());
}

#[test]
fn bevy_finds_our_shader_and_its_entry_point() {
    let mut app = crate::game::app(super::Launch { headless: true, ..default() }, default());
    let wanted = FullscreenShader::from_world(app.world_mut()).to_vertex_state();
    assert_eq!(wanted.shader.path().unwrap().to_string(), format!("embedded://{WHOLE_SCREEN_SHADER}"));
    assert!(include_str!("whole_screen.wgsl").contains(&format!("fn {}(", wanted.entry_point.unwrap())));
}
