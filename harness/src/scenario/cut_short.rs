//! Telling that a saved failure has lost its end, and so would pass whatever the engine did.

use super::model::Item;
use super::tree::Read;
use super::yaml::{Node, Shape, YamlSpot};

/// The deals and actions among the steps.
pub(super) fn length(steps: &[(YamlSpot, Item)]) -> usize {
    steps.iter().filter(|(_, item)| !matches!(item, Item::Expect(_))).count()
}

/// What a saved failure has lost, given the steps that were read from it.
pub(super) fn loss(
    root: &Node,
    failure: &Node,
    steps: &[(YamlSpot, Item)],
) -> Read<Option<String>> {
    let count = |text: &str| text.parse::<usize>().map_err(|_| "`length` must be a number".into());
    let due = failure.get("length").map(|node| node.read("`length`", count)).transpose()?;
    let items = match root.get("steps").map(|node| &node.shape) {
        Some(Shape::List(items)) => &items[..],
        _ => &[],
    };
    let has = |key: &str| root.get(key).is_some();
    let is_start_of = |part: Option<&Node>, key: &str| {
        let texts = [part, failure.get(key)].map(|node| node?.text("").ok());
        matches!(texts, [Some(part), Some(whole)] if whole != part && whole.starts_with(part))
    };
    // Earlier releases wrote no `length`, but always these keys, and `try` before a last action.
    let is_earlier = due.is_none()
        && ["format", "seed"].into_iter().all(has)
        && ["seed", "expected", "found"].into_iter().all(|key| failure.get(key).is_some());
    let ends_untried = items.last().is_some_and(|last| last.text("").is_ok())
        && items.iter().all(|item| item.get("try").is_none());
    Ok(Some(match due {
        Some(due) if length(steps) < due => {
            format!("it has {} of the {due} steps that its `length` says", length(steps))
        }
        _ if is_start_of(items.last().and_then(|last| last.get("try")), "last") => {
            "its last step is only the start of what its `last` says".into()
        }
        _ if is_earlier && ends_untried => "it lacks the `try` step that it ended with".into(),
        _ if !items.is_empty() => return Ok(None),
        _ if has("steps") => "its `steps` are empty".into(),
        _ if !has("seed") && !has("seeds") => "it has neither `steps` nor a `seed`".into(),
        _ if is_start_of(root.get("seed"), "seed") => {
            "its `seed` is only the start of the one that failed".into()
        }
        _ if is_earlier && !["bots", "finish", "vary"].into_iter().any(has) => {
            "it has neither `steps` nor `bots`".into()
        }
        _ => return Ok(None),
    }))
}
