//! What an engine raised, from the stack trace that its language's runtime left on standard error or in an answer.

use crate::contract::spelling::clipped;
use crate::laws::place_in_source;
use std::path::Path;

const MOST_FRAMES: usize = 5;
const MOST_MESSAGE_LETTERS: usize = 300;
/// How far above its frames an exception's message may begin.
const MOST_MESSAGE_LINES: usize = 40;

/// An exception or a panic.
pub(super) struct Raised<'t> {
    /// Such as `KeyError`.
    name: &'t str,
    /// The lines that give its type and its message.
    heading: Vec<&'t str>,
    /// The innermost first.
    frames: Vec<Call<'t>>,
    /// Of the last line that is surely part of it.
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Call<'t> {
    function: &'t str,
    file: &'t str,
    line: u32,
}

impl<'t> Raised<'t> {
    /// The last one in these lines.
    pub fn find(lines: &[&'t str]) -> Option<Raised<'t>> {
        let all = [python(lines), node_or_java(lines), thrown(lines), rust(lines)];
        // A thrown value is the poorer reading of an exception that also has frames.
        let mut last = all.into_iter().flatten().max_by_key(|it| it.end)?;
        last.frames.retain(Call::is_engines);
        last.frames.dedup();
        Some(last)
    }

    /// One that an `error` answer names, as `TYPE: MESSAGE`. Its stack may have only frames, or be in no known format.
    pub fn answered(heading: &'t str, stack: &'t str) -> Raised<'t> {
        let (name, message) = heading.split_once(": ").unwrap_or((heading, ""));
        let lines = Vec::from_iter([name].into_iter().chain(stack.lines()).chain([name]));
        let mut raised = Raised::find(&lines).unwrap_or_else(|| {
            let unquoted = stack.lines().map(|line| line.strip_suffix(message).unwrap_or(line));
            let frames = unquoted.filter_map(Call::anywhere).filter(Call::is_engines).collect();
            Raised { name, heading: Vec::new(), frames, end: 0 }
        });
        // Only these traces name the type at the root of a chain. Node's may name a base class.
        if python(&lines).is_none() && !stack.contains("\nCaused by: ") {
            raised.name = name;
        }
        Raised { heading: vec![heading], ..raised }
    }

    /// Its type and its place, as `KeyError-at-engine.py:12`.
    pub fn kind(&self) -> String {
        let place = self.frames.first().map(|it| place_in_source(it.file, it.line));
        format!("{}-at-{}", self.name, place.as_deref().unwrap_or("no-frame")).replace(' ', "-")
    }

    /// Its type and message on one line, and then a line for each frame.
    pub fn text(&self) -> String {
        let words = Vec::from_iter(self.heading.iter().flat_map(|it| it.split_whitespace()));
        let frames = self.frames.iter().take(MOST_FRAMES).map(Call::text);
        let lines = [clipped(&words.join(" "), MOST_MESSAGE_LETTERS)].into_iter().chain(frames);
        Vec::from_iter(lines).join("\n")
    }
}

impl<'t> Call<'t> {
    /// `File "engine.py", line 12, in play`
    fn of_python(line: &'t str) -> Option<Self> {
        let (file, rest) = line[depth(line)..].strip_prefix("File \"")?.split_once("\", line ")?;
        let (line, function) = rest.split_once(", in ").unwrap_or((rest, ""));
        Some(Call { function, file, line: line.parse().ok()? })
    }

    /// `at play (/app/engine.js:12:7)`, `at Game.play(Game.java:12)` or `at src/main.rs:12:7`
    fn at(line: &'t str) -> Option<Self> {
        let text = line.trim().strip_prefix("at ")?.trim_end_matches(" {");
        let named = text.strip_suffix(')').and_then(|it| it.split_once('('));
        let (function, place) = named.unwrap_or(("", text.trim_start_matches("async ")));
        Call::placed(function.trim(), place)
    }

    /// The first `engine.rb:12` in a line of any other format.
    fn anywhere(line: &'t str) -> Option<Self> {
        line.split([' ', '\t', '(', ')', '@']).find_map(|word| {
            word.match_indices(':').find_map(|(colon, _)| {
                let (file, rest) = (&word[..colon], &word[colon + 1..]);
                let line = rest.split(':').next()?.parse().ok()?;
                let has_extension = file.rsplit_once('.')?.1.starts_with(char::is_alphabetic);
                has_extension.then_some(Call { function: "", file, line })
            })
        })
    }

