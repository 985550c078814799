//! Names every public item of release 0.1.0, with its signature. It is type-checked and never run.
//!
//! If this stops compiling, so does somebody's program: mend the library, not this crate.

#![allow(dead_code, deprecated, reason = "nothing is called, and a deprecated item still works")]
#![allow(clippy::type_complexity, reason = "signatures are written out in full")]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// Compiles only if the type meets the bounds; after `for N`, at every size.
macro_rules! implements {
    (for $size:ident, $type:ty: $($bounds:tt)+) => {
        implements!([const $size: usize] $type: $($bounds)+);
    };
    ([$($generics:tt)*] $type:ty: $($bounds:tt)+) => {
        const _: () = {
            fn meets<T: $($bounds)+>() {}
            fn check<$($generics)*>() {
                meets::<$type>();
            }
        };
    };
    ($type:ty: $($bounds:tt)+) => {
        implements!([] $type: $($bounds)+);
    };
}

/// Compiles only if `as` gives these variants consecutive numbers.
macro_rules! numbered {
    ($type:ident from $first:literal: $($variant:ident)+) => {
        const _: () = {
            let mut next = $first;
            $(
                assert!($type::$variant as usize == next);
                next += 1;
            )+
            let _ = next;
        };
    };
}

mod contract;
#[cfg(any(feature = "defaults", feature = "front-ends", feature = "games"))]
mod front_ends;
#[cfg(feature = "games")]
mod games;
mod spec;
#[cfg(feature = "games")]
mod table;
mod traits;
mod values;

trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

trait Serde: serde::Serialize + serde::de::DeserializeOwned {}
impl<T: serde::Serialize + serde::de::DeserializeOwned> Serde for T {}

fn is<T>(_: T) {}
