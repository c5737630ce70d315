//! Bundles and ports are compiled and run. `.ci/submissions` goes on to the judges' compilers and
//! to larger inputs.

mod command;
mod parts;
mod problems;
mod refusals;
mod stand_ins;
mod support;
mod user_crates;
