//! Reading a position without parsing again the zones that the last one had, letter for letter.
//!
//! Zones are most of a line, and a step changes few of them.

use super::protocol::{Answer, AnswerZone};
use serde_json::Deserializer;
use std::rc::Rc;

const KEY: &str = r#""zones""#;

/// The last position's zones, each with its text.
#[derive(Default)]
pub(super) struct SameZones(Vec<(Rc<str>, Rc<AnswerZone>)>);

impl SameZones {
    /// Gives nothing for a line that is out of the ordinary, which must then be read whole.
    pub fn read(&mut self, line: &[u8]) -> Option<Answer> {
        let line = str::from_utf8(line).ok()?;
        let (head, rest) = line.split_at(line.find(KEY)? + KEY.len());
        let mut rest = after(after(rest, ':')?, '[')?;
        let mut zones = Vec::with_capacity(self.0.len() + 1);
        let tail = loop {
            let (text, zone) = self.zone_at(rest, zones.len())?;
            rest = &rest[text.len()..];
            zones.push((text, zone));
            match after(rest, ',') {
                Some(next) => rest = next,
                None => break after(rest, ']')?,
            }
        };
        let mut answer: Answer = serde_json::from_str(&[head, ":[]", tail].concat()).ok()?;
        // Otherwise the key that was found may be some inner object's.
        (answer.zones.is_some() && !tail.contains(KEY)).then_some(())?;
        answer.zones = Some(zones.iter().map(|(_, zone)| zone.clone()).collect());
        self.0 = zones;
        Some(answer)
    }

    /// The zone that a text begins with. It was last seen near `index`, if at all.
    fn zone_at(&self, text: &str, index: usize) -> Option<(Rc<str>, Rc<AnswerZone>)> {
        let mut near = self.0.iter().skip(index.saturating_sub(1)).take(6);
        near.find(|(known, _)| text.starts_with(&**known)).cloned().or_else(|| {
            let mut values = Deserializer::from_str(text).into_iter::<AnswerZone>();
            let zone = values.next()?.ok()?;
            Some((text[..values.byte_offset()].into(), zone.into()))
        })
    }
}

/// What follows a mark, with JSON's spaces passed over on both sides.
fn after(text: &str, mark: char) -> Option<&str> {
    let is_space = |letter: char| matches!(letter, ' ' | '\t' | '\r');
    Some(text.trim_start_matches(is_space).strip_prefix(mark)?.trim_start_matches(is_space))
}

#[cfg(test)]
mod tests {
    use crate::outside::protocol::{Answer, read_line};

    #[test]
    fn a_line_reads_as_it_would_whole_or_not_at_all() {
        let (ace, king) = (r#"{"name":"a","cards":["AS"]}"#, r#"{"name": "a", "cards": ["KS"]}"#);
        let mut zones = super::SameZones::default();
        for (line, is_read) in [
            (format!(r#"{{"zones":[{ace},{king}],"turn":"N"}}"#), true),
            (format!(r#"{{"turn": "E", "zones" : [ {king} , {ace}, {ace} ] }}"#), true),
            (format!(r#"{{"turn":"N","last":{{"zones":[{ace}]}}}}"#), false),
            (format!(r#"{{"turn":"N","last":{{"zones":[{ace}]}},"zones":[]}}"#), false),
            (format!(r#"{{"turn":"N","zones":[{ace},]}}"#), false),
            (format!(r#"{{"turn":"N","zones":[{ace}{king}]}}"#), false),
        ] {
            let read = zones.read(line.as_bytes());
            assert_eq!(read.is_some(), is_read, "{line}");
            assert!(!is_read || read == read_line::<Answer>(line.as_bytes()).ok(), "{line}");
        }
    }
}
