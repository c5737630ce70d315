//! The defaults of `settle`, `outcome` and `second_method` each ask another of the three, so a
//! referee that defines any one of them gets the others. If it defines none, the questions go round
//! in a circle. Rust cannot require "one of these functions", so this module watches for the circle.

use std::cell::Cell;

thread_local! {
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
    static WAS_FOUND: Cell<bool> = const { Cell::new(false) };
}

/// Runs `question`, unless an unfinished question has led back here.
pub fn guard<T>(question: impl FnOnce() -> T) -> Option<T> {
    if IS_INSIDE.replace(true) {
        WAS_FOUND.set(true);
        return None;
    }
    let answer = question();
    IS_INSIDE.set(false);
    Some(answer)
}

/// Whether [`guard`] has ever had to stop a question.
pub fn was_found() -> bool {
    WAS_FOUND.get()
}
