macro_rules! input {
    (from $source:expr, $($($name:ident)+: with $field:expr),+ $(,)?) => {
        $(let $($name)+ = $field.0($source);)+
    };
}
pub(crate) use input;
