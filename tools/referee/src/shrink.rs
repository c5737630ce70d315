//! How the type of a test case can be made smaller: which parts can go, and where its numbers are.

use std::hash::Hash;
use std::ops::Range;

/// A change to a case, or to a part of one. The result may be invalid.
pub type Edit<T> = Box<dyn Fn(&mut T)>;

/// Makes an [`Edit`] from a closure.
pub fn edit<T>(change: impl Fn(&mut T) + 'static) -> Edit<T> {
    Box::new(change)
}

/// A value in a case. Changing its magnitude leaves its sign alone.
pub trait Number {
    fn magnitude(&self) -> u64;
    fn set_magnitude(&mut self, magnitude: u64);
}

/// The values of a case, which can be changed through this list.
pub type Numbers<'a> = Vec<&'a mut dyn Number>;

impl Number for u64 {
    fn magnitude(&self) -> u64 {
        *self
    }

    fn set_magnitude(&mut self, magnitude: u64) {
        *self = magnitude;
    }
}

impl Number for i64 {
    fn magnitude(&self) -> u64 {
        self.unsigned_abs()
    }

    fn set_magnitude(&mut self, magnitude: u64) {
        let positive = Self::try_from(magnitude).unwrap_or(Self::MAX);
        *self = if *self < 0 { -positive } else { positive };
    }
}

/// A case, or a part of one.
pub trait Shrink: Clone + Eq + Hash + 'static {
    /// Lists the values, but not the counts (such as the length of a list).
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>);

    /// Ways to remove parts, with the largest changes first.
    fn cuts(&self) -> Vec<Edit<Self>> {
        Vec::new()
    }
}

pub(crate) fn numbers_of(whole: &mut impl Shrink) -> Numbers<'_> {
    let mut numbers = Vec::new();
    whole.collect_numbers(&mut numbers);
    numbers
}

impl Shrink for u64 {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        numbers.push(self);
    }
}

impl Shrink for i64 {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        numbers.push(self);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        if *self >= 0 {
            return Vec::new();
        }
        vec![edit(|number: &mut Self| *number = number.saturating_abs())]
    }
}

impl<Item: Shrink, const LENGTH: usize> Shrink for [Item; LENGTH] {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        for item in self {
            item.collect_numbers(numbers);
        }
    }
}

impl<Head: Shrink, Tail: Shrink> Shrink for (Head, Tail) {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        let (head, tail) = self;
        head.collect_numbers(numbers);
        tail.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let (head, tail) = self;
        let mut cuts = Vec::new();
        for cut in head.cuts() {
            cuts.push(edit(move |(head, _): &mut Self| cut(head)));
        }
        for cut in tail.cuts() {
            cuts.push(edit(move |(_, tail): &mut Self| cut(tail)));
        }
        cuts
    }
}

impl<Item: Shrink> Shrink for Vec<Item> {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        for item in self {
            item.collect_numbers(numbers);
        }
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let mut cuts = Vec::new();
        for stretch in stretches(self.len()) {
            cuts.push(edit(move |items: &mut Self| {
                items.drain(stretch.clone());
            }));
        }
        let mut cuts_by_item = Vec::new();
        for index in some_indices(self.len()) {
            let mut cuts_of_item = Vec::new();
            for cut in self[index].cuts() {
                cuts_of_item.push(edit(move |items: &mut Self| cut(&mut items[index])));
            }
            cuts_by_item.push(cuts_of_item);
        }
        cuts.append(&mut by_turns(cuts_by_item));
        cuts
    }
}

/// Takes the first item of each list, then the second, and so on, so no list delays the others.
pub(crate) fn by_turns<T>(mut lists: Vec<Vec<T>>) -> Vec<T> {
    let mut longest = 0;
    for list in &mut lists {
        longest = longest.max(list.len());
        list.reverse();
    }
    let mut items = Vec::new();
    for _ in 0..longest {
        for list in &mut lists {
            if let Some(item) = list.pop() {
                items.push(item);
            }
        }
    }
    items
}

/// All the indices of a short list, and those at the ends of a long one.
pub(crate) fn some_indices(length: usize) -> Vec<usize> {
    if length <= 24 { (0..length).collect() } else { (0..3).chain(length - 3..length).collect() }
}

/// Ranges to remove from a list: first all except an eighth at one end, then ever shorter ranges.
pub fn stretches(length: usize) -> Vec<Range<usize>> {
    let eighth = length.div_ceil(8);
    let mut stretches = vec![eighth..length, 0..length - eighth];
    let mut width = length.next_power_of_two() / 2;
    while width > 0 {
        for piece in some_indices(length.div_ceil(width)) {
            let start = piece * width;
            stretches.push(start..length.min(start + width));
        }
        width /= 2;
    }
    stretches
}
