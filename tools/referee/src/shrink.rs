//! Smaller versions of an input. The edits ignore the statement, and `read` rejects invalid
//! results. A result must be shorter, or equally long and earlier in order, so shrinking ends.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash, RandomState};
use std::iter::{from_fn, once, successors};
use std::ops::Range;

use crate::format::{read_legal, write_file};
use crate::prelude::*;

pub type Edit<T> = Box<dyn Fn(&mut T)>;

pub fn edit<T>(change: impl Fn(&mut T) + 'static) -> Edit<T> {
    Box::new(change)
}

/// A value in a case. Changing its magnitude leaves its sign alone.
pub trait Number {
    fn magnitude(&self) -> u64;
    fn set_magnitude(&mut self, magnitude: u64);
}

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
        Vec::from_iter((*self < 0).then(|| edit(|own: &mut Self| *own = own.saturating_abs())))
    }
}

impl<Item: Shrink, const LENGTH: usize> Shrink for [Item; LENGTH] {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.iter_mut().for_each(|item| item.collect_numbers(numbers));
    }
}

impl<Head: Shrink, Tail: Shrink> Shrink for (Head, Tail) {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.0.collect_numbers(numbers);
        self.1.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let heads =
            self.0.cuts().into_iter().map(|cut| edit(move |(head, _): &mut Self| cut(head)));
        let tails =
            self.1.cuts().into_iter().map(|cut| edit(move |(_, tail): &mut Self| cut(tail)));
        heads.chain(tails).collect()
    }
}

impl<Item: Shrink> Shrink for Vec<Item> {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.iter_mut().for_each(|item| item.collect_numbers(numbers));
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let remove = |stretch: Range<usize>| {
            edit(move |items: &mut Self| drop(items.drain(stretch.clone())))
        };
        let within = |index: usize| {
            let cuts = self[index].cuts().into_iter();
            cuts.map(|cut| edit(move |items: &mut Self| cut(&mut items[index]))).collect()
        };
        let mut cuts = stretches(self.len()).into_iter().map(remove).collect_vec();
        cuts.extend(by_turns(some_of(self.len()).map(within).collect()));
        cuts
    }
}

/// Takes the first item of each list, then the second, and so on, so no list delays the others.
fn by_turns<T>(mut lists: VecDeque<VecDeque<T>>) -> impl Iterator<Item = T> {
    from_fn(move || {
        loop {
            let mut list = lists.pop_front()?;
            if let Some(item) = list.pop_front() {
                lists.push_back(list);
                return Some(item);
            }
        }
    })
}

/// All the indices of a short list, and those at the ends of a long one.
fn some_of(length: usize) -> impl Iterator<Item = usize> {
    let (front, back) = if length <= 24 { (length, length) } else { (3, length - 3) };
    (0..front).chain(back..length)
}

/// Ranges to remove from a list: first all except an eighth at one end, then ever shorter ranges.
pub fn stretches(length: usize) -> Vec<Range<usize>> {
    let eighth = length.div_ceil(8);
    let widths = successors(Some(length.next_power_of_two() / 2), |width| Some(width / 2));
    let pieces = widths.take_while(|&width| width > 0).flat_map(move |width| {
        some_of(length.div_ceil(width)).map(move |at| at * width..length.min((at + 1) * width))
    });
    [eighth..length, 0..length - eighth].into_iter().chain(pieces).collect()
}

/// Values to try instead of `number`, from the smallest.
fn lower_values(number: u64) -> impl Iterator<Item = u64> {
    let top_bit = 1 << (number | 1).ilog2();
    let steps = successors(Some(number / 2), |step| Some(step / 2)).take_while(|&step| step > 0);
    let values = [0, 1, 2, number & !top_bit, top_bit, number.saturating_sub(2)];
    let values = values.into_iter().chain(steps.map(move |step| number - step));
    values.filter(move |&value| value < number).sorted().dedup()
}

/// Gives the new value of a number from its place and its old value.
type Lowering = Box<dyn Fn(usize, u64) -> u64>;

/// Ways to lower numbers. The first ones change all the numbers, and keep their order or their
/// differences. The later ones change one number, alone or with all the numbers equal to it.
fn lowerings(numbers: Vec<u64>) -> Vec<Lowering> {
    fn each(lower: impl Fn(u64) -> u64 + 'static) -> Lowering {
        Box::new(move |_, number| lower(number))
    }
    let ranked = numbers.iter().copied().chain([0]).sorted_unstable().dedup().collect_vec();
    let least = ranked.get(1).copied().unwrap_or(0);
    let bold = [
        each(|number| number.min(1)),
        each(|number| number.min(2)),
        each(move |number| ranked.partition_point(|&other| other < number) as u64),
        each(|number| number.div_ceil(2)),
    ];
    let shift = |lower| each(move |number| number.saturating_sub(least - lower));
    let single = |index: usize| {
        let old = numbers[index];
        let with_equals = move |new| each(move |number| if number == old { new } else { number });
        let alone = move |new| -> Lowering {
            Box::new(move |at, number| if at == index { new } else { number })
        };
        lower_values(old).flat_map(|new| [with_equals(new), alone(new)]).collect()
    };
    let lists =
        once(lower_values(least).map(shift).collect()).chain(some_of(numbers.len()).map(single));
    bold.into_iter().chain(by_turns(lists.collect())).collect()
}

fn lower(numbers: Numbers, lowering: &Lowering) {
    for (index, number) in numbers.into_iter().enumerate() {
        number.set_magnitude(lowering(index, number.magnitude()));
    }
}

/// The texts that are smaller than `original`, without duplicates.
fn smaller_texts(
    original: String,
    texts: Box<dyn Iterator<Item = Vec<String>> + '_>,
) -> impl Iterator<Item = String> {
    let hasher = RandomState::new();
    let smaller =
        texts.flatten().filter(move |text| (text.len(), text) < (original.len(), &original));
    smaller.unique_by(move |text| hasher.hash_one(text))
}

/// Smaller valid inputs, with the largest changes first. Repeated shrinking always ends.
pub(crate) fn smaller_files<R: Referee>(mut cases: Vec<R::Case>) -> impl Iterator<Item = String> {
    let original = write_file::<R>(&cases);
    let losses = cases.iter().map(|case| R::outcome(case) == Outcome::Lost).collect_vec();
    let numbers = numbers_of(&mut cases).iter().map(|number| number.magnitude()).collect();
    let mut edits = cases.cuts();
    for lowering in lowerings(numbers) {
        edits.push(edit(move |cases| lower(numbers_of(cases), &lowering)));
    }
    let variants = edits.into_iter().map(move |edit| {
        let mut edited = cases.clone();
        edit(&mut edited);
        variants::<R>(&edited, &losses)
    });
    smaller_texts(original, Box::new(variants))
}

/// An edited file, if it is valid. Most edits turn a lost case into a won one, but many mistakes
/// show only on lost cases. So a second file adjusts those cases until they are lost again.
fn variants<R: Referee>(edited: &[R::Case], losses: &[bool]) -> Vec<String> {
    let text = write_file::<R>(edited);
    let Ok(mut cases) = read_legal::<R>(&text) else { return Vec::new() };
    if cases.len() != losses.len() || !losses.contains(&true) {
        return vec![text];
    }
    for (case, _) in cases.iter_mut().zip(losses).filter(|&(_, &was_lost)| was_lost) {
        if let Some(settled) = R::settle(case) {
            *case = settled;
        }
    }
    let settled = R::fit_together(&cases).ok().map(|()| write_file::<R>(&cases));
    once(text).chain(settled).collect()
}
