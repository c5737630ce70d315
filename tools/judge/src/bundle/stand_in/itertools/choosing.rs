/// A choice of items by their indices. It takes an item from `unseen` only when it needs one.
#[when(Chooser)]
struct Chooser<I: Iterator> {
    unseen: std::iter::Fuse<I>,
    seen: Vec<I::Item>,
    indices: Vec<usize>,
    has_started: bool,
}

#[when(Chooser)]
impl<I: Iterator> Chooser<I>
where
    I::Item: Clone,
{
    fn new(items: I, size: usize) -> Self {
        let indices = (0..size).collect();
        Self { unseen: items.fuse(), seen: Vec::new(), indices, has_started: false }
    }

    fn chosen(&self) -> impl Iterator<Item = I::Item> + '_ {
        self.indices.iter().map(|&index| self.seen[index].clone())
    }

    fn has_items(&mut self, count: usize) -> bool {
        if self.seen.len() < count {
            self.seen.extend(self.unseen.by_ref().take(count - self.seen.len()));
        }
        self.seen.len() >= count
    }

    /// Raises the last index that can rise, and puts the later ones right after it.
    #[when(next_combination)]
    fn next_combination(&mut self) -> Option<()> {
        let size = self.indices.len();
        if !self.has_started {
            self.has_started = true;
            return self.has_items(size).then_some(());
        }
        let place = (0..size).rfind(|&at| self.has_items(self.indices[at] + size - at + 1))?;
        self.indices[place] += 1;
        for later in place + 1..size {
            self.indices[later] = self.indices[later - 1] + 1;
        }
        Some(())
    }

    /// Raises the last index that can rise, and gives the later ones the smallest free values.
    #[when(next_permutation)]
    fn next_permutation(&mut self) -> Option<()> {
        let size = self.indices.len();
        if !self.has_started {
            self.has_started = true;
            return self.has_items(size).then_some(());
        }
        for place in (0..size).rev() {
            let raised = self.first_free(self.indices[place] + 1, place);
            if self.has_items(raised + 1) {
                self.indices[place] = raised;
                for later in place + 1..size {
                    self.indices[later] = self.first_free(0, later);
                }
                return Some(());
            }
        }
        None
    }

    /// The first value from `start` on that is not among the indices before `place`.
    #[when(next_permutation)]
    fn first_free(&self, start: usize, place: usize) -> usize {
        (start..).find(|index| !self.indices[..place].contains(index)).unwrap()
    }
}
