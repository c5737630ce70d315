macro_rules! input {
    (from $source:expr, $($fields:tt)*) => {
        #[allow(unused_mut, unused_variables)]
        let mut source = $source;
        $crate::fields!(source $($fields)*);
    };
    ($($fields:tt)*) => {
        let mut stdin = $crate::lock_stdin();
        $crate::input!(from &mut *stdin, $($fields)*);
        std::mem::drop(stdin);
    };
}
pub(crate) use {input, input as input_interactive, input as input_once};

macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        let mut source = $source;
        $crate::value!(source $($kind)*)
    }};
    ($($kind:tt)*) => {{
        let mut stdin = $crate::lock_stdin();
        $crate::read_value!(from &mut *stdin, $($kind)*)
    }};
}
pub(crate) use {read_value, read_value as read_value_interactive, read_value as read_value_once};

/// Binds one name after another.
macro_rules! fields {
    ($source:ident) => {};
    ($source:ident mut $name:tt: $($rest:tt)*) => { $crate::fields!($source [mut $name] = $($rest)*); };
    ($source:ident $name:tt: $($rest:tt)*) => { $crate::fields!($source [$name] = $($rest)*); };
    ($source:ident [$($name:tt)*] = with $field:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::value!($source with $field);
        $crate::fields!($source $($($rest)*)?);
    };
    ($source:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::value!($source $kind);
        $crate::fields!($source $($($rest)*)?);
    };
    // A type of several tokens becomes one.
    ($source:ident $name:tt = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::fields!($source $name = $kind, $($($rest)*)?);
    };
}
pub(crate) use fields;

/// Reads a field, a tuple, an array or a type.
macro_rules! value {
    ($source:ident with $field:expr) => { $crate::source::RuntimeReadable::read($field, &mut $source) };
    ($source:ident ($($kinds:tt)*)) => { $crate::value!($source tuple [] $($kinds)*) };
    ($source:ident tuple [$($done:tt)*]) => { ($($crate::value!($source $done),)*) };
    ($source:ident tuple [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::value!($source tuple [$($done)* $kind] $($($rest)*)?)
    };
    ($source:ident tuple [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::value!($source tuple [$($done)* $kind] $($($rest)*)?)
    };
    ($source:ident [$kind:tt; $length:expr]) => {{
        let length = $length;
        (0..length).map(|_| $crate::value!($source $kind)).collect::<std::vec::Vec<_>>()
    }};
    ($source:ident [$kind:tt]) => { $crate::value!($source [$kind; $crate::value!($source usize)]) };
    ($source:ident [$kind:ty $(; $length:expr)?]) => { $crate::value!($source [$kind $(; $length)?]) };
    ($source:ident $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $source) };
}
pub(crate) use value;
