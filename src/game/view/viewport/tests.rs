use std::collections::HashMap;

use super::zoom::MINIMAP_CLEARANCE;
use super::*;
use crate::rules::{BoardKind, Tiling};

fn viewport(grid: Grid, scale: f32, is_turned: bool) -> Viewport {
    let mut viewport = Viewport::default();
    viewport.arrange(
        grid,
        Rect::new(0.0, 68.0 * scale, 1001.0 * scale, 640.0 * scale),
        scale,
        Sizing { smallest: 16.0, chosen: None, is_turned },
    );
    viewport
}

#[test]
fn every_pixel_picks_the_cell_drawn_there_at_any_scaling() {
    for (scale, is_turned) in
        [1.0, 1.25, 1.5, 3.0].into_iter().flat_map(|scale| [(scale, false), (scale, true)])
    {
        let viewport = viewport(Level::Expert.shape().0, scale, is_turned);
        assert_eq!(viewport.tile().fract(), 0.0);
        for cell in viewport.grid.cells() {
            let drawn = viewport.cell_rect(cell);
            assert_eq!(viewport.cell_at(drawn.min), Some(cell));
            assert_eq!(viewport.cell_at(drawn.max - 1.0), Some(cell));
        }
        assert_eq!(viewport.cell_at(viewport.origin() - 1.0), None);
        assert_eq!(viewport.cell_at(viewport.board_rect().max), None);
    }
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let mut viewport = viewport(Grid::new(500, 500).unwrap(), 1.0, false);
    let pointer = viewport.cell_rect(Cell::new(245, 247)).center();
    for factor in [1.2, 1.2, 0.5, 0.6] {
        viewport.zoom_by(factor, pointer);
        assert_eq!(viewport.cell_at(pointer), Some(Cell::new(245, 247)));
    }
    viewport.pan(Vec2::splat(1e6));
    assert_eq!(viewport.origin(), viewport.area.min + WindowLayout::MARGIN);
    viewport.pan(Vec2::splat(-1e6));
    assert!(
        viewport.board_rect().max.x <= viewport.area.max.x - MINIMAP_CLEARANCE,
        "the corner clears the minimap"
    );
    viewport.fit();
    assert!(viewport.is_overview() && !viewport.overflows().any());
}

/// A small board of every kind, upright and turned, at two scalings. Those that wrap also come rolled.
fn every_kind_of_view() -> Vec<Viewport> {
    let mut views = Vec::new();
    for kind in BoardKind::ALL {
        let grid = Grid::new(5, 4).unwrap().with_kind(kind).unwrap();
        for is_turned in [false, true] {
            for (scale, side) in [(1.0, 17.0), (1.25, 27.0)] {
                let mut view = viewport(grid, scale, is_turned);
                view.arrange(grid, view.area, scale, Sizing { chosen: Some(side), ..view.sizing });
                views.push(view);
                if kind.wrap {
                    view.roll(1, 1);
                    views.push(view);
                }
            }
        }
    }
    views
}

/// Every pixel of `rect`, or every column and row. `max` is left out.
fn each_in(rect: IRect) -> impl Iterator<Item = IVec2> {
    (rect.min.y..rect.max.y).flat_map(move |y| (rect.min.x..rect.max.x).map(move |x| IVec2::new(x, y)))
}

/// Whether the tiles at two places are drawn touching, along a side or at a corner.
fn are_drawn_touching(view: &Viewport, a: Place, b: Place) -> bool {
    let apart = view.place_rect(a).center().distance(view.place_rect(b).center());
    a != b && apart < 1.45 * view.tile()
}

#[test]
fn each_pixel_is_drawn_by_at_most_one_tile_and_picks_that_one() {
    for view in every_kind_of_view() {
        let shape = view.tile_shape();
        let mut drawn = HashMap::new();
        for place in each_in(view.visible_places()).map(Place::from) {
            let rect = view.place_rect(place);
            assert_eq!(rect, rect.as_irect().as_rect(), "a tile lies on whole pixels");
            assert_eq!(view.board_rect().union(rect), view.board_rect());
            for pixel in each_in(rect.as_irect()) {
                if shape.contains(pixel - rect.min.as_ivec2()) {
                    assert_eq!(drawn.insert(pixel, view.cell_in(place).unwrap()), None);
                }
            }
        }
        let area_of_tiles =
            view.visible_places().size().element_product() * shape.step().element_product() as i32;
        assert_eq!(drawn.len(), area_of_tiles as usize, "there are no gaps");
        for pixel in each_in(view.board_rect().as_irect().inflate(3)) {
            for within_pixel in [0.0, 0.98] {
                assert_eq!(view.cell_at(pixel.as_vec2() + within_pixel), drawn.get(&pixel).copied());
            }
        }
    }
}

