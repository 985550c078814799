//! How a game declares its options.

use misdeal::{Key, Settings};
use serde::{Deserialize, Serialize, Serializer};
use std::ops::RangeInclusive;

/// Declares a game's `Rules`, with a field for each option, for its engine and its referee to read.
///
/// ```text
/// options! {
///     /// the score that ends the match
///     target: i32 = 500, in 1..=10_000, vary [100, 250];
///     /// a score this low also ends the match
///     floor: Option<i32> = Some(-200), in -10_000..=0, or "none", vary [-100, "none"];
///     /// a spade may not be led until one has been played
///     break_spades: bool = true;
///     /// what a tie at the end does
///     ties: Ties { PlayOn = "play_on", Share = "share" };
/// }
/// ```
///
/// The comment is what `misdeal list` says. Words become an enum, and the first is the default.
///
/// `Rules` is saved as a list, so a new option goes last: a shorter list reads with its default.
/// It also begins with `@fixed_with_steps`, so that stored scenarios mean what they did. A flag or a word
/// may begin with `@only_when_given` instead, and then every seed plays the match that it did, too.
/// `, unset VALUE` at the end is for an option that settings mean something by leaving out.
/// A `#[serde(..)]` line after the comment changes how one option is saved.
macro_rules! options {
    ($(
        $(#[doc = $about:literal])+
        $(#[serde($saved:meta)])?
        $(@$mark:ident)?
        $name:ident: $type:ident $(<$inner:ty>)?
        $({ $first:ident = $first_word:literal $(, $variant:ident = $word:literal)+ $(,)? })?
        $(= $default:expr)?
        $(, in $range:expr)?
        $(, or $none:literal)?
        $(, vary [$($variation:expr),+])?
        $(, unset $unset:expr)?;
    )+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
        #[serde(default)]
        pub(super) struct Rules {
            $($(#[doc = $about])+ $(#[serde($saved)])? pub $name: $type $(<$inner>)?,)+
        }

        $($(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
            pub(super) enum $type {
                $first,
                $($variant,)+
            }

            impl $crate::options::Words for $type {
                const ALL: &[(Self, &str)] =
                    &[($type::$first, $first_word), $(($type::$variant, $word)),+];
            }
        )?)+

        impl Default for Rules {
            #[inline]
            fn default() -> Rules {
                Rules { $($name: $($type::$first)? $($default)?,)+ }
            }
        }

        impl Rules {
            pub fn declare<G: misdeal::Game>(spec: misdeal::Spec<G>) -> misdeal::Spec<G> {
                use $crate::options::OptionType;
                spec$(.option(
                    OptionType::key(stringify!($name), Rules::default().$name, ($($range)?))
                        $(.$mark())?
                        $(.or_word($none))?
                        $($(.vary([$variation]))+)?
                        .about(concat!($($about),+).trim_start()),
                ))+
            }

            /// An option that is left out has its default, so that a new one breaks no caller.
            pub fn read(settings: &misdeal::Settings) -> Rules {
                let mut rules = Rules::default();
                $($(rules.$name = $unset;)?)+
                $(if settings.get(stringify!($name)).is_some() {
                    rules.$name = $crate::options::OptionType::read(settings, stringify!($name));
                })+
                rules
            }
        }

        impl serde::Serialize for Rules {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                #[derive(serde::Serialize)]
                #[allow(dead_code, reason = "a skipped option is never read")]
                struct List($($(#[serde($saved)])? $type $(<$inner>)?,)+);
                List($(self.$name,)+).serialize(serializer)
            }
        }
    };
}

pub(crate) use options;

/// A type that an option can have.
pub(crate) trait OptionType {
    /// What follows `in`, or `()` if nothing does.
    type Range;

    fn key(name: &'static str, default: Self, range: Self::Range) -> Key;

    fn read(settings: &Settings, name: &str) -> Self;
}

impl OptionType for bool {
    type Range = ();

    fn key(name: &'static str, default: bool, (): ()) -> Key {
        Key::flag(name, default)
    }

    fn read(settings: &Settings, name: &str) -> bool {
        settings.flag(name)
    }
}

impl OptionType for i32 {
    type Range = RangeInclusive<i32>;

    fn key(name: &'static str, default: i32, range: Self::Range) -> Key {
        Key::number(name, default, range)
    }

    fn read(settings: &Settings, name: &str) -> i32 {
        settings.number(name)
    }
}

/// `None` is the word that follows `or`, or a number that the game must work out.
impl OptionType for Option<i32> {
    type Range = RangeInclusive<i32>;

    fn key(name: &'static str, default: Option<i32>, range: Self::Range) -> Key {
        match default {
            Some(default) => Key::number(name, default, range),
            None => Key::maybe_number(name, range),
        }
    }

    fn read(settings: &Settings, name: &str) -> Option<i32> {
        settings.maybe_number(name)
    }
}

impl OptionType for Option<u32> {
    type Range = RangeInclusive<i32>;

    fn key(name: &'static str, default: Option<u32>, range: Self::Range) -> Key {
        OptionType::key(name, default.map(u32::cast_signed), range)
    }

    fn read(settings: &Settings, name: &str) -> Option<u32> {
        settings.maybe_number(name).map(i32::unsigned_abs)
    }
}

/// An enum with a word for each variant.
pub(crate) trait Words: Copy + PartialEq + 'static {
    /// The default comes first.
    const ALL: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(variant, _)| *variant == self).expect("each variant is listed").1
    }

    fn every_word() -> Vec<&'static str> {
        Self::ALL.iter().map(|(_, word)| *word).collect()
    }

    fn named(chosen: &str) -> Self {
        Self::ALL.iter().find(|(_, word)| *word == chosen).unwrap_or(&Self::ALL[0]).0
    }
}

impl<T: Words> OptionType for T {
    type Range = ();

    fn key(name: &'static str, _first: T, (): ()) -> Key {
        Key::word(name, &T::every_word())
    }

    fn read(settings: &Settings, name: &str) -> T {
        T::named(settings.word(name))
    }
}

/// One to eight words, in any order and with repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<T>", bound = "T: Words + Deserialize<'de>")]
pub(crate) struct Sequence<T> {
    /// Filled up with the first word of all, so that equal sequences compare equal.
    words: [T; MOST_WORDS],
    count: u8,
}

const MOST_WORDS: usize = 8;

impl<T: Words> Sequence<T> {
    /// Each word once.
    pub fn whole() -> Sequence<T> {
        Sequence::of(T::ALL.iter().map(|(variant, _)| *variant))
    }

    fn of(words: impl Iterator<Item = T>) -> Sequence<T> {
        let mut sequence = Sequence { words: [T::ALL[0].0; MOST_WORDS], count: 0 };
        for (place, word) in sequence.words.iter_mut().zip(words) {
            (*place, sequence.count) = (word, sequence.count + 1);
        }
        sequence
    }

    /// Never empty.
    pub fn words(&self) -> &[T] {
        &self.words[..self.count.into()]
    }
}

impl<T: Words> TryFrom<Vec<T>> for Sequence<T> {
    type Error = &'static str;

    fn try_from(words: Vec<T>) -> Result<Sequence<T>, Self::Error> {
        let fits = (1..=MOST_WORDS).contains(&words.len());
        fits.then(|| Sequence::of(words.into_iter())).ok_or("expected one to eight words")
    }
}

impl<T: Words + Serialize> Serialize for Sequence<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.words().serialize(serializer)
    }
}

impl<T: Words> OptionType for Sequence<T> {
    type Range = ();

    fn key(name: &'static str, _whole: Self, (): ()) -> Key {
        Key::sequence(name, &T::every_word(), MOST_WORDS)
    }

    fn read(settings: &Settings, name: &str) -> Self {
        Sequence::of(settings.word(name).split(' ').map(T::named))
    }
}

/// For `#[serde(with)]`: saves one of two words as whether it is the second.
pub(crate) mod as_flag {
    use crate::options::Words;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Words, S: Serializer>(word: &T, serializer: S) -> Result<S::Ok, S::Error> {
        const { assert!(T::ALL.len() == 2, "a flag can't save a third word") };
        serializer.serialize_bool(*word == T::ALL[1].0)
    }

    pub fn deserialize<'de, T: Words, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        bool::deserialize(deserializer).map(|second| T::ALL[usize::from(second)].0)
    }
}

/// For `#[serde(with)]`: saves a small number that the engine has filled in as a bare byte.
pub(crate) mod as_byte {
    use serde::{Deserialize, Deserializer, Serializer, ser::Error};

    pub fn serialize<S: Serializer>(
        number: &Option<i32>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let byte = number.and_then(|number| u8::try_from(number).ok());
        serializer.serialize_u8(byte.ok_or_else(|| Error::custom("expected 0 to 255"))?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<i32>, D::Error> {
        u8::deserialize(deserializer).map(|byte| Some(byte.into()))
    }
}
