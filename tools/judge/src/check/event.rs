//! What a check tells its caller while it runs.

use super::stage::StageKind;

#[derive(Clone, Debug)]
pub enum Event {
    Compiling,
    /// A stage has started, or another of its files is done.
    Testing {
        stage: StageKind,
        done: usize,
        total: usize,
    },
    Shrinking,
    Sanitizing,
    /// A file looks like test data, but is not run.
    SkippedFile {
        warning: String,
    },
}
