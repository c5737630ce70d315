#[when(read_kind)]
macro_rules! read_kind {
    #[when(kind_with)]
    ($source:ident, with $field:expr) => { $field.read($source) };
    #[when(any_type)]
    ($source:ident, with $field:expr) => { $crate::source::RuntimeReadable::read($field, $source) };
    #[when(kind_list, any_type)]
    ($source:ident, [$kind:tt; $count:expr]) => {
        (0..$count).map(|_| $crate::read_kind!($source, $kind)).collect::<Vec<_>>()
    };
    #[when(kind_counted_list, any_type)]
    ($source:ident, [$kind:tt]) => {
        $crate::read_kind!($source, [$kind; $crate::read_kind!($source, usize)])
    };
    #[when(kind_tuple, any_type)]
    ($source:ident, ($($kind:tt),* $(,)?)) => { ($($crate::read_kind!($source, $kind),)*) };
    // These wrap a type of several tokens into one token, for the rules above.
    #[when(any_type)]
    ($source:ident, [$kind:ty $(; $count:expr)?]) => {
        $crate::read_kind!($source, [$kind $(; $count)?])
    };
    #[when(any_type)]
    ($source:ident, ($($kinds:tt)*)) => { $crate::read_kind!($source, @tuple [] $($kinds)*) };
    #[when(any_type)]
    ($source:ident, @tuple [$($done:tt)*]) => { $crate::read_kind!($source, ($($done),*)) };
    #[when(any_type)]
    ($source:ident, @tuple [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::read_kind!($source, @tuple [$($done)* $kind] $($($rest)*)?)
    };
    #[when(any_type)]
    ($source:ident, @tuple [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read_kind!($source, @tuple [$($done)* $kind] $($($rest)*)?)
    };
    #[when(any_type)]
    ($source:ident, $kind:ty) => { <$kind as $crate::source::Readable>::read($source) };
    #[when(kind_Usize1)]
    ($source:ident, Usize1) => { $source.next_unsigned() as Usize1 - 1 };
    #[when(kind_Isize1)]
    ($source:ident, Isize1) => { $source.next_signed() as Isize1 - 1 };
    #[when(kind_Bytes)]
    ($source:ident, Bytes) => { Bytes::from($source.next_word()) };
    #[when(kind_Chars)]
    ($source:ident, Chars) => { $source.next_word().chars().collect::<Chars>() };
    #[when(kind_String)]
    ($source:ident, String) => { $source.next_word().parse::<String>().unwrap() };
    #[when(kind_char)]
    ($source:ident, char) => { $source.next_word().parse::<char>().unwrap() };
    #[when(kind_f64)]
    ($source:ident, f64) => { $source.next_word().parse::<f64>().unwrap() };
    #[when(kind_signed)]
    ($source:ident, $kind:ty) => { $source.next_signed() as $kind };
    #[when(kind_unsigned)]
    #[unless(kind_signed)]
    ($source:ident, $kind:ty) => { $source.next_unsigned() as $kind };
    // A macro must have a rule, even if nothing calls it.
    #[when(no_kind)]
    () => {};
}
#[when(read_kind)]
pub(crate) use read_kind;
