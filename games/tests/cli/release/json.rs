//! Compares today's JSON with a release's. Today's may always have more keys.

use serde_json::Value;
use std::{collections::BTreeSet, path::Path};

#[derive(Clone, Copy, PartialEq)]
pub enum Lists {
    Equal,
    InAnyOrder,
    MayGrow,
}

pub fn read(path: &Path) -> Value {
    serde_json::from_str(&super::read(path)).unwrap()
}

pub fn read_lines(path: &Path) -> Vec<Value> {
    let text = super::read(path);
    assert!(!text.is_empty(), "{path:?} is empty");
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The first value of `old` that `new` lacks, with the way to it.
fn lost(old: &Value, new: &Value, lists: Lists) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(key, old)| {
            let lost = new.get(key).map_or(Some(" is gone".into()), |new| lost(old, new, lists));
            lost.map(|rest| format!(".{key}{rest}"))
        }),
        (Value::Array(old), Value::Array(new))
            if lists == Lists::MayGrow || old.len() == new.len() =>
        {
            old.iter().enumerate().find_map(|(index, old)| {
                if lists == Lists::Equal {
                    return lost(old, &new[index], lists).map(|rest| format!("[{index}]{rest}"));
                }
                let is_kept = new.iter().any(|new| lost(old, new, lists).is_none());
                (!is_kept).then(|| format!(" no longer holds {old}"))
            })
        }
        _ => (old != new).then(|| format!(" was {old}, and is {new}")),
    }
}

#[track_caller]
pub fn assert_values_kept(old: &Value, new: &Value, lists: Lists, source: impl std::fmt::Debug) {
    if let Some(lost) = lost(old, new, lists) {
        panic!("{source:?}: {lost}");
    }
}

/// The way to every key, and the type of each value but null. A list's items count as one.
fn shape(value: &Value, way: String, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(map) => {
            map.iter().for_each(|(key, it)| shape(it, format!("{way}.{key}"), found))
        }
        Value::Array(items) => items.iter().for_each(|it| shape(it, format!("{way}[]"), found)),
        Value::Bool(_) => _ = found.insert(format!("{way} as a flag")),
        Value::Number(_) => _ = found.insert(format!("{way} as a number")),
        Value::String(_) => _ = found.insert(format!("{way} as text")),
        Value::Null => {}
    }
    found.insert(way);
}

#[track_caller]
pub fn assert_keys_kept(old: &Value, new: &Value, source: impl std::fmt::Debug) {
    let (mut before, mut now) = (BTreeSet::new(), BTreeSet::new());
    shape(old, String::new(), &mut before);
    shape(new, String::new(), &mut now);
    let lost: Vec<&String> = before.difference(&now).collect();
    assert!(lost.is_empty(), "{source:?}: today's JSON lacks {lost:#?}");
}

/// Takes a key out of each object in a list, for values that are free to change.
pub fn forget(list: &mut Value, key: &str) {
    for item in list.as_array_mut().unwrap() {
        item.as_object_mut().unwrap().remove(key);
    }
}
