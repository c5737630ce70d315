#[when(any_type)]
#[when(number)]
impl<T: std::str::FromStr> RuntimeReadable for Number<T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        source.next_token_unwrap().parse().ok().unwrap()
    }
}

#[when(any_type)]
#[when(times, pairs)]
impl<Field: RuntimeReadable + Copy> RuntimeReadable for List<Field> {
    type Output = Vec<Field::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (0..self.count).map(|_| self.field.read(source)).collect()
    }
}

#[when(any_type)]
#[when(Pair)]
impl<Field: RuntimeReadable + Copy> RuntimeReadable for Pair<Field> {
    type Output = (Field::Output, Field::Output);

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (self.0.read(source), self.0.read(source))
    }
}

#[when(any_type)]
#[when(word)]
impl RuntimeReadable for Word {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        source.next_token_unwrap().into()
    }
}
