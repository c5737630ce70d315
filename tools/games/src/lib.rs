//! The games behind the problems.
