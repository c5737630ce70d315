//! The game as the statement gives it.

use referee::literal::rules::Game;

pub const WHITE: u64 = 0;
pub const BLACK: u64 = 1;

/// The colours of the cubes, from the bottom up.
pub type Tower = Vec<u64>;

pub struct Towers;

impl Game for Towers {
    /// The towers, and the colour of the player to move.
    type Position = (Vec<Tower>, u64);
    /// A tower, and the level of the cube that is removed.
    type Move = (usize, usize);

    fn moves(&self, (towers, mover): &Self::Position) -> impl Iterator<Item = Self::Move> {
        let cubes = (0..towers.len()).flat_map(|at| (0..towers[at].len()).map(move |up| (at, up)));
        cubes.filter(move |&(at, level)| towers[at][level] == *mover)
    }

    fn after(&self, (towers, mover): &Self::Position, &(at, level): &Self::Move) -> Self::Position {
        let mut towers = towers.clone();
        towers[at].truncate(level);
        (towers, WHITE + BLACK - mover)
    }

    fn canonical(&self, (mut towers, mover): Self::Position) -> Self::Position {
        towers.retain(|tower| !tower.is_empty());
        towers.sort();
        (towers, mover)
    }
}
