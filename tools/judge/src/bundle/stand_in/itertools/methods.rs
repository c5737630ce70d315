#[when(Itertools)]
impl<I: Iterator> Itertools for I {}

#[when(Itertools)]
pub trait Itertools: Iterator + Sized {
    #[when(collect_vec)]
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    #[when(join)]
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        use std::fmt::Write;
        let mut text = self.next().map_or(String::new(), |first| first.to_string());
        for item in self {
            text += separator;
            write!(text, "{item}").unwrap();
        }
        text
    }

    #[when(counts)]
    fn counts(self) -> std::collections::HashMap<Self::Item, usize>
    where
        Self::Item: Eq + std::hash::Hash,
    {
        let mut counts = std::collections::HashMap::new();
        for item in self {
            *counts.entry(item).or_default() += 1;
        }
        counts
    }

    #[when(sorted)]
    fn sorted(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort();
        items.into_iter()
    }

    #[when(sorted_by)]
    fn sorted_by(self, order: impl FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by(order);
        items.into_iter()
    }

    #[when(sorted_by_key)]
    fn sorted_by_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_key(key);
        items.into_iter()
    }

    #[when(sorted_unstable)]
    fn sorted_unstable(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable();
        items.into_iter()
    }

    #[when(sorted_unstable_by)]
    fn sorted_unstable_by(self, order: impl FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by(order);
        items.into_iter()
    }

    #[when(sorted_unstable_by_key)]
    fn sorted_unstable_by_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    #[when(sorted_by_cached_key)]
    fn sorted_by_cached_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_cached_key(key);
        items.into_iter()
    }

    #[when(dedup)]
    fn dedup(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: PartialEq,
    {
        let mut items = self.peekable();
        std::iter::from_fn(move || {
            let item = items.next()?;
            while items.next_if_eq(&item).is_some() {}
            Some(item)
        })
    }

    #[when(unique)]
    fn unique(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Clone + Eq + std::hash::Hash,
    {
        let mut seen = std::collections::HashSet::new();
        self.filter(move |item| seen.insert(item.clone()))
    }

    #[when(tuples)]
    fn tuples<Tuple: crate::TupleOf<Self::Item>>(mut self) -> impl Iterator<Item = Tuple> {
        std::iter::from_fn(move || Tuple::from_items(&mut self))
    }

    #[when(tuple_windows)]
    fn tuple_windows<Tuple: crate::TupleOf<Self::Item>>(self) -> impl Iterator<Item = Tuple>
    where
        Self::Item: Clone,
    {
        let mut window = std::collections::VecDeque::new();
        self.filter_map(move |item| {
            window.push_back(item);
            let tuple = Tuple::from_items(window.iter().cloned())?;
            window.pop_front();
            Some(tuple)
        })
    }

    #[when(tuple_combinations)]
    fn tuple_combinations<Tuple: crate::TupleOf<Self::Item>>(self) -> impl Iterator<Item = Tuple>
    where
        Self::Item: Clone,
    {
        let mut choice = Chooser::new(self, Tuple::TUPLE_SIZE);
        std::iter::from_fn(move || {
            choice.next_combination()?;
            Tuple::from_items(choice.chosen())
        })
    }

    #[when(combinations)]
    fn combinations(self, size: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let mut choice = Chooser::new(self, size);
        std::iter::from_fn(move || {
            choice.next_combination()?;
            Some(choice.chosen().collect())
        })
    }

    #[when(permutations)]
    fn permutations(self, size: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let mut choice = Chooser::new(self, size);
        std::iter::from_fn(move || {
            choice.next_permutation()?;
            Some(choice.chosen().collect())
        })
    }

    #[when(cartesian_product)]
    fn cartesian_product<Other>(self, other: Other) -> impl Iterator<Item = (Self::Item, Other::Item)>
    where
        Self::Item: Clone,
        Other: IntoIterator,
        Other::IntoIter: Clone,
    {
        let other = other.into_iter();
        self.flat_map(move |left| other.clone().map(move |right| (left.clone(), right)))
    }
}
