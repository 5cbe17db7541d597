//! Drawing in 2D only, straight into the window.
//!
//! Bevy's `CorePipelinePlugin` also sets up 3D, and draws each frame into a texture that it then copies to the
//! window. With no GPU, that copy costs nearly as much as the board. So this puts Bevy's 2D parts together,
//! and has a system of its own that draws them.

use bevy::camera::{CameraMainTextureUsages, NormalizedRenderTarget};
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::core_2d::{Core2dPlugin, Opaque2d, Transparent2d};
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::render_phase::{TrackedRenderPass, ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp};
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::slab_allocator::SlabAllocatorSettings;
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTargetAttachments};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};

use super::hollow_borders;

/// In bytes. The game's meshes are a few rectangles, and Bevy would clear a megabyte for each kind.
const SMALLEST_MESH_BUFFER: u64 = 16 << 10;

pub(super) struct FlatPipelinePlugin;

impl Plugin for FlatPipelinePlugin {
    fn build(&self, app: &mut App) {
        // Sprites need the tonemapping plugin's shaders and tables, although they keep their own colours.
        app.add_plugins((Core2dPlugin, TonemappingPlugin));
        let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
        let slab_allocator_settings =
            SlabAllocatorSettings { min_slab_size: SMALLEST_MESH_BUFFER, ..default() };
        renderer
            .insert_resource(MeshAllocatorSettings { slab_allocator_settings, ..default() })
            // The tonemapping plugin asks for this. Its shader is never used, and is not there to be loaded.
            .init_resource::<FullscreenShader>()
            .add_systems(
                Render,
                (use_format_of_window, hollow_borders::split)
                    .after(RenderSystems::ExtractCommands)
                    .before(RenderSystems::PrepareAssets),
            )
            .add_systems(RenderGraph, (draw, present).chain().in_set(RenderGraphSystems::Render));
        app.add_observer(do_without_main_textures);
    }
}

/// Stops Bevy from making the textures that a camera usually draws into, and the pipelines that use them.
fn do_without_main_textures(added: On<Add, Camera>, mut commands: Commands) {
    commands.entity(added.entity).remove::<CameraMainTextureUsages>();
}

/// Has every pipeline write pixels in the window's own order of channels. Bevy would choose RGBA, and leave
/// the reordering to its copy.
fn use_format_of_window(windows: Res<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        for mut view in &mut views {
            view.target_format = format;
        }
    }
}

/// The lists of things to draw that Bevy has made for each view.
#[derive(SystemParam)]
struct Phases<'w> {
    opaque: Res<'w, ViewBinnedRenderPhases<Opaque2d>>,
    transparent: Res<'w, ViewSortedRenderPhases<Transparent2d>>,
    ui: Res<'w, ViewSortedRenderPhases<TransparentUi>>,
}

/// Clears the camera's target, which is the window or a test's picture, and draws the board and then the UI.
fn draw(
    world: &World,
    camera: Single<(Entity, &ExtractedCamera, &ExtractedView, &ViewDepthTexture, &UiCameraView)>,
    views: Query<&ExtractedView>,
    targets: Res<ViewTargetAttachments>,
    phases: Phases,
    background: Res<ClearColor>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (view_entity, camera, view, depth, &UiCameraView(ui_entity)) = *camera;
    let Some(target) = camera.target.as_ref().and_then(|target| targets.get(target)) else { return };
    let Ok(ui_view) = views.get(ui_entity) else { return };
    let mut encoder = device.create_command_encoder(&default());
    let cleared = [Some(target.get_attachment(Some(background.0.into())))];

    // The window's format is not known until its first frame has begun, and the camera can learn of a new size
    // a frame late. Drawing would then be an error, so such a frame is only cleared.
    if view.target_format != target.view_format || depth.texture.size() != target.view.texture().size() {
        encoder.begin_render_pass(&RenderPassDescriptor { color_attachments: &cleared, ..default() });
        queue.submit([encoder.finish()]);
        return;
    }

    // A phase fails only if something in it is not ready, which is then drawn in a later frame.
    let board = RenderPassDescriptor {
        color_attachments: &cleared,
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    };
    let mut pass = TrackedRenderPass::new(&device, encoder.begin_render_pass(&board));
    if let Some(phase) = phases.opaque.get(&view.retained_view_entity) {
        _ = phase.render(&mut pass, world, view_entity);
    }
    if let Some(phase) = phases.transparent.get(&view.retained_view_entity) {
        _ = phase.render(&mut pass, world, view_entity);
    }
    drop(pass);

    // The UI's pipelines have no depth buffer, so it needs a pass of its own.
    let ui = RenderPassDescriptor { color_attachments: &[Some(target.get_attachment(None))], ..default() };
    let mut pass = TrackedRenderPass::new(&device, encoder.begin_render_pass(&ui));
    if let Some(phase) = phases.ui.get(&ui_view.retained_view_entity) {
        _ = phase.render(&mut pass, world, ui_entity);
    }
    drop(pass);
    queue.submit([encoder.finish()]);
}

/// Shows what was drawn. Bevy does this only for a camera that has its main textures.
fn present(camera: Single<&ExtractedCamera>, mut windows: ResMut<ExtractedWindows>) {
    if let Some(NormalizedRenderTarget::Window(target)) = &camera.target
        && let Some(window) = windows.get_mut(&target.entity())
    {
        window.present();
    }
}
