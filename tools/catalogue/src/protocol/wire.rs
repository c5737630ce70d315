//! The bytes of a message. A number takes eight bytes, a text or a list starts with its length, and
//! an enum starts with the number of its variant.
//!
//! The format is our own because of build time. With serde, `cargo test` would have to build a
//! derive macro, and the first referee would build it once more with other features.

use std::io::{self, ErrorKind, Read};

/// A value that can travel between the judge and a referee.
pub trait Wire: Sized {
    /// Appends the value to `bytes`.
    fn encode(&self, bytes: &mut Vec<u8>);

    /// Reads exactly the bytes that [`Self::encode`] wrote.
    fn decode(source: &mut dyn Read) -> io::Result<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.encode(&mut bytes);
        bytes
    }
}

/// Reads the number of a variant without fields. `variants` lists them in the order of the enum.
pub(super) fn decode_variant<T: Copy>(source: &mut dyn Read, variants: &[T]) -> io::Result<T> {
    let number = usize::decode(source)?;
    variants.get(number).copied().ok_or_else(|| ErrorKind::InvalidData.into())
}

impl Wire for () {
    fn encode(&self, _: &mut Vec<u8>) {}

    fn decode(_: &mut dyn Read) -> io::Result<Self> {
        Ok(())
    }
}

impl Wire for u64 {
    fn encode(&self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        let mut bytes = [0; 8];
        source.read_exact(&mut bytes)?;
        Ok(Self::from_le_bytes(bytes))
    }
}

impl Wire for usize {
    fn encode(&self, bytes: &mut Vec<u8>) {
        (*self as u64).encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Self::try_from(u64::decode(source)?).map_err(io::Error::other)
    }
}

impl Wire for bool {
    fn encode(&self, bytes: &mut Vec<u8>) {
        u64::from(*self).encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        decode_variant(source, &[false, true])
    }
}

impl Wire for String {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        let length = u64::decode(source)?;
        let text = io::read_to_string(source.take(length))?;
        if text.len() as u64 != length {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        Ok(text)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.len().encode(bytes);
        for item in self {
            item.encode(bytes);
        }
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        let length = usize::decode(source)?;
        (0..length).map(|_| T::decode(source)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.is_some().encode(bytes);
        if let Some(value) = self {
            value.encode(bytes);
        }
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        let is_some = bool::decode(source)?;
        Ok(if is_some { Some(T::decode(source)?) } else { None })
    }
}

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.is_ok().encode(bytes);
        match self {
            Ok(value) => value.encode(bytes),
            Err(error) => error.encode(bytes),
        }
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        let is_ok = bool::decode(source)?;
        Ok(if is_ok { Ok(T::decode(source)?) } else { Err(E::decode(source)?) })
    }
}
