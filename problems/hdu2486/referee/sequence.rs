//! The lost piles, stored as runs of equally spaced terms. The solution visits them one at a time.

/// The terms `before + step`, `before + 2 * step` and so on, up to `last`.
struct Run {
    before: u64,
    step: u64,
    last: u64,
}

pub struct Sequence {
    runs: Vec<Run>,
}

impl Sequence {
    /// The terms for the factor `k`, at least as far as `top`.
    pub fn new(top: u64, k: u64) -> Self {
        let mut runs = vec![Run { before: 0, step: 1, last: 1 }];
        let mut last = 1;
        // The step is itself a term, and this is the index of its run.
        let mut step = 1;
        let mut run_of_step = 0;
        while last < top {
            if last <= k * step {
                let before = last;
                last += step * ((k * step - before) / step + 1);
                runs.push(Run { before, step, last });
            }
            if step == runs[run_of_step].last {
                run_of_step += 1;
            }
            step += runs[run_of_step].step;
        }
        Self { runs }
    }

    /// The largest term that is at most `number`, which is from 1 to `top`.
    pub fn floor(&self, number: u64) -> u64 {
        let run = &self.runs[self.runs.partition_point(|run| run.last < number)];
        number - (number - run.before) % run.step
    }
}
