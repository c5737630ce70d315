#[when(TupleOf)]
pub trait TupleOf<T>: Sized {
    const TUPLE_SIZE: usize;
    fn from_items(items: impl Iterator<Item = T>) -> Option<Self>;
}

#[when(TupleOf)]
macro_rules! implement_tuple {
    ($size:literal: $($item:ty),+) => {
        impl<T> TupleOf<T> for ($($item,)+) {
            const TUPLE_SIZE: usize = $size;

            fn from_items(mut items: impl Iterator<Item = T>) -> Option<Self> {
                Some(($(items.next()? as $item,)+))
            }
        }
    };
}
#[when(TupleOf)]
implement_tuple!(1: T);
#[when(TupleOf)]
implement_tuple!(2: T, T);
#[when(TupleOf)]
implement_tuple!(3: T, T, T);
#[when(TupleOf)]
implement_tuple!(4: T, T, T, T);
#[when(TupleOf)]
implement_tuple!(5: T, T, T, T, T);
