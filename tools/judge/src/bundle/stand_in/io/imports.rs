#[when(print, print_line, reject, single_case, read_block)]
use std::{cell::RefCell, fmt::Display, io::*};
#[when(number, Number)]
use std::{marker::PhantomData, ops::RangeInclusive};

#[when(any_type)]
use proconio::source::{RuntimeReadable, Source};
