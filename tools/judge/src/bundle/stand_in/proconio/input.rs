/// Turns each `name: kind` into `let name = ...;`.
#[when(input, input_interactive, input_once)]
macro_rules! input {
    #[unless(any_type)]
    (from $source:expr, $($name:tt $($after_mut:ident)?: $kind:tt $($field:expr)?),* $(,)?) => {
        let source = $source;
        $(let $name $($after_mut)? = $crate::read_kind!(source, $kind $($field)?);)*
    };
    #[when(any_type)]
    (from $source:expr, $($fields:tt)*) => {
        let source = &mut { $source };
        $crate::read_fields!(source, $($fields)*);
    };
    #[when(without_from)]
    ($($fields:tt)*) => {
        let mut stdin = common::io::lock_stdin();
        $crate::input!(from &mut *stdin, $($fields)*);
        std::mem::drop(stdin);
    };
}
#[when(input)]
pub(crate) use input;
#[when(input_interactive)]
pub(crate) use input as input_interactive;
#[when(input_once)]
pub(crate) use input as input_once;

/// Takes one field at a time, which allows a type such as `std::net::Ipv4Addr`.
#[when(read_fields)]
macro_rules! read_fields {
    ($source:ident,) => {};
    ($source:ident, $name:tt $($after_mut:ident)?: with $field:expr $(, $($rest:tt)*)?) => {
        let $name $($after_mut)? = $crate::read_kind!($source, with $field);
        $crate::read_fields!($source, $($($rest)*)?);
    };
    ($source:ident, $name:tt $($after_mut:ident)?: $kind:tt $(, $($rest:tt)*)?) => {
        let $name $($after_mut)? = $crate::read_kind!($source, $kind);
        $crate::read_fields!($source, $($($rest)*)?);
    };
    ($source:ident, $name:tt $($after_mut:ident)?: $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read_fields!($source, $name $($after_mut)?: $kind, $($($rest)*)?);
    };
}
#[when(read_fields)]
pub(crate) use read_fields;

#[when(read_value, read_value_interactive, read_value_once)]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        let source = &mut { $source };
        $crate::read_kind!(source, $($kind)*)
    }};
    #[when(without_from)]
    ($($kind:tt)*) => {{
        let mut stdin = common::io::lock_stdin();
        $crate::read_value!(from &mut *stdin, $($kind)*)
    }};
}
#[when(read_value)]
pub(crate) use read_value;
#[when(read_value_interactive)]
pub(crate) use read_value as read_value_interactive;
#[when(read_value_once)]
pub(crate) use read_value as read_value_once;

#[when(is_stdin_empty)]
pub fn is_stdin_empty() -> bool {
    common::io::lock_stdin().unread_text().is_empty()
}
