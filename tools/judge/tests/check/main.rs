//! The runner, `check`, `new` and `list`.

mod runner;
mod support;
