//! Bundles and ports are compiled and run. `.ci/run` goes on to other compilers and larger inputs.

mod command;
mod libraries;
mod problems;
mod pruning;
mod readers;
mod refusals;
mod support;
mod user_crates;
