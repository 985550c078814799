//! JSON in which every distinct value is written once.
//!
//! A step changes little of the table, so a long match's pictures are kept here as they are taken,
//! in the form that a page has them. `unpool` in `report/html/replay/match.js` reads it too.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::collections::HashMap;
use std::hash::BuildHasher;

/// Which entry of a pool holds a value. By default, `null`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Place(usize);

/// An entry is a scalar, or an array of earlier entries' places: an object's list of keys and then
/// its values, or `null` and then a list's items.
#[derive(Clone, Default)]
pub(crate) struct Pool {
    /// The entries after `null`, each with a comma before it, and where each ends.
    text: String,
    ends: Vec<usize>,
    by_hash: HashMap<u64, Place>,
}

impl Pool {
    /// The place of `value`, which is added if it is new.
    pub fn add(&mut self, value: &impl Serialize) -> Place {
        self.add_json(&serde_json::to_value(value).expect("it is plain data"))
    }

    fn add_json(&mut self, value: &Value) -> Place {
        match value {
            Value::Null => Place::default(),
            Value::Array(items) => {
                let items: Vec<Place> = items.iter().map(|item| self.add_json(item)).collect();
                self.add_compound(Place::default(), &items)
            }
            Value::Object(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|(key, it)| (&**key, self.add_json(it))).collect();
                self.add_object(&fields)
            }
            scalar => self.add_entry(scalar),
        }
    }

    /// An object whose values are already here.
    pub fn add_object(&mut self, fields: &[(&str, Place)]) -> Place {
        let (keys, values): (Vec<_>, Vec<_>) =
            fields.iter().map(|(key, it)| (self.add_entry(key), *it)).unzip();
        let keys = self.add_compound(Place::default(), &keys);
        self.add_compound(keys, &values)
    }

    fn add_compound(&mut self, keys: Place, values: &[Place]) -> Place {
        self.add_entry(&[&[keys], values].concat())
    }

    fn add_entry(&mut self, entry: &impl Serialize) -> Place {
        let entry = serde_json::to_string(entry).expect("it is plain data");
        let hash = self.by_hash.hasher().hash_one(&entry);
        if let Some(known) = self.by_hash.get(&hash).filter(|known| self.entry(**known) == entry) {
            return *known;
        }
        self.text.extend([",", &entry]);
        self.ends.push(self.text.len());
        self.by_hash.insert(hash, Place(self.ends.len()));
        Place(self.ends.len())
    }

    fn entry(&self, Place(place): Place) -> &str {
        let end_of = |place: usize| place.checked_sub(1).map_or(0, |index| self.ends[index]);
        if place == 0 { "null" } else { &self.text[end_of(place - 1) + 1..end_of(place)] }
    }

    /// The value at a place, unless that is `null`.
    pub fn get<T: DeserializeOwned>(&self, place: Place) -> Option<T> {
        serde_json::from_value(self.json(place)).expect("it is read as it was added")
    }

    fn json(&self, place: Place) -> Value {
        let entry = serde_json::from_str(self.entry(place)).expect("an entry is JSON");
        let Value::Array(places) = entry else { return entry };
        let mut parts =
            places.iter().filter_map(Value::as_u64).map(|it| self.json(Place(it as usize)));
        match parts.next() {
            Some(Value::Array(keys)) => keys.iter().filter_map(Value::as_str).zip(parts).collect(),
            _ => parts.collect(),
        }
    }

    /// Every entry, as a JSON array.
    pub fn into_json(self) -> String {
        let mut json = self.text + "]";
        json.insert_str(0, "[null");
        json
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_value_that_comes_again_is_written_once_and_reads_back() {
        let (mut pool, value) = (Pool::default(), json!({ "cards": ["AS", "AS", null] }));
        assert_eq!([pool.add(&value), pool.add(&value)], [Place(5); 2]);
        assert_eq!(pool.get(Place(5)), Some(value));
        assert_eq!(pool.into_json(), r#"[null,"AS",[0,1,1,0],"cards",[0,3],[4,2]]"#);
    }
}
