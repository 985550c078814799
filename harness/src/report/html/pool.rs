//! JSON in which every distinct value is written once.
//!
//! A step changes little of the table, so most of its picture is already in the pool. `unpool` in
//! `replay/match.js` is the other half.

use serde_json::Value;
use std::collections::HashMap;

/// The place of `null`, which also stands for the keys of a list.
const NULL: usize = 0;

/// An entry is a scalar, or an array of earlier entries' places: an object's list of keys and then
/// its values, or [`NULL`] and then a list's items.
pub(super) struct Pool {
    entries: Vec<Value>,
    places: HashMap<Value, usize>,
}

impl Pool {
    pub fn new() -> Pool {
        Pool { entries: vec![Value::Null], places: HashMap::from([(Value::Null, NULL)]) }
    }

    /// The place of `value`, which is added if it is new.
    pub fn add(&mut self, value: Value) -> usize {
        let entry = match value {
            Value::Array(items) => self.compound(NULL, items),
            Value::Object(fields) => {
                let keys = self.add(fields.keys().map(String::as_str).collect());
                self.compound(keys, fields.into_iter().map(|(_, value)| value).collect())
            }
            scalar => scalar,
        };
        *self.places.entry(entry).or_insert_with_key(|entry| {
            self.entries.push(entry.clone());
            self.entries.len() - 1
        })
    }

    fn compound(&mut self, keys: usize, values: Vec<Value>) -> Value {
        [keys].into_iter().chain(values.into_iter().map(|value| self.add(value))).collect()
    }

    pub fn into_entries(self) -> Vec<Value> {
        self.entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_value_that_comes_again_is_written_once() {
        let mut pool = Pool::new();
        let places = [(); 2].map(|()| pool.add(json!({ "cards": ["AS", "AS"] })));
        assert_eq!(places, [5, 5]);
        assert_eq!(
            json!(pool.into_entries()),
            json!([null, "cards", [0, 1], "AS", [0, 3, 3], [2, 4]])
        );
    }
}
