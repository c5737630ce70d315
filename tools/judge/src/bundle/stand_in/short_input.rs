macro_rules! input {
    (from $source:expr, $($($name:ident)+: with $field:expr),+ $(,)?) => {
        let mut source = $source;
        $(let $($name)+ = $crate::source::RuntimeReadable::read($field, &mut source);)+
    };
}
pub(crate) use input;
