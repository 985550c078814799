//! Where two answers differ, and saying so in a line.

use super::difference::{Difference, Part};
use crate::contract::Seat;
use crate::contract::spelling::{clipped, quoted};
use crate::laws::Checked;
use serde_json::Value as Json;

/// Letters shown of a text, and how many of them come before its first difference.
const SHOWN_LETTERS: usize = 70;
const LEADING_LETTERS: usize = 30;

/// A difference counts once both playings have given it so many times more. A coin that is tossed
/// in each would do that with a chance under one in four billion.
pub(crate) const CONFIRMATIONS: usize = 16;

/// The first answer in which two playings differ, and the place in it. `again` plays either one again,
/// since what varies by itself, such as a clock or the order of a set, is no difference.
pub(crate) fn steady_difference(
    answers: &[Vec<Json>; 2],
    again: impl Fn(usize) -> Checked<Vec<Json>>,
) -> Checked<Option<(usize, String)>> {
    let mut suspects = Vec::new();
    for (index, (one, other)) in answers[0].iter().zip(&answers[1]).enumerate() {
        suspects.extend(differences(one, other).into_iter().map(|place| (index, place)));
    }
    for side in [1, 0].repeat(CONFIRMATIONS) {
        if suspects.is_empty() {
            break;
        }
        let again = again(side)?;
        suspects.retain(|(index, place)| {
            let first = answers[side][*index].pointer(place);
            again.get(*index).is_some_and(|again| again.pointer(place) == first)
        });
    }
    Ok(suspects.into_iter().next())
}

/// The names in a JSON pointer. One fault shows at many places in a list, and under each seat's name.
pub(crate) fn fields_of(place: &str) -> String {
    let is_field = |key: &&str| {
        !["", "*"].contains(key) && key.parse::<usize>().is_err() && key.parse::<Seat>().is_err()
    };
    Vec::from_iter(place.split('/').filter(is_field)).join(".")
}

/// A JSON pointer for each innermost place where the two differ.
pub(crate) fn differences(one: &Json, other: &Json) -> Vec<String> {
    let mut found = Vec::new();
    add_differences(Some(one), Some(other), "", &mut found);
    found
}

/// How a view differs at one place when two cards are swapped.
pub(crate) fn view_difference(place: &str, views: [&Json; 2]) -> Difference {
    let how = format!("its {} is", quoted(&format!("view{place}")));
    let values = contrast(views.map(|view| view.pointer(place)));
    let (place, sides) = (fields_of(place), views.map(laid_out).into());
    Difference { place, sides, ..Difference::in_twin(Part::View, &how, values) }
}

/// A view for a person to read, with each short part and each list of plain values on one line.
pub(crate) fn laid_out(view: &Json) -> String {
    fn text(value: &Json) -> String {
        let entry = |(key, value): (&String, _)| format!("{}: {}", Json::from(&**key), text(value));
        let (open, parts, close) = match value {
            Json::Array(items) => ('[', Vec::from_iter(items.iter().map(text)), ']'),
            Json::Object(keys) => ('{', Vec::from_iter(keys.iter().map(entry)), '}'),
            plain => return plain.to_string(),
        };
        let is_plain = |it: &Json| !it.is_array() && !it.is_object();
        let line = parts.join(", ");
        if line.len() <= SHOWN_LETTERS || value.as_array().is_some_and(|it| it.iter().all(is_plain))
        {
            return format!("{open}{line}{close}");
        }
        format!("{open}\n  {}\n{close}", parts.join(",\n").replace('\n', "\n  "))
    }
    view.as_str().map_or_else(|| text(view), String::from)
}

fn add_differences(one: Option<&Json>, other: Option<&Json>, place: &str, found: &mut Vec<String>) {
    match (one, other) {
        _ if one == other => {}
        (Some(Json::Object(one)), Some(Json::Object(other))) => {
            for key in one.keys().chain(other.keys().filter(|key| !one.contains_key(*key))) {
                let inner = format!("{place}/{}", key.replace('~', "~0").replace('/', "~1"));
                add_differences(one.get(key), other.get(key), &inner, found);
            }
        }
        (Some(Json::Array(one)), Some(Json::Array(other))) => {
            for index in 0..one.len().max(other.len()) {
                add_differences(
                    one.get(index),
                    other.get(index),
                    &format!("{place}/{index}"),
                    found,
                );
            }
        }
        _ => found.push(place.into()),
    }
}

/// Two values as JSON, each cut down to where they part.
pub(crate) fn contrast(values: [Option<&Json>; 2]) -> [String; 2] {
    let texts = values.map(|value| value.map_or("missing".into(), Json::to_string));
    let alike = texts[0].chars().zip(texts[1].chars()).take_while(|(one, other)| one == other);
    let skipped = match texts.iter().all(|text| text.chars().count() <= SHOWN_LETTERS) {
        true => 0,
        false => alike.count().saturating_sub(LEADING_LETTERS),
    };
    texts.map(|text| {
        let rest = clipped(&text.chars().skip(skipped).collect::<String>(), SHOWN_LETTERS);
        if skipped > 0 { format!("…{rest}") } else { rest }
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn every_place_that_differs_can_be_looked_up_again() {
        let one = json!({"a/b": [1, 2], "same": 0, "~": "x"});
        let other = json!({"a/b": [1, 3, 4], "same": 0, "new": null, "~": "y"});
        let found = super::differences(&one, &other);
        assert_eq!(found, ["/a~1b/1", "/a~1b/2", "/~0", "/new"]);
        assert!(found.iter().all(|place| one.pointer(place) != other.pointer(place)));
    }

    #[test]
    fn long_texts_are_shown_where_they_part() {
        let [one, other] = ["AS", "KH"].map(|card| json!("é".repeat(200) + card));
        let [one, other] = super::contrast([Some(&one), Some(&other)]);
        assert_eq!(one, format!("…{}AS\"", "é".repeat(30)));
        assert_eq!(other, format!("…{}KH\"", "é".repeat(30)));
    }
}
