//! Comparing output, finding cases, and reading a statement's address.

mod address;
mod cases;
mod comparison;
