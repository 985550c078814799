//! How the engines' states are written with serde.

/// Writes a struct as the list of its fields, which must be named in their declared order. A derived
/// `Deserialize` reads that back. Keys would be most of what the `save` probe costs.
macro_rules! serialize_as_list {
    ($name:ident $(<$size:ident>)?: $($field:ident),+) => {
        impl$(<const $size: usize>)? serde::Serialize for $name$(<$size>)? {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // With no `..`, the compiler asks for any field that is added.
                let $name { $($field),+ } = self;
                ($($field,)+).serialize(serializer)
            }
        }
    };
}

pub(crate) use serialize_as_list;
