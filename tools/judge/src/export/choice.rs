//! Choosing the files of a set.

use anyhow::Result;

use super::cheat::{WrongProgram, constant_answer};
use crate::data::{Case, Origin};
use crate::referee::{Method, Referee};

/// How many smaller versions of one file to try.
const TRIES_PER_FILE: usize = 40;

/// How many of `total` files a cheat may pass.
pub fn most_passes(total: usize) -> usize {
    total * 3 / 4
}

pub struct Choice {
    cases: Vec<Case>,
    /// How many files the set should have.
    count: usize,
}

impl Choice {
    pub fn new(count: usize) -> Self {
        Self { cases: Vec::new(), count }
    }

    /// Adds files that `program` fails, until they are a quarter of the whole set.
    pub fn defeat(
        &mut self,
        program: &WrongProgram,
        pool: &[Case],
        referee: &Referee,
    ) -> Result<()> {
        let needed = self.count - most_passes(self.count);
        let mut failed = Vec::new();
        for case in &self.cases {
            if program.fails(case)? {
                failed.push(case.input.clone());
            }
        }
        for case in pool {
            if failed.len() >= needed {
                return Ok(());
            }
            if self.add_if_failed(program, case)? {
                failed.push(case.input.clone());
            }
        }

        // Few files show this mistake, but smaller versions of those files often show it too.
        let mut next = 0;
        while let Some(original) = failed.get(next).cloned() {
            next += 1;
            for input in referee.shrink(&original)?.take(TRIES_PER_FILE) {
                if failed.len() >= needed {
                    return Ok(());
                }
                let case = Case::refereed(referee, "smaller".to_owned(), input?)?;
                if self.add_if_failed(program, &case)? {
                    failed.push(case.input);
                }
            }
        }
        Ok(())
    }

    /// Takes the remaining files from the front of `pool`.
    pub fn fill_from(&mut self, pool: &[Case]) {
        for case in pool {
            if self.has_room_for(case) && !self.has_enough_with_answer_of(case) {
                self.cases.push(case.clone());
            }
        }
        // If nearly all files have the same answer, a full set still matters more.
        for case in pool {
            if self.has_room_for(case) {
                self.cases.push(case.clone());
            }
        }
    }

    /// The files that brute force can solve come first. Both parts go from short to long.
    pub fn easiest_first(mut self) -> Vec<Case> {
        let needs_theory = |case: &Case| case.origin == Origin::Referee(Method::Second);
        self.cases.sort_by_key(|case| (needs_theory(case), case.input.len()));
        self.cases
    }

    fn add_if_failed(&mut self, program: &WrongProgram, case: &Case) -> Result<bool> {
        let is_wanted = self.has_room_for(case)
            && !self.has_enough_with_answer_of(case)
            && program.fails(case)?;
        if is_wanted {
            self.cases.push(case.clone());
        }
        Ok(is_wanted)
    }

    fn has_room_for(&self, case: &Case) -> bool {
        self.cases.len() < self.count && self.cases.iter().all(|other| other.input != case.input)
    }

    fn has_enough_with_answer_of(&self, case: &Case) -> bool {
        let answer = constant_answer(case);
        let alike = self.cases.iter().filter(|other| constant_answer(other) == answer);
        alike.count() >= most_passes(self.count)
    }
}
