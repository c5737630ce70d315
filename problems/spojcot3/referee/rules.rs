use std::iter::successors;

use referee::literal::rules::Game;

/// Choose a white vertex, and make its path to the root black.
pub struct Blackening;

/// Both lists are indexed by vertex. The root's parent is 0, which is no vertex and never white.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Tree {
    pub parent: Vec<usize>,
    pub white: Vec<bool>,
}

impl Game for Blackening {
    type Position = Tree;
    type Move = usize;

    fn moves(&self, tree: &Tree) -> impl Iterator<Item = usize> {
        (1..tree.white.len()).filter(|&vertex| tree.white[vertex])
    }

    fn after(&self, tree: &Tree, &chosen: &usize) -> Tree {
        let mut after = tree.clone();
        let path = successors(Some(chosen), |&vertex| (vertex > 1).then(|| tree.parent[vertex]));
        path.for_each(|vertex| after.white[vertex] = false);
        after
    }
}
