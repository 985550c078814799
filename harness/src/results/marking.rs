//! Marking the part of a view that gives hidden cards away.

use crate::laws::Leaked;
use similar::{ChangeTag, TextDiff};

/// Comparing two longer texts word by word would take too long, so only this much of each is shown.
const MOST_BYTES: usize = 32 << 10;

/// A text in pieces, each with whether it is marked.
type Pieces = Vec<(bool, String)>;

fn add(pieces: &mut Pieces, is_marked: bool, text: &str) {
    match pieces.last_mut().filter(|last| last.0 == is_marked) {
        Some(last) => last.1 += text,
        None => pieces.push((is_marked, text.into())),
    }
}

/// Each text of a leak. Two are marked where they differ, and one by itself at the word that tells.
pub(super) fn marked(Leaked { texts, word, .. }: &Leaked) -> Vec<Pieces> {
    let mut all = vec![Pieces::new(); texts.len()];
    if let [real, swapped] = &texts[..] {
        let alike = real.bytes().zip(swapped.bytes()).take_while(|(one, other)| one == other);
        let start = alike.count().saturating_sub(MOST_BYTES / 2);
        let [real, swapped] = [real, swapped].map(|text| excerpt(text, start));
        for change in TextDiff::from_words(&real, &swapped).iter_all_changes() {
            let sides = match change.tag() {
                ChangeTag::Equal => 0..2,
                ChangeTag::Delete => 0..1,
                ChangeTag::Insert => 1..2,
            };
            let is_marked = change.tag() != ChangeTag::Equal;
            all[sides].iter_mut().for_each(|pieces| add(pieces, is_marked, change.value()));
        }
    } else if let [view] = &texts[..] {
        for piece in view.split_inclusive(char::is_whitespace) {
            add(&mut all[0], piece.trim().replace(['{', '[', '"', ','], "") == *word, piece);
        }
    }
    all
}

fn excerpt(text: &str, start: usize) -> String {
    let kept = text.char_indices().filter(|(at, _)| (start..start + MOST_BYTES).contains(at));
    let (before, after) = (start > 0, text.len() > start + MOST_BYTES);
    let cut = |is_cut: bool| is_cut.then_some('…');
    cut(before).into_iter().chain(kept.map(|(_, letter)| letter)).chain(cut(after)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(texts: &[&str]) -> Vec<Vec<String>> {
        let texts = texts.iter().map(|it| it.to_string()).collect();
        let all = marked(&Leaked { viewer: "N".into(), texts, word: "next:".into() });
        let own = |pieces: Pieces| pieces.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        all.into_iter().map(own).collect()
    }

    #[test]
    fn a_difference_is_marked_however_late_in_a_view_it_comes() {
        let [one, other] = ["AS", "2C"].map(|card| "é ".repeat(MOST_BYTES) + card + " end");
        assert_eq!(marks(&[&one, &other]), [["AS"], ["2C"]]);
    }

    #[test]
    fn a_view_that_was_only_read_is_marked_at_its_field() {
        assert_eq!(marks(&[r#"{"next": "AS", "word": "next"}"#]), [[r#"{"next": "#]]);
    }
}
