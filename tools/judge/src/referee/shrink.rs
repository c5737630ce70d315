//! Smaller versions of an input. Edits know nothing of the statement: its reader drops the illegal
//! results. Only a text that is shorter, or as long and earlier in order, counts, so no cycle forms.

use std::hash::{BuildHasher, RandomState};
use std::iter::{once, successors};
use std::ops::Range;

use itertools::Itertools;

use super::format::write_file;
use super::statement::{Statement, read_legal};

pub type Edit<T> = Box<dyn Fn(&mut T)>;

pub fn edit<T>(change: impl Fn(&mut T) + 'static) -> Edit<T> {
    Box::new(change)
}

/// A case, or a part of one.
pub trait Shrink: Clone + 'static {
    /// Lists the values, and leaves out counts.
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Vec<&'a mut u64>);

    /// Ways to remove parts, boldest first.
    fn cuts(&self) -> Vec<Edit<Self>> {
        Vec::new()
    }
}

pub fn numbers_of(whole: &mut impl Shrink) -> Vec<&mut u64> {
    let mut numbers = Vec::new();
    whole.collect_numbers(&mut numbers);
    numbers
}

impl Shrink for u64 {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Vec<&'a mut u64>) {
        numbers.push(self);
    }
}

impl<const LENGTH: usize> Shrink for [u64; LENGTH] {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Vec<&'a mut u64>) {
        numbers.extend(self);
    }
}

impl<Head: Shrink, Tail: Shrink> Shrink for (Head, Tail) {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Vec<&'a mut u64>) {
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
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Vec<&'a mut u64>) {
        self.iter_mut().for_each(|item| item.collect_numbers(numbers));
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let removals = stretches(self.len())
            .map(|stretch| edit(move |items: &mut Self| drop(items.drain(stretch.clone()))));
        let inner = some_of(self.len()).flat_map(|index| {
            let cuts = self[index].cuts().into_iter();
            cuts.map(move |cut| edit(move |items: &mut Self| cut(&mut items[index])))
        });
        removals.chain(inner).collect()
    }
}

/// All the indices of a short list, and those at the ends of a long one.
fn some_of(length: usize) -> impl Iterator<Item = usize> {
    let (front, back) = if length <= 24 { (length, length) } else { (3, length - 3) };
    (0..front).chain(back..length)
}

/// Parts of a list to remove: all but an eighth at an end, then ever shorter stretches.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let eighth = length.div_ceil(8);
    let widths = successors(Some(length.next_power_of_two() / 2), |width| Some(width / 2));
    let pieces = widths.take_while(|&width| width > 0).flat_map(move |width| {
        some_of(length.div_ceil(width)).map(move |at| at * width..length.min((at + 1) * width))
    });
    [eighth..length, 0..length - eighth].into_iter().chain(pieces)
}

/// Ways to lower many numbers at once, which keep their order or their differences.
fn joint_edits<T: Shrink>(numbers: &[u64]) -> Vec<Edit<T>> {
    fn each<T: Shrink>(lower: impl Fn(u64) -> u64 + 'static) -> Edit<T> {
        edit(move |whole| numbers_of(whole).into_iter().for_each(|number| *number = lower(*number)))
    }
    let ranked = numbers.iter().copied().chain([0]).sorted_unstable().dedup().collect_vec();
    let least = ranked.get(1).copied().unwrap_or(0);
    let mut edits = vec![each(|number| number.min(1)), each(|number| number.min(2))];
    edits.push(each(move |number| ranked.partition_point(|&other| other < number) as u64));
    edits.push(each(|number| number.div_ceil(2)));
    let drops = lower_values(least).map(|lower| least - lower);
    edits.extend(drops.map(|drop| each(move |number| number.saturating_sub(drop))));
    edits
}

/// Values to try in place of `number`, boldest first.
fn lower_values(number: u64) -> impl Iterator<Item = u64> {
    let top_bit = 1 << (number | 1).ilog2();
    let steps = successors(Some(number / 2), |step| Some(step / 2)).take_while(|&step| step > 0);
    let values = [0, 1, 2, number & !top_bit, top_bit, number.saturating_sub(2)];
    let values = values.into_iter().chain(steps.map(move |step| number - step));
    values.filter(move |&value| value < number).sorted().dedup()
}

/// Ways to lower one number, alone or with all its equals.
fn single_edits<T: Shrink>(numbers: Vec<u64>) -> impl Iterator<Item = Edit<T>> {
    some_of(numbers.len()).flat_map(move |index| {
        let old = numbers[index];
        lower_values(old).flat_map(move |new| {
            let with_equals = edit(move |whole: &mut T| {
                let equals = numbers_of(whole).into_iter().filter(|number| **number == old);
                equals.for_each(|number| *number = new);
            });
            [with_equals, edit(move |whole| *numbers_of(whole)[index] = new)]
        })
    })
}

pub fn smaller_files<S: Statement>(mut cases: Vec<S::Case>) -> impl Iterator<Item = String> {
    let original = write_file::<S>(&cases);
    let numbers = numbers_of(&mut cases).into_iter().map(|number| *number).collect_vec();
    let joint = once(numbers.clone()).flat_map(|numbers| joint_edits(&numbers));
    let edits = cases.cuts().into_iter().chain(joint).chain(single_edits(numbers));
    let count = cases.len();
    let variants = edits.flat_map(move |edit| {
        let mut edited = cases.clone();
        edit(&mut edited);
        let text = write_file::<S>(&edited);
        let Ok(edited) = read_legal::<S>(&text) else { return Vec::new() };
        // Nearly any edit makes a lost case won, and many mistakes show only on lost ones.
        let settle = |case: &S::Case| S::settle(case).unwrap_or_else(|| case.clone());
        let settled = (edited.len() == count)
            .then(|| write_file::<S>(&edited.iter().map(settle).collect_vec()));
        once(text).chain(settled).collect()
    });
    let hasher = RandomState::new();
    variants
        .filter(move |text| (text.len(), text) < (original.len(), &original))
        .unique_by(move |text| hasher.hash_one(text))
}
