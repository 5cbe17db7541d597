//! Random boards of every kind.

use super::Soak;
use crate::game::runtime::Prefs;
use crate::rules::{BoardKind, BoardSpec, Cell, Game, Grid, Layout, Mode, Move, TileKind};
use crate::solver;

/// Where a game on [`Soak::starting_layout`] begins.
pub(super) const START: Cell = Cell::new(0, 0);

impl Soak {
    pub(super) fn random_spec(&mut self) -> BoardSpec {
        let size = Grid::new(5 + self.rng.below(8) as u64, 5 + self.rng.below(6) as u64).unwrap();
        let grid = size.grown_to_suit(self.pick(&BoardKind::ALL));
        BoardSpec::new(grid, 2 + self.rng.below(5) as u64, self.pick(Mode::ALL)).unwrap()
    }

    /// A small board of the kind that the settings have, and now and then with holes and silent tiles. Once
    /// [`START`] is open, the game goes on and some tile is provably safe. It comes with a mine to lose on.
    pub(super) fn starting_layout(&mut self) -> (Layout, Cell) {
        let kind = self.game.world().resource::<Prefs>().board.grid().kind();
        let grid = Grid::new(6, 6).unwrap().with_kind(kind).unwrap();
        let unusual = if self.one_in(3) { vec![TileKind::Hole, TileKind::Silent] } else { Vec::new() };
        let mut tile_kinds = vec![TileKind::Ordinary; 8];
        tile_kinds.extend(unusual);
        loop {
            let kinds: Vec<_> = grid.cells().map(|_| self.pick(&tile_kinds)).collect();
            let mines = Layout::from_fn(grid, |_| self.one_in(6));
            let layout = mines.with_tile_kinds(|cell| kinds[grid.index(cell)]);
            if let Some(mine) = mine_to_lose_on(&layout) {
                return (layout, mine);
            }
        }
    }
}

/// A mine that touches no number once [`START`] is open, so that no setting flags it. `None` if there is none,
/// or if the game then has no provably safe move.
fn mine_to_lose_on(layout: &Layout) -> Option<Cell> {
    let mut game = Game::new(layout);
    game.play(Move::Open(START), Default::default());
    let is_under_way = game.tile_counts().started() && game.outcome().is_none();
    let position = game.position();
    if !is_under_way || solver::odds(&position).unwrap().safe().is_empty() {
        return None;
    }
    let is_a_number = |cell| position.get(cell).number().is_some();
    layout.mines().find(|&mine| !layout.grid().neighbours(mine).any(is_a_number))
}