    /// `engine.js:12:7` or `engine.js:12`
    fn placed(function: &'t str, place: &'t str) -> Option<Self> {
        let numbered = |text: &'t str| {
            text.rsplit_once(':').and_then(|(file, line)| Some((file, line.parse().ok()?)))
        };
        let outer = numbered(place)?;
        let (file, line) = numbered(outer.0).unwrap_or(outer);
        Some(Call { function, file: file.trim_start_matches("file://"), line })
    }

    /// The frames of a runtime, and of misdeal's packages, are the same wherever an engine goes wrong.
    fn is_engines(&self) -> bool {
        let file = self.file.replace('\\', "/");
        let has = |parts: &[&str]| parts.iter().any(|part| file.contains(part));
        let is_runtimes = ["node:", "<frozen ", "/rustc/"].iter().any(|it| file.starts_with(it))
            || ["java.", "jdk."].iter().any(|it| self.function.starts_with(it))
            || (has(&["/lib/python3", "/Lib/"]) && file.ends_with(".py") && !has(&["-packages/"]))
            || has(&["/rustlib/src/"]);
        !is_runtimes && !is_in_our_packages(&file)
    }

    fn text(&self) -> String {
        let Call { function, file, line } = *self;
        let folder = std::env::current_dir().unwrap_or_default();
        let file = Path::new(file);
        let place = format!("{}:{line}", file.strip_prefix(folder).unwrap_or(file).display());
        match function {
            "" => format!("at {place}"),
            _ => format!("at {function} ({place})"),
        }
    }
}

/// A user's project may also lie in a folder called `misdeal`.
fn is_in_our_packages(file: &str) -> bool {
    let folder = Path::new(file).parent().filter(|it| it.ends_with("misdeal"));
    let is_copy =
        |folder: &Path| ["py.typed", "serve.py"].iter().all(|it| folder.join(it).exists());
    let places = [
        "/site-packages/misdeal/",
        "/dist-packages/misdeal/",
        "/packages/python/misdeal/",
        "/node_modules/misdeal/",
        "/packages/node/src/",
    ];
    places.iter().any(|place| file.contains(place)) || folder.is_some_and(is_copy)
}

/// Python puts bars in the margin of a group of exceptions.
fn depth(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t', '|']).len()
}

/// The type that a line such as `KeyError: 'AS'` or `TypeError [ERR_X]: no` begins with.
fn type_in(line: &str) -> Option<&str> {
    let name = line.split(':').next()?.split(" [").next()?;
    let is_name = name.chars().all(|c| c.is_alphanumeric() || "_.$<>".contains(c));
    (is_name && name.starts_with(|c: char| !c.is_ascii_digit())).then_some(name)
}

/// The frames come first, with the innermost last.
fn python<'t>(lines: &[&'t str]) -> Option<Raised<'t>> {
    let last = lines.iter().rposition(|line| Call::of_python(line).is_some())?;
    let is_inside = |line: &&&str| depth(line) >= depth(lines[last]);
    let end = last + lines[last..].iter().take_while(is_inside).count();
    let frames = lines[..=last].iter().rev().take_while(is_inside);
    let heading = Vec::from_iter(lines[end..].iter().map(|line| &line[depth(line)..]));
    // Which module is `__main__` depends on how the engine was started.
    let name = type_in(heading.first()?)?.rsplit('.').next()?;
    Some(Raised {
        name,
        heading,
        frames: frames.filter_map(|it| Call::of_python(it)).collect(),
        end,
    })
}

/// The message comes first, and then the innermost frame.
fn node_or_java<'t>(lines: &[&'t str]) -> Option<Raised<'t>> {
    // What Node indents further belongs to a property of the exception, such as its `cause`.
    let is_frame = |line: &&str| (1..=4).contains(&depth(line)) && line.trim().starts_with("at ");
    let is_among_frames = |line: &&str| is_frame(line) || line.trim().starts_with("... ");
    let mut starts = (1..lines.len())
        .rev()
        .filter(|it| is_frame(&lines[*it]) && !is_among_frames(&lines[it - 1]));
    starts.find_map(|first| {
        let above = lines[..first].iter().rev().take(MOST_MESSAGE_LINES);
        let above = above.take_while(|line| !is_among_frames(line) && !is_caret(line)).count();
        let mut heading = Vec::from_iter(lines[first - above..first].iter().copied().map(bare));
        let is_usual = |name: &str| name.ends_with("Error") || name.ends_with("Exception");
        let start = match lines[..first - above].last() {
            Some(line) if is_caret(line) => heading.iter().position(|it| type_in(it).is_some()),
            _ => (heading.iter().rposition(|it| type_in(it).is_some_and(is_usual)))
                .or_else(|| heading.iter().rposition(|it| type_in(it).is_some())),
        };
        heading.drain(..start?);
        let frames = Vec::from_iter(lines[first..].iter().copied().take_while(is_among_frames));
        let (name, end) = (type_in(heading[0])?, first + frames.len() - 1);
        Some(Raised {
            name,
            heading,
            frames: frames.into_iter().filter_map(Call::at).collect(),
            end,
        })
    })
}

