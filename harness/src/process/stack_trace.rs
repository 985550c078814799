//! Where an engine died, from the stack trace that its language's runtime left on standard error.

use crate::laws::place_in_source;

/// The innermost frame of the last trace, as `engine.py:12`.
pub(super) fn place_of_death(errors: &str) -> Option<String> {
    let lines = Vec::from_iter(errors.lines().map(str::trim));
    // Rust names the place first, and any backtrace after that ends in its own library.
    if let Some(place) = lines.iter().rev().find_map(|line| line.split_once(" panicked at ")) {
        return place_at(place.1);
    }
    let last = lines.iter().rposition(|line| python_frame(line).or(frame(line)).is_some())?;
    // Python lists the innermost frame last. Node and Java list it first.
    python_frame(lines[last]).or_else(|| {
        let trace = lines[..=last].iter().rev().take_while(|it| it.starts_with("at "));
        trace.filter_map(|line| frame(line)).last()
    })
}

/// `File "engine.py", line 12, in play`
fn python_frame(line: &str) -> Option<String> {
    let (file, rest) = line.strip_prefix("File \"")?.split_once("\", line ")?;
    Some(place_in_source(file, rest.split(',').next()?.parse::<u32>().ok()?))
}

fn frame(line: &str) -> Option<String> {
    place_at(line.strip_prefix("at ")?)
}

/// `play (/app/engine.js:12:7)`, `Game.play(Game.java:12)` or `src/main.rs:12:7:`
fn place_at(place: &str) -> Option<String> {
    let parts = Vec::from_iter(place.trim_end_matches([')', ':']).rsplit('(').next()?.split(':'));
    let number = parts.iter().position(|part| part.parse::<u32>().is_ok())?;
    // Node's own frames are the same wherever the engine went wrong.
    (number > 0 && parts[0] != "node").then(|| place_in_source(parts[number - 1], parts[number]))
}

#[cfg(test)]
mod tests {
    use super::place_of_death;

    #[test]
    fn a_death_is_placed_at_the_innermost_frame_whatever_its_message() {
        let python = "log\nTraceback (most recent call last):\n  File \"/a/adapter.py\", line 3, in <module>\n    \
                      main()\n  File \"/a/engine.py\", line 12, in play\n    raise KeyError(card)\nKeyError: 'AS'\n";
        let node = "Error: no\n    at Array.map (<anonymous>)\n    at play (file:///a/engine.js:12:7)\n    \
                    at C:\\a\\main.js:3:1\n    at Interface.emit (node:events:524:28)\n\nNode.js v20.20.2\n";
        let java = "Exception in thread \"main\" X\n\tat Game.play(Game.java:12)\n\tat Main.main(Main.java:3)\n";
        let rust = "thread 'main' panicked at src/engine.rs:12:7:\nno\nstack backtrace:\n   0: call_once\n      at /rustc/ops/function.rs:250:5\n";
        let places = [python, node, java, rust, "at last: 3 cards\nKilled"].map(place_of_death);
        let expected = [
            Some("engine.py:12"),
            Some("engine.js:12"),
            Some("Game.java:12"),
            Some("engine.rs:12"),
            None,
        ];
        assert_eq!(places.each_ref().map(Option::as_deref), expected);
    }
}
