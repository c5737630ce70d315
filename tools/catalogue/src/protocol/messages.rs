//! How each type of the protocol is sent: its fields follow one another.

use std::io::{self, ErrorKind, Read};

use super::wire::{Wire, decode_variant};
use super::{About, Answer, FamilyFacts, Generated, Judging, Kind, Method, Request, SmallRange};

impl Wire for Request {
    fn encode(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::About => 0_u64.encode(bytes),
            Self::Exhausts => 1_u64.encode(bytes),
            Self::Generate { kind, seed } => {
                2_u64.encode(bytes);
                kind.encode(bytes);
                seed.encode(bytes);
            }
            Self::Fault { input } => {
                3_u64.encode(bytes);
                input.encode(bytes);
            }
            Self::Answer { input } => {
                4_u64.encode(bytes);
                input.encode(bytes);
            }
            Self::Objection { input, expected, output } => {
                5_u64.encode(bytes);
                input.encode(bytes);
                expected.encode(bytes);
                output.encode(bytes);
            }
            Self::Losses { input } => {
                6_u64.encode(bytes);
                input.encode(bytes);
            }
            Self::Shrink { input } => {
                7_u64.encode(bytes);
                input.encode(bytes);
            }
            Self::NextSmaller => 8_u64.encode(bytes),
            Self::Grow { family, size } => {
                9_u64.encode(bytes);
                family.encode(bytes);
                size.encode(bytes);
            }
            Self::MissedBounds { seed } => {
                10_u64.encode(bytes);
                seed.encode(bytes);
            }
        }
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(match u64::decode(source)? {
            0 => Self::About,
            1 => Self::Exhausts,
            2 => Self::Generate { kind: Wire::decode(source)?, seed: Wire::decode(source)? },
            3 => Self::Fault { input: Wire::decode(source)? },
            4 => Self::Answer { input: Wire::decode(source)? },
            5 => Self::Objection {
                input: Wire::decode(source)?,
                expected: Wire::decode(source)?,
                output: Wire::decode(source)?,
            },
            6 => Self::Losses { input: Wire::decode(source)? },
            7 => Self::Shrink { input: Wire::decode(source)? },
            8 => Self::NextSmaller,
            9 => Self::Grow { family: Wire::decode(source)?, size: Wire::decode(source)? },
            10 => Self::MissedBounds { seed: Wire::decode(source)? },
            _ => return Err(ErrorKind::InvalidData.into()),
        })
    }
}

impl Wire for About {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.judging.encode(bytes);
        self.ends_in_zero.encode(bytes);
        self.families.encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(Self {
            judging: Wire::decode(source)?,
            ends_in_zero: Wire::decode(source)?,
            families: Wire::decode(source)?,
        })
    }
}

impl Wire for FamilyFacts {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.unit.encode(bytes);
        self.size.encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(Self { unit: Wire::decode(source)?, size: Wire::decode(source)? })
    }
}

impl Wire for SmallRange {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.description.encode(bytes);
        self.positions.encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(Self { description: Wire::decode(source)?, positions: Wire::decode(source)? })
    }
}

impl Wire for Generated {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.name.encode(bytes);
        self.input.encode(bytes);
        self.answer.encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(Self {
            name: Wire::decode(source)?,
            input: Wire::decode(source)?,
            answer: Wire::decode(source)?,
        })
    }
}

impl Wire for Answer {
    fn encode(&self, bytes: &mut Vec<u8>) {
        self.text.encode(bytes);
        self.method.encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        Ok(Self { text: Wire::decode(source)?, method: Wire::decode(source)? })
    }
}

impl Wire for Judging {
    fn encode(&self, bytes: &mut Vec<u8>) {
        (*self as u64).encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        decode_variant(source, &[Self::OneAnswer, Self::SeveralAnswers, Self::Interactive])
    }
}

impl Wire for Kind {
    fn encode(&self, bytes: &mut Vec<u8>) {
        (*self as u64).encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        decode_variant(
            source,
            &[Self::Small, Self::Random, Self::Boundary, Self::Attack, Self::Large, Self::Heavy],
        )
    }
}

impl Wire for Method {
    fn encode(&self, bytes: &mut Vec<u8>) {
        (*self as u64).encode(bytes);
    }

    fn decode(source: &mut dyn Read) -> io::Result<Self> {
        decode_variant(source, &[Self::Search, Self::Second])
    }
}