/// Without what Java writes before an exception's type.
fn bare(line: &str) -> &str {
    let in_thread = line.strip_prefix("Exception in thread \"").and_then(|it| it.split_once("\" "));
    in_thread.map_or(line.trim_start_matches("Caused by: "), |(_, rest)| rest)
}

/// Node quotes the line that threw, and points at the place.
fn is_caret(line: &str) -> bool {
    line.trim().starts_with('^') && line.trim().chars().all(|c| c == '^')
}

/// A value that is no `Error`, such as a string, has no frames but the line that Node quotes.
fn thrown<'t>(lines: &[&'t str]) -> Option<Raised<'t>> {
    let end = lines.iter().rposition(|line| is_caret(line))?;
    let frames = vec![Call::placed("", lines[end.checked_sub(2)?])?];
    let is_value = |line: &&str| !line.starts_with("(Use `node") && !line.starts_with("Node.js v");
    let value = lines[end + 1..].iter().copied().take_while(is_value);
    Some(Raised {
        name: "throw",
        heading: ["thrown:"].into_iter().chain(value).collect(),
        frames,
        end,
    })
}

/// The place comes first, then the message, and then any backtrace.
fn rust<'t>(lines: &[&'t str]) -> Option<Raised<'t>> {
    let panic_at =
        |line: &'t str| Call::placed("", line.split_once(" panicked at ")?.1.trim_end_matches(':'));
    // A panic that can't unwind, or that ends a thread which is joined, brings on another in the library.
    let first = lines.iter().rposition(|line| panic_at(line).is_some_and(|it| it.is_engines()));
    let first = first.or_else(|| lines.iter().rposition(|line| panic_at(line).is_some()))?;
    let is_message = |line: &&str| !line.starts_with("note: ") && *line != "stack backtrace:";
    let message = lines[first + 1..].iter().copied().take_while(is_message);
    let heading = Vec::from_iter(["panic:"].into_iter().chain(message));
    let (place, rest) = (panic_at(lines[first])?, &lines[first + heading.len()..]);
    let callers = rest.windows(2).filter_map(|pair| {
        Some(Call { function: pair[0].split_once(": ")?.1, ..Call::at(pair[1])? })
    });
    let callers = callers.filter(Call::is_engines).skip_while(|it| it.line == place.line);
    let end = first + heading.len() - 1 + rest.iter().rposition(|it| depth(it) > 0).unwrap_or(0);
    Some(Raised {
        name: "panic",
        heading,
        frames: [place].into_iter().chain(callers).collect(),
        end,
    })
}

#[cfg(test)]
mod tests {
    use super::Raised;

    #[track_caller]
    fn assert_reads(errors: &str, kind: &str, text: &str) {
        let raised = Raised::find(&Vec::from_iter(errors.lines())).unwrap();
        assert_eq!((&*raised.kind(), &*raised.text()), (kind, text));
    }

    #[test]
    fn python_is_placed_at_the_engines_innermost_frame() {
        assert_reads(
            r#"Traceback (most recent call last):
  File "/a/engine.py", line 2, in look
KeyError: 'AS'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "<frozen runpy>", line 198, in _run_module_as_main
  File "/v/lib/python3.11/site-packages/misdeal/serve.py", line 47, in _main
  File "/a/adapter.py", line 3, in act
    self.game.play(card)
    ^^^^^^^^^^^^^^^^^^^^
  File "/v/lib/python3.11/site-packages/cards/engine.py", line 12, in play
  File "/usr/lib/python3.11/random.py", line 373, in choice
cards.NoCard: none left
of 52"#,
            "NoCard-at-engine.py:12",
            "cards.NoCard: none left of 52\n\
             at play (/v/lib/python3.11/site-packages/cards/engine.py:12)\nat act (/a/adapter.py:3)",
        );
    }

