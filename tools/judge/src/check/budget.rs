//! The time that a check may take.

use std::time::{Duration, Instant};

use super::parallel::cores;
use crate::judging::Tester;

/// The budget is as long as this many turns. The referee's five stages and the generator have one
/// each, and the other half is for the files that are left.
const TURNS: u32 = 12;

/// Times are counted from the start of the first stage, by the clock on the wall.
pub struct Budget {
    whole: Duration,
    started: Instant,
    /// Python and Java start again for each file. That is not the program's own work.
    free_for_each_file: Duration,
    free: Duration,
}

impl Budget {
    pub fn start(whole: Duration, tester: &Tester) -> Self {
        let start_up = tester.start_up.map_or(Duration::ZERO, |start_up| start_up.usage.cpu_time);
        // The time to start varies, so twice the measured time is free.
        let free_for_each_file = (2 * start_up).div_f64(cores() as f64);
        Self { whole, started: Instant::now(), free_for_each_file, free: Duration::ZERO }
    }

    pub fn end(&self) -> Duration {
        self.whole
    }

    /// When a turn that starts now will end.
    pub fn end_of_turn(&self) -> Duration {
        self.spent() + self.whole / TURNS
    }

    pub fn is_before(&self, time: Duration) -> bool {
        self.spent() < time
    }

    pub fn count_file(&mut self) {
        self.free += self.free_for_each_file;
    }

    fn spent(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.free)
    }
}
