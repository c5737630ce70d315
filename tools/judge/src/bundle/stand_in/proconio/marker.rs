#[when(marker)]
#[unless(any_type)]
pub mod marker {
    #[when(Usize1)]
    pub type Usize1 = usize;
    #[when(Isize1)]
    pub type Isize1 = isize;
    #[when(Bytes)]
    pub type Bytes = Vec<u8>;
    #[when(Chars)]
    pub type Chars = Vec<char>;
}

#[when(marker)]
#[when(any_type)]
pub mod marker {
    use super::source::{Readable, Source};
    use std::io::BufRead;

    #[when(Usize1)]
    pub enum Usize1 {}

    #[when(Usize1)]
    impl Readable for Usize1 {
        type Output = usize;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source) - 1
        }
    }

    #[when(Isize1)]
    pub enum Isize1 {}

    #[when(Isize1)]
    impl Readable for Isize1 {
        type Output = isize;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source) - 1
        }
    }

    #[when(Bytes)]
    pub enum Bytes {}

    #[when(Bytes)]
    impl Readable for Bytes {
        type Output = Vec<u8>;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    #[when(Chars)]
    pub enum Chars {}

    #[when(Chars)]
    impl Readable for Chars {
        type Output = Vec<char>;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }
}