    #[test]
    fn node_is_read_past_its_own_frames_and_an_exceptions_properties() {
        assert_reads(
            r"Error: an earlier log
node:assert:408
    throw err;
    ^

AssertionError [ERR_ASSERTION]: other totals

Expected: 3
    at Array.map (<anonymous>)
    at Game.play (file:///a (old)/engine.js:12:7)
    at C:\a\main.js:3:1
    at Interface.emit (node:events:524:28) {
  [cause]: TypeError: inner
      at deeper (/a/other.js:1:1)
}

Node.js v20.20.2",
            "AssertionError-at-engine.js:12",
            "AssertionError [ERR_ASSERTION]: other totals Expected: 3\n\
             at Game.play (/a (old)/engine.js:12)\nat C:\\a\\main.js:3",
        );
    }

    #[test]
    fn an_exception_that_node_only_prints_is_read_too() {
        assert_reads(
            "dealing: 3 cards\nRangeError: no\nSeat: N\n    at Hearts.deal (file:///a/engine.js:9:3)\n    \
             at answer (file:///a/node_modules/misdeal/src/protocol.js:90:1)\n\
             RangeError: no at Hearts.deal (file:///a/engine.js:9:3)",
            "RangeError-at-engine.js:9",
            "RangeError: no Seat: N\nat Hearts.deal (/a/engine.js:9)",
        );
    }

    #[test]
    fn a_string_that_node_throws_has_the_line_that_threw_it() {
        assert_reads(
            "/a/engine.js:4\n  throw 'no aces';\n  ^\nno aces\n(Use `node --trace-uncaught ...`)\n\nNode.js v20.20.2",
            "throw-at-engine.js:4",
            "thrown: no aces\nat /a/engine.js:4",
        );
    }

    #[test]
    fn java_is_placed_at_the_root_cause() {
        assert_reads(
            "Exception in thread \"main\" java.lang.RuntimeException: wrapped\n\tat Main.main(Main.java:3)\n\
             Caused by: java.util.NoSuchElementException\n\tat java.base/java.util.ArrayDeque.pop(ArrayDeque.java:5)\n\
             \tat Game.play(Game.java:12)\n\t... 1 more",
            "java.util.NoSuchElementException-at-Game.java:12",
            "java.util.NoSuchElementException\nat Game.play (Game.java:12)",
        );
    }

    #[test]
    fn a_panic_has_one_kind_with_or_without_a_backtrace() {
        let panic = "thread 'main' (7) panicked at src/engine.rs:12:7:\nno dealer\n";
        let (kind, text) = ("panic-at-engine.rs:12", "panic: no dealer\nat src/engine.rs:12");
        assert_reads(&format!("{panic}note: run with `RUST_BACKTRACE=1`"), kind, text);
        let backtrace = "stack backtrace:\n   0: panic_fmt\n      at /rustc/core/panicking.rs:7:5\n   \
                         1: game::play\n      at ./src/engine.rs:12:7\n   2: game::main\n      at ./src/main.rs:3:1";
        let text = format!("{text}\nat game::main (./src/main.rs:3)");
        assert_reads(&format!("{panic}{backtrace}"), kind, &text);
    }

    #[test]
    fn only_the_packages_own_files_are_left_out() {
        for (file, is_ours) in [
            ("/v/lib/python3.11/site-packages/misdeal/rlcard.py", true),
            (r"C:\v\Lib\site-packages\misdeal\_loop.py", true),
            ("/a/harness/packages/python/misdeal/openspiel.py", true),
            ("packages/python/misdeal/serve.py", true),
            ("/a/node_modules/misdeal/src/loop.js", true),
            ("/home/misdeal/engine.py", false),
            ("/home/misdeal/_rules.py", false),
            ("/home/misdeal/serve.py", false),
            ("/home/misdeal/src/engine.js", false),
        ] {
            assert_eq!(
                !super::Call { function: "", file, line: 1 }.is_engines(),
                is_ours,
                "{file}"
            );
        }
    }

    #[test]
    fn a_log_is_no_trace() {
        assert!(Raised::find(&["at last: 3 cards", "  at 10:30", "^", "Killed"]).is_none());
    }
}
