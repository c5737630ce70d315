//! The functions that the script calls. WebAssembly passes only numbers, so JSON goes both ways
//! through one buffer in the module's memory.

#![allow(unsafe_code, reason = "`no_mangle` keeps the names by which the script calls these")]

use std::cell::RefCell;

use crate::commands;
use crate::play::Play;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PLAY: RefCell<Option<Play>> = const { RefCell::new(None) };
}

/// Gives the buffer this length, and returns where it starts.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the message in the buffer with its answer, and returns the answer's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let answer = PLAY.with_borrow_mut(|play| commands::answer(play, buffer));
        *buffer = serde_json::to_vec(&answer).expect("an answer is plain data");
        buffer.len()
    })
}
