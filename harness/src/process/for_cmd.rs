//! Writing a command for Windows's `cmd`, which knows neither single quotes nor `/` in a program's path.

/// A variable that holds `%`. A command line has no way to escape that sign, but a value isn't expanded again.
pub(super) const PERCENT: &str = "MISDEAL_PERCENT";

/// A switch may follow these with no space, as in `cd/d`.
const OWN_COMMANDS: [&str; 6] = ["cd", "cmd", "dir", "set", "start", "del"];

fn ends_word(letter: char) -> bool {
    " \t&|<>".contains(letter)
}

/// Translates each word that begins with `'` and is whole as `sh` quotes it. The rest is `cmd`'s own.
pub(super) fn for_cmd(command: &str) -> Result<String, String> {
    let (mut line, mut rest, mut is_program) = (String::new(), command, true);
    while let Some(first) = rest.chars().next() {
        if ends_word(first) {
            line.push(first);
            is_program |= "&|".contains(first);
            rest = &rest[1..];
            continue;
        }
        let word;
        (word, rest) = match single_quoted(rest) {
            Some((text, _)) if text.contains(['\n', '\r']) => {
                return Err("that `cmd` can't pass on an argument with a line break".into());
            }
            Some((text, after)) if is_program => (double_quoted(&text.replace('/', r"\")), after),
            Some((text, after)) => (double_quoted(&text), after),
            None => match rest.split_at(length_of_own_word(rest)) {
                (text, after) if is_program && !has_switch(text) => {
                    (text.replace('/', r"\"), after)
                }
                (text, after) => (text.into(), after),
            },
        };
        line += &word;
        is_program = false;
    }
    Ok(line)
}

/// What the first word says, and what follows it.
fn single_quoted(mut rest: &str) -> Option<(String, &str)> {
    let mut text = rest.starts_with('\'').then(String::new)?;
    while let Some(first) = rest.chars().next().filter(|it| !ends_word(*it)) {
        let piece;
        (piece, rest) = match rest.strip_prefix(r"\'").or(rest.strip_prefix(r#""'""#)) {
            Some(after) => ("'", after),
            None if first == '\'' => rest[1..].split_once('\'')?,
            None if "\"^%".contains(first) => return None,
            None => rest.split_at(first.len_utf8()),
        };
        text += piece;
    }
    Some((text, rest))
}

fn length_of_own_word(text: &str) -> usize {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let is_end = |letter: char| {
        let is_bare = !std::mem::take(&mut is_escaped);
        is_quoted ^= is_bare && letter == '"';
        is_escaped = is_bare && !is_quoted && letter == '^';
        is_bare && !is_quoted && ends_word(letter)
    };
    text.find(is_end).unwrap_or(text.len())
}

fn has_switch(word: &str) -> bool {
    let mut parts = word.split('/');
    parts.next().is_some_and(|name| OWN_COMMANDS.iter().any(|it| it.eq_ignore_ascii_case(name)))
        && parts.all(|switch| switch.len() == 1)
}

/// As a C program reads its arguments. `""` stands for a quote, since `cmd` would take `\"` for the end.
fn double_quoted(text: &str) -> String {
    let pieces = text.split('"').map(|piece| {
        let backslashes = &piece[piece.trim_end_matches('\\').len()..];
        format!("\"{piece}{backslashes}\"")
    });
    pieces.collect::<String>().replace('%', &format!("%{PERCENT}%"))
}

#[cfg(test)]
mod tests {
    use super::for_cmd;

    #[test]
    fn single_quotes_and_a_programs_slashes_are_translated() {
        for (command, line) in [
            (
                "node_modules/.bin/misdeal-serve src/a.js",
                r"node_modules\.bin\misdeal-serve src/a.js",
            ),
            ("cmd/engine /x", r"cmd\engine /x"),
            ("'C:/My Tools/é.exe' 'a/b c'", r#""C:\My Tools\é.exe" "a/b c""#),
            ("bin/tee a/log|bin/go && ./b 2>'c d'", r#"bin\tee a/log|bin\go && .\b 2>"c d""#),
            (r#"go 'it'\''s' 'it'"'"'s' '' 'a'b"#, r#"go "it's" "it's" "" "ab""#),
            ("go 'a&b|c^d>e' f/g", r#"go "a&b|c^d>e" f/g"#),
            (r#"go 'say "a&b"' 'C:\a\' 'a\"b'"#, r#"go "say ""a&b""" "C:\a\\" "a\\""b""#),
            ("go '%PATH%'", r#"go "%MISDEAL_PERCENT%PATH%MISDEAL_PERCENT%""#),
        ] {
            assert_eq!(for_cmd(command).unwrap(), line);
        }
        assert!(for_cmd("go 'a\nb'").unwrap_err().contains("line break"));
    }

    #[test]
    fn a_command_that_was_written_for_cmd_is_left_alone() {
        for command in [
            r#""C:\Program Files\python.exe" -c "print( 'a' ) & 'b/c'" /x"#,
            r"C:\Users\O'Brien\go.exe C:\Users\O'Brien\a.py",
            r"set A=b/c&& %PYTHON% a/b.py 2>&1",
            r"cd/d D:\games && cmd/d/c go",
            r"go a^&b/c a^ 'b' 'tis",
        ] {
            assert_eq!(for_cmd(command).unwrap(), command);
        }
    }
}
