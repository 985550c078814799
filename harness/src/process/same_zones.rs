//! Reading a position without parsing again the zones that the last one had, letter for letter.
//!
//! Zones are most of a line, and a step changes few of them.

use super::protocol::{PositionLine, ZoneLine};
use memchr::memmem::Finder;
use serde_json::Deserializer;
use std::{rc::Rc, sync::LazyLock};

const KEY: &str = r#""zones""#;
/// How far a zone is looked for, on either side of its place.
const DRIFT: usize = 4;
static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(KEY));

/// A zone, with its text.
type Known = (Box<str>, Rc<ZoneLine>);

#[derive(Default)]
pub(super) struct SameZones {
    /// The last position's, in order. Each is taken out when it is met again.
    known: Vec<Option<Known>>,
    met: Vec<Option<Known>>,
    /// The line, less its zones.
    rest: String,
}

impl SameZones {
    /// Gives nothing for a line that is out of the ordinary, which must then be read whole.
    pub fn read(&mut self, line: &[u8]) -> Option<PositionLine> {
        let (head, list) = str::from_utf8(line).ok()?.split_at(FINDER.find(line)? + KEY.len());
        let mut list = after(after(list, ':')?, '[')?;
        self.met.clear();
        let tail = loop {
            let zone = self.zone_at(list)?;
            list = &list[zone.0.len()..];
            self.met.push(Some(zone));
            match after(list, ',') {
                Some(next) => list = next,
                None => break after(list, ']')?,
            }
        };
        std::mem::swap(&mut self.known, &mut self.met);
        self.rest.clear();
        self.rest.extend([head, ":[]", tail]);
        let mut answer: PositionLine = serde_json::from_str(&self.rest).ok()?;
        // Otherwise the key that was found may be some inner object's.
        let zones = answer.zones.as_mut().filter(|_| FINDER.find(tail.as_bytes()).is_none())?;
        zones.reserve_exact(self.known.len());
        zones.extend(self.known.iter().flatten().map(|(_, zone)| zone.clone()));
        Some(answer)
    }

    /// The zone that a text begins with.
    fn zone_at(&mut self, text: &str) -> Option<Known> {
        let mut near =
            self.known.iter_mut().skip(self.met.len().saturating_sub(DRIFT)).take(2 * DRIFT);
        let known = near.find_map(|known| known.take_if(|(known, _)| text.starts_with(&**known)));
        known.or_else(|| {
            let mut values = Deserializer::from_str(text).into_iter::<ZoneLine>();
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
    use crate::process::protocol::{PositionLine, read_line};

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
            assert!(!is_read || read == read_line::<PositionLine>(line.as_bytes()).ok(), "{line}");
        }
    }
}
