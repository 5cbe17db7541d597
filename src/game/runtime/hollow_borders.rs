//! Leaves out the middle of large borders, such as the frame around the board.
//!
//! Bevy draws a border as one rectangle, and runs its shader on every pixel inside, only to find most of them
//! clear. With no GPU, the board's frame then costs more than its tiles.

use bevy::prelude::*;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::ui_render::{ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType};

/// Skipping fewer pixels than this saves less than it costs to draw three more rectangles.
const SMALLEST_HOLLOW: f32 = 10_000.0;
/// How far smoothing spreads a border beyond its width, in pixels.
const SMOOTHING: f32 = 1.0;

/// Replaces each large border with four copies, each clipped to one side.
pub(super) fn split(mut extracted: ResMut<ExtractedUiNodes>, mut commands: Commands) {
    let mut copies = Vec::new();
    for node in &mut extracted.uinodes {
        let ExtractedUiItem::Node {
            color,
            rect,
            border,
            border_radius,
            node_type: node_type @ NodeType::Border(_),
            ..
        } = node.item
        else {
            continue;
        };
        if node.transform.matrix2 != Mat2::IDENTITY {
            continue;
        }
        let outside = Rect::from_center_size(node.transform.translation, rect.size());
        let Some(sides) = sides(outside, border, border_radius) else { continue };
        let [first, others @ ..] = sides.map(|side| node.clip.map_or(side, |clip| clip.intersect(side)));
        node.clip = Some(first);
        for side in others {
            copies.push(ExtractedUiNode {
                clip: Some(side),
                render_entity: commands.spawn(TemporaryRenderEntity).id(),
                item: ExtractedUiItem::Node {
                    color,
                    rect,
                    border,
                    border_radius,
                    node_type,
                    atlas_scaling: None,
                    flip_x: false,
                    flip_y: false,
                },
                ..*node
            });
        }
    }
    extracted.uinodes.extend(copies);
}

/// Four rectangles that hold every pixel of a border once, or `None` if they would leave out too few others.
/// The top and the bottom have the rounded corners.
fn sides(outside: Rect, widths: BorderRect, radii: ResolvedBorderRadius) -> Option<[Rect; 4]> {
    let top = widths.min_inset.y.max(radii.top_left).max(radii.top_right);
    let bottom = widths.max_inset.y.max(radii.bottom_left).max(radii.bottom_right);
    // The rectangles meet between pixels, so that none is drawn twice or left out.
    let hollow = Rect {
        min: (outside.min + Vec2::new(widths.min_inset.x, top) + SMOOTHING).ceil(),
        max: (outside.max - Vec2::new(widths.max_inset.x, bottom) - SMOOTHING).floor(),
    };
    if hollow.is_empty() || hollow.size().element_product() < SMALLEST_HOLLOW {
        return None;
    }
    Some([
        Rect::new(outside.min.x, outside.min.y, outside.max.x, hollow.min.y),
        Rect::new(outside.min.x, hollow.max.y, outside.max.x, outside.max.y),
        Rect::new(outside.min.x, hollow.min.y, hollow.min.x, hollow.max.y),
        Rect::new(hollow.max.x, hollow.min.y, outside.max.x, hollow.max.y),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROUND: ResolvedBorderRadius =
        ResolvedBorderRadius { top_left: 12.0, top_right: 0.0, bottom_right: 20.0, bottom_left: 12.0 };

    #[test]
    fn the_sides_hold_the_line_and_its_corners_once_and_leave_out_the_middle() {
        let outside = Rect::new(10.25, 20.0, 310.25, 220.0);
        let sides = sides(outside, BorderRect::all(3.0), ROUND).unwrap();
        let times_drawn = |pixel: Vec2| sides.iter().filter(|side| side.contains(pixel)).count();
        for y in 20..220 {
            for x in 10..310 {
                let pixel = IVec2::new(x, y).as_vec2() + 0.5;
                let is_on_the_line = !outside.inflate(-4.0).contains(pixel);
                let is_in_a_corner =
                    pixel.cmplt(outside.min + 12.0).all() || pixel.cmpgt(outside.max - 20.0).all();
                if is_on_the_line || is_in_a_corner {
                    assert_eq!(times_drawn(pixel), 1, "{pixel}");
                }
            }
        }
        assert_eq!(times_drawn(outside.center()), 0);
    }

    #[test]
    fn a_button_and_a_circle_stay_whole() {
        assert_eq!(sides(Rect::new(0.0, 0.0, 136.0, 44.0), BorderRect::all(1.0), ROUND), None);
        let circle = ResolvedBorderRadius { top_left: 200.0, bottom_left: 200.0, ..ROUND };
        assert_eq!(sides(Rect::new(0.0, 0.0, 400.0, 400.0), BorderRect::all(1.0), circle), None);
    }
}
