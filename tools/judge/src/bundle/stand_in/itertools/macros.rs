#[when(iproduct)]
macro_rules! iproduct {
    ($($each:expr),+ $(,)?) => {
        $crate::flat_tuples!($crate::Itertools::cartesian_product; $($each),+)
    };
}
#[when(iproduct)]
pub(crate) use iproduct;

#[when(izip)]
macro_rules! izip {
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($($each:expr),+ $(,)?) => { $crate::flat_tuples!(Iterator::zip; $($each),+) };
}
#[when(izip)]
pub(crate) use izip;

/// Pairs iterators up one by one, and turns `((a, b), c)` into `(a, b, c)`.
#[when(flat_tuples)]
macro_rules! flat_tuples {
    ($pair:path; $first:expr $(, $rest:expr)*) => {
        $crate::flat_tuples!($pair, IntoIterator::into_iter($first), a, (a) $(, $rest)*)
    };
    ($pair:path, $all:expr, $nest:pat, ($($name:ident)*)) => { $all.map(|$nest| ($($name,)*)) };
    ($pair:path, $all:expr, $nest:pat, ($($name:ident)*), $next:expr $(, $rest:expr)*) => {
        $crate::flat_tuples!($pair, $pair($all, $next), ($nest, b), ($($name)* b) $(, $rest)*)
    };
}
#[when(flat_tuples)]
pub(crate) use flat_tuples;
