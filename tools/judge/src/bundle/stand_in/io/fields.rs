#[when(MAX_VALUE)]
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

#[when(number, Number)]
#[derive(Clone, Copy)]
pub struct Number<T>(PhantomData<T>);

/// A judge's input is valid, so the range only tells the number's type.
#[when(number)]
pub fn number<T>(_name: &str, _range: RangeInclusive<T>) -> Number<T> {
    Number(PhantomData)
}

#[when(signed_number)]
pub fn signed_number(name: &str, range: RangeInclusive<i64>) -> Number<i64> {
    number(name, range)
}

#[when(number)]
impl<T: TryFrom<i128>> Number<T> {
    #[unless(any_type)]
    pub fn read(&self, source: &mut Input) -> T {
        T::try_from(source.next_signed()).ok().unwrap()
    }

    #[when(times)]
    pub fn times(self, count: usize) -> List<Self> {
        List { field: self, count }
    }

    #[when(pairs)]
    pub fn pairs(self, count: usize) -> List<Pair<Self>> {
        List { field: Pair(self), count }
    }
}

#[when(List, times, pairs)]
pub struct List<Field> {
    field: Field,
    count: usize,
}

#[when(Pair)]
#[derive(Clone, Copy)]
pub struct Pair<Field>(Field);

#[when(times)]
#[when(number)]
#[unless(any_type)]
impl<T: TryFrom<i128>> List<Number<T>> {
    pub fn read(&self, source: &mut Input) -> Vec<T> {
        (0..self.count).map(|_| self.field.read(source)).collect()
    }
}

#[when(pairs)]
#[when(number)]
#[unless(any_type)]
impl<T: TryFrom<i128>> List<Pair<Number<T>>> {
    pub fn read(&self, source: &mut Input) -> Vec<(T, T)> {
        let Pair(field) = &self.field;
        (0..self.count).map(|_| (field.read(source), field.read(source))).collect()
    }
}

#[when(word, Word)]
pub struct Word;

#[when(word)]
pub fn word(_name: &str, _length: usize) -> Word {
    Word
}

#[when(word)]
#[unless(any_type)]
impl Word {
    pub fn read(&self, source: &mut Input) -> Vec<u8> {
        source.next_word().into()
    }
}