#[test]
fn a_hexagon_of_any_size_covers_the_pixels_inside_its_corners() {
    for side in 8..=130 {
        let upright = TileShape::new(Tiling::Hex, side);
        for shape in [upright, upright.turned()] {
            let corners = shape.corners();
            for pixel in each_in(IRect::from_corners(IVec2::ZERO, shape.size().as_ivec2()).inflate(1)) {
                let centre = pixel.as_vec2() + 0.5;
                let inside_edge =
                    |i: usize| (corners[(i + 1) % 6] - corners[i]).normalize().perp_dot(centre - corners[i]);
                let depth = (0..6).map(inside_edge).fold(f32::MAX, f32::min);
                // A pixel whose centre is right on an edge may go to either tile.
                if depth.abs() > 1e-3 {
                    assert_eq!(shape.contains(pixel), depth > 0.0, "{pixel} of {shape:?}");
                }
            }
        }
    }
}

#[test]
fn tiles_and_copies_are_drawn_touching_exactly_their_neighbours() {
    for view in every_kind_of_view() {
        let places: Vec<_> = each_in(view.visible_places()).map(Place::from).collect();
        for cell in view.grid.cells() {
            let own = view.geometry().place_of(cell);
            let around = places.iter().filter(|&&place| are_drawn_touching(&view, own, place));
            let mut drawn: Vec<_> = around.map(|&place| view.cell_in(place).unwrap()).collect();
            let mut neighbours: Vec<_> = view.grid.neighbours(cell).collect();
            drawn.sort();
            neighbours.sort();
            assert_eq!(drawn, neighbours);

            let showing = places.iter().filter(|&&place| view.cell_in(place) == Some(cell));
            assert_eq!(view.places_of(cell).count(), showing.count());
            for place in view.places_of(cell) {
                assert_eq!(view.cell_in(place), Some(cell));
                assert_eq!(view.is_copy(place), place != own);
            }
        }
    }
}

#[test]
fn a_logged_point_is_drawn_where_the_pointer_was() {
    for view in every_kind_of_view() {
        for cell in view.grid.cells() {
            let pointer = view.cell_rect(cell).center() + Vec2::new(5.0, -3.0);
            assert!(view.pixel_of_point(view.point_at(pointer)).distance(pointer) < view.tile() / 8.0);
        }
    }
}

#[test]
fn any_tile_and_its_neighbours_are_gathered_into_one_piece_that_then_stays_put() {
    for start in every_kind_of_view() {
        for cell in start.grid.cells() {
            let mut view = start;
            let cells: Vec<_> = view.grid.with_neighbours(cell).collect();
            view.gather(&cells);
            let geometry = view.geometry();
            for near in view.grid.neighbours(cell) {
                assert!(are_drawn_touching(&view, geometry.place_of(cell), geometry.place_of(near)));
            }
            view.gather(&cells);
            assert_eq!(view.geometry(), geometry);
        }
    }
}

#[test]
fn a_dragged_tile_of_a_wrapping_board_stays_under_the_pointer() {
    for kind in BoardKind::ALL.into_iter().filter(|kind| kind.wrap) {
        for is_turned in [false, true] {
            for motion in [vec2(3.0, 0.0), vec2(0.0, -3.0), vec2(-2.0, 3.0), vec2(0.0, 50.0)] {
                let mut view = viewport(Grid::new(20, 20).unwrap().with_kind(kind).unwrap(), 1.0, is_turned);
                let cell = view.central_cell();
                let start = view.cell_rect(cell).center();
                let mut pointer = start;
                while pointer.distance(start) < 140.0 {
                    pointer += motion;
                    view.drag(motion);
                    assert!(view.cell_rect(cell).center().distance(pointer) < view.tile());
                }
            }
        }
    }
}

#[test]
fn a_fitted_board_of_any_kind_is_wholly_in_view() {
    for kind in BoardKind::ALL {
        for height in (4..200).step_by(2) {
            for is_turned in [false, true] {
                let mut view =
                    viewport(Grid::new(30, height).unwrap().with_kind(kind).unwrap(), 1.0, is_turned);
                view.fit();
                assert!(!view.overflows().any(), "{kind:?} with {height} rows");
                assert_eq!(view.visible_places(), view.geometry().places());
            }
        }
    }
}
