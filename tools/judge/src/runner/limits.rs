//! What a program may use, and what it did use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    pub cpu_time: Duration,
    /// Stops a program that waits, and so uses no CPU time.
    pub wall_time: Duration,
    pub memory_kb: u64,
    pub stack_kb: u64,
    /// For standard output and standard error, each.
    pub output_bytes: u64,
}

impl Limits {
    /// For a helper, which is only stopped if it runs away.
    pub const AMPLE: Self = Self::new(Duration::from_secs(10), 2 << 20);

    /// The stack may fill the memory, and the wall clock leaves room for a busy machine.
    pub const fn new(cpu_time: Duration, memory_kb: u64) -> Self {
        let wall_time = cpu_time.saturating_mul(10).saturating_add(Duration::from_secs(2));
        Self { cpu_time, wall_time, memory_kb, stack_kb: memory_kb, output_bytes: 64 << 20 }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Usage {
    /// User and system time together, to the microsecond. On Windows, the time that passed.
    pub cpu_time: Duration,
    /// The peak of resident memory. Not measured on Windows.
    pub peak_kb: Option<u64>,
}

impl Usage {
    pub fn milliseconds(self) -> f64 {
        self.cpu_time.as_secs_f64() * 1000.0
    }

    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_kb: self.peak_kb.max(other.peak_kb),
        }
    }
}
