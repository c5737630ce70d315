//! Kuhn's depth-first matching, for the referees of the matching games.

pub struct Kuhn<'a> {
    pub neighbours: &'a [Vec<usize>],
    pub partner: Vec<Option<usize>>,
    /// The vertices that searches have entered, or must not enter.
    pub seen: Vec<bool>,
}

impl<'a> Kuhn<'a> {
    /// A maximum matching, grown from one `side`. The vertices of that side which end up `seen`
    /// are those that some maximum matching leaves uncovered.
    pub fn maximum(neighbours: &'a [Vec<usize>], side: &[usize]) -> Self {
        let vertices = neighbours.len();
        let mut kuhn = Self { neighbours, partner: vec![None; vertices], seen: Vec::new() };
        loop {
            kuhn.seen = vec![false; vertices];
            let grows = |&&start: &&usize| kuhn.partner[start].is_none() && kuhn.augment(start);
            if side.iter().filter(grows).count() == 0 {
                return kuhn;
            }
        }
    }

    pub fn augment(&mut self, vertex: usize) -> bool {
        if std::mem::replace(&mut self.seen[vertex], true) {
            return false;
        }
        let around = &self.neighbours[vertex];
        let free = around.iter().find(|&&next| !self.seen[next] && self.partner[next].is_none());
        let can_be_freed =
            |&&next: &&usize| self.partner[next].is_some_and(|own| self.augment(own));
        let Some(&next) = free.or_else(|| around.iter().find(can_be_freed)) else { return false };
        (self.partner[vertex], self.partner[next]) = (Some(next), Some(vertex));
        true
    }
}
