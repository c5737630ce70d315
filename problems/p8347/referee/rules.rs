use referee::literal::rules::{Edge, Game};

/// Delete a vertex of a tree, and keep one of the components. Leaving a single vertex loses.
pub struct KeepAComponent {
    pub edges: Vec<Edge>,
}

/// Bit v stands for vertex v.
type Vertices = u32;

impl KeepAComponent {
    fn component(&self, start: usize, within: Vertices) -> Vertices {
        let (mut reached, mut before) = (1 << start, 0);
        while reached != before {
            before = reached;
            for (one, other) in &self.edges {
                let ends = 1 << one | 1 << other;
                if ends & reached != 0 {
                    reached |= ends & within;
                }
            }
        }
        reached
    }
}

impl Game for KeepAComponent {
    type Position = Vertices;
    /// The vertex to delete, and its neighbour in the component to keep.
    type Move = (usize, usize);

    // A single vertex has no edge and so no move, and the player who left it has lost.
    const MISERE: bool = true;

    fn moves(&self, &tree: &Vertices) -> impl Iterator<Item = (usize, usize)> {
        let edges =
            self.edges.iter().filter(move |(one, other)| tree >> one & tree >> other & 1 == 1);
        edges.flat_map(|&(one, other)| [(one, other), (other, one)])
    }

    fn after(&self, tree: &Vertices, &(deleted, kept): &(usize, usize)) -> Vertices {
        self.component(kept, tree & !(1 << deleted))
    }
}
