use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::{fmt::Display, hash::Hash, iter::from_fn, vec::IntoIter};

impl<T, I: Iterator<Item = T>> Itertools<T> for I {}

pub trait Itertools<T>: Iterator<Item = T> + Sized {
    fn collect_vec(self) -> Vec<T> { self.collect() }

    fn join(&mut self, separator: &str) -> String where T: Display {
        self.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
    }

    fn sorted(self) -> IntoIter<T> where T: Ord { sort(self, <[T]>::sort) }
    fn sorted_unstable(self) -> IntoIter<T> where T: Ord { sort(self, <[T]>::sort_unstable) }
    fn sorted_by(self, order: impl FnMut(&T, &T) -> Ordering) -> IntoIter<T> {
        sort(self, |items| items.sort_by(order))
    }
    fn sorted_unstable_by(self, order: impl FnMut(&T, &T) -> Ordering) -> IntoIter<T> {
        sort(self, |items| items.sort_unstable_by(order))
    }
    fn sorted_by_key<K: Ord>(self, key: impl FnMut(&T) -> K) -> IntoIter<T> {
        sort(self, |items| items.sort_by_key(key))
    }
    fn sorted_unstable_by_key<K: Ord>(self, key: impl FnMut(&T) -> K) -> IntoIter<T> {
        sort(self, |items| items.sort_unstable_by_key(key))
    }
    fn sorted_by_cached_key<K: Ord>(self, key: impl FnMut(&T) -> K) -> IntoIter<T> {
        sort(self, |items| items.sort_by_cached_key(key))
    }

    fn dedup(self) -> impl Iterator<Item = T> where T: PartialEq {
        let mut items = self.peekable();
        from_fn(move || {
            let item = items.next()?;
            while items.next_if_eq(&item).is_some() {}
            Some(item)
        })
    }

    fn unique(self) -> impl Iterator<Item = T> where T: Clone + Eq + Hash {
        let mut seen = HashSet::new();
        self.filter(move |item| seen.insert(item.clone()))
    }

    fn counts(self) -> HashMap<T, usize> where T: Eq + Hash {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_default() += 1);
        counts
    }

    fn tuples<U: tuples::Tuple<T>>(mut self) -> impl Iterator<Item = U> {
        from_fn(move || U::take(&mut self))
    }

    fn tuple_windows<U: tuples::Tuple<T>>(self) -> impl Iterator<Item = U> where T: Clone {
        let mut window = VecDeque::new();
        self.filter_map(move |item| {
            window.push_back(item);
            U::take(window.iter().cloned()).map(|tuple| (tuple, window.pop_front()).0)
        })
    }

    fn tuple_combinations<U: tuples::Tuple<T>>(self) -> impl Iterator<Item = U> where T: Clone {
        choose(self.collect(), U::SIZE, next_combination, |chosen| U::take(chosen).unwrap())
    }

    fn combinations(self, size: usize) -> impl Iterator<Item = Vec<T>> where T: Clone {
        choose(self.collect(), size, next_combination, |chosen| chosen.collect())
    }

    fn permutations(self, size: usize) -> impl Iterator<Item = Vec<T>> where T: Clone {
        choose(self.collect(), size, next_permutation, |chosen| chosen.collect())
    }

    fn cartesian_product<J>(self, other: J) -> impl Iterator<Item = (T, J::Item)>
    where T: Clone, J: IntoIterator, J::IntoIter: Clone {
        let other = other.into_iter();
        self.flat_map(move |left| other.clone().map(move |right| (left.clone(), right)))
    }
}

fn sort<T>(items: impl Iterator<Item = T>, arrange: impl FnOnce(&mut [T])) -> IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    arrange(&mut items);
    items.into_iter()
}

/// Picks the items at the first `size` indices, for as long as `advance` finds new indices.
fn choose<T: Clone, U>(
    items: Vec<T>,
    size: usize,
    advance: fn(&mut [usize], usize) -> Option<()>,
    gather: fn(&mut dyn Iterator<Item = T>) -> U,
) -> impl Iterator<Item = U> {
    let (mut indices, mut more) = (Vec::from_iter(0..items.len()), size <= items.len());
    from_fn(move || {
        let chosen = more.then(|| gather(&mut indices[..size].iter().map(|&i| items[i].clone())))?;
        more = advance(&mut indices, size).is_some();
        Some(chosen)
    })
}

fn next_combination(indices: &mut [usize], size: usize) -> Option<()> {
    let place = (0..size).rfind(|&place| indices[place] + size - place < indices.len())?;
    (indices[place] + 1..).zip(place..size).for_each(|(index, place)| indices[place] = index);
    Some(())
}

fn next_permutation(indices: &mut [usize], size: usize) -> Option<()> {
    indices[size..].reverse();
    let place = indices.windows(2).rposition(|pair| pair[0] < pair[1])?;
    indices.swap(place, indices.iter().rposition(|&index| index > indices[place])?);
    indices[place + 1..].reverse();
    Some(())
}

pub mod tuples {
    pub trait Tuple<T>: Sized {
        const SIZE: usize;
        fn take(items: impl Iterator<Item = T>) -> Option<Self>;
    }

    macro_rules! implement {
        ($($size:literal: ($($item:ty),*)),*) => {$(
            impl<T> Tuple<T> for ($($item,)*) {
                const SIZE: usize = $size;
                fn take(mut items: impl Iterator<Item = T>) -> Option<Self> {
                    Some(($(items.next()? as $item,)*))
                }
            }
        )*};
    }
    implement!(1: (T), 2: (T, T), 3: (T, T, T), 4: (T, T, T, T), 5: (T, T, T, T, T));
}

macro_rules! iproduct {
    ($($each:expr),+ $(,)?) => { $crate::flat!($crate::Itertools::cartesian_product; $($each),+) };
}
macro_rules! izip {
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($($each:expr),+ $(,)?) => { $crate::flat!(Iterator::zip; $($each),+) };
}
/// Pairs iterators up one by one, and turns `((a, b), c)` into `(a, b, c)`.
macro_rules! flat {
    ($pair:path; $first:expr $(, $rest:expr)*) => {
        $crate::flat!($pair, IntoIterator::into_iter($first), a, (a) $(, $rest)*)
    };
    ($pair:path, $all:expr, $nest:pat, ($($name:ident)*)) => { $all.map(|$nest| ($($name,)*)) };
    ($pair:path, $all:expr, $nest:pat, ($($name:ident)*), $next:expr $(, $rest:expr)*) => {
        $crate::flat!($pair, $pair($all, $next), ($nest, b), ($($name)* b) $(, $rest)*)
    };
}
pub(crate) use {flat, iproduct, izip};
