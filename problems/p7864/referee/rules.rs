use std::iter::successors;

use referee::literal::rules::Game;

/// Remove any non-empty set of leaves. The root goes last, and whoever removes it wins.
pub struct PickingLeaves<'a> {
    /// The parents of the vertices from 2 on.
    pub parents: &'a [u64],
}

/// Bit v stands for vertex v.
type Vertices = u32;

impl PickingLeaves<'_> {
    pub fn whole_tree(&self) -> Vertices {
        (1 << (self.parents.len() + 2)) - 2
    }
}

impl Game for PickingLeaves<'_> {
    type Position = Vertices;
    type Move = Vertices;

    fn moves(&self, &left: &Vertices) -> impl Iterator<Item = Vertices> {
        let edges = self.parents.iter().zip(2..).filter(|(_, child)| left >> child & 1 == 1);
        let leaves = edges.fold(left, |leaves, (parent, _)| leaves & !(1 << parent));
        let subsets = successors(Some(leaves), move |subset| Some(subset.checked_sub(1)? & leaves));
        subsets.filter(|&subset| subset != 0)
    }

    fn after(&self, left: &Vertices, picked: &Vertices) -> Vertices {
        left & !picked
    }
}
