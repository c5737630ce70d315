//! Which values the named numbers of some inputs had, and which the statement allowed.

use std::ops::RangeInclusive;

/// All the numbers that were read under one name.
struct Field {
    name: String,
    /// A bound may depend on an earlier number. This holds the widest ones.
    allowed: RangeInclusive<i128>,
    found: RangeInclusive<i128>,
}

#[derive(Default)]
pub struct Fields {
    fields: Vec<Field>,
}

impl Fields {
    pub fn note(&mut self, name: &str, value: i128, allowed: RangeInclusive<i128>) {
        let found = value..=value;
        match self.fields.iter_mut().find(|field| field.name == name) {
            Some(field) => {
                field.allowed = covering(&field.allowed, &allowed);
                field.found = covering(&field.found, &found);
            }
            None => self.fields.push(Field { name: name.to_owned(), allowed, found }),
        }
    }

    /// A sentence for each field that did not reach both of its bounds.
    pub fn shortfalls(&self) -> Vec<String> {
        let describe = |Field { name, allowed, found }: &Field| {
            format!("{name} may be {allowed:?}, but is only {found:?}")
        };
        self.fields.iter().filter(|field| field.found != field.allowed).map(describe).collect()
    }
}

fn covering(one: &RangeInclusive<i128>, other: &RangeInclusive<i128>) -> RangeInclusive<i128> {
    *one.start().min(other.start())..=*one.end().max(other.end())
}
