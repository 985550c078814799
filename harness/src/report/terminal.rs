//! The one way from any text to a terminal or a log. Whatever a line holds, it stays one line of text.

use crate::contract::spelling::escaped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Bad,
    Good,
    Warning,
    Heading,
}

#[derive(Clone, Debug)]
pub(crate) enum Line {
    Text(Vec<(Tone, String)>),
    /// What GitHub Actions shows on the run's page. Nothing is printed anywhere else.
    Annotation {
        title: String,
        place: Option<(String, usize)>,
        message: String,
    },
}

impl Line {
    pub const BLANK: Line = Line::Text(Vec::new());

    pub fn new(tone: Tone, text: impl Into<String>) -> Line {
        Line::Text(vec![(tone, text.into())])
    }

    /// A word such as `FAILED`, and what it is said of.
    pub fn bad(word: &str, tone: Tone, text: &str) -> Line {
        Line::Text(vec![(Tone::Bad, word.into()), (Tone::Plain, " ".into()), (tone, text.into())])
    }
}

impl From<String> for Line {
    fn from(text: String) -> Line {
        Line::new(Tone::Plain, text)
    }
}

/// Plain lines.
pub(crate) fn lines(texts: impl IntoIterator<Item = impl Into<String>>) -> Vec<Line> {
    texts.into_iter().map(|text| Line::new(Tone::Plain, text)).collect()
}

/// Where the text is going. By default, somewhere with no colours.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terminal {
    colour: bool,
    on_github: bool,
}

fn is_on(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|it| !it.is_empty() && it != "false" && it != "0")
}

/// On a CI machine, whose files will vanish.
pub(super) fn in_ci() -> bool {
    is_on("GITHUB_ACTIONS") || is_on("CI")
}

impl Terminal {
    pub fn from_env(is_terminal: bool) -> Terminal {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Terminal { colour: is_terminal && !is_plain, on_github: is_on("GITHUB_ACTIONS") }
    }

    pub fn render(self, lines: &[Line]) -> String {
        let render = |line: &Line| match line {
            Line::Text(parts) => {
                let parts = parts.iter().map(|(tone, text)| self.paint(*tone, escaped(text)));
                inert(parts.collect()) + "\n"
            }
            Line::Annotation { title, place, message } if self.on_github => {
                annotation(title, place.as_ref(), message)
            }
            Line::Annotation { .. } => String::new(),
        };
        lines.iter().map(render).collect()
    }

    fn paint(self, tone: Tone, text: String) -> String {
        let code = match tone {
            Tone::Bad => "1;31",
            Tone::Good => "32",
            Tone::Warning => "33",
            Tone::Heading => "1",
            Tone::Plain => return text,
        };
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text }
    }
}

/// Keeps a CI runner from taking a line for a command, even where a container hides that one reads it.
fn inert(line: String) -> String {
    let is_command = line.trim_start().starts_with("::");
    let line = if is_command { line.replacen("::", ": :", 1) } else { line };
    line.replace("##[", "## [").replace("##vso[", "## vso[")
}

fn annotation(title: &str, place: Option<&(String, usize)>, message: &str) -> String {
    let data = |text: &str| escaped(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let place = place.map(|(file, line)| format!("file={},line={},", property(file), line.max(&1)));
    let message: Vec<String> = message.lines().map(data).collect();
    format!(
        "::error {}title={}::{}\n",
        place.unwrap_or_default(),
        property(title),
        message.join("%0A")
    )
}
