//! Writing a command on one line of printable text, for the shell that it will be pasted into.

use crate::contract::spelling::is_unprintable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub fn from_env() -> Result<Shell, String> {
        match std::env::var_os("MISDEAL_SHELL").filter(|name| !name.is_empty()) {
            Some(name) if name.eq_ignore_ascii_case("posix") => Ok(Shell::Posix),
            Some(name) if name.eq_ignore_ascii_case("powershell") => Ok(Shell::PowerShell),
            Some(name) => Err(format!("MISDEAL_SHELL must be posix or powershell, not {name:?}")),
            // Git Bash sets `MSYSTEM`.
            None if cfg!(windows) && std::env::var_os("MSYSTEM").is_none() => Ok(Shell::PowerShell),
            None => Ok(Shell::Posix),
        }
    }

    /// A program and its arguments.
    pub fn call(self, words: &[impl AsRef<str>]) -> String {
        let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
        if self == Shell::Posix || !words[1..].iter().any(|word| word.contains('"')) {
            return self.plain_call(words);
        }
        // PowerShell 5.1 hands a program `"` unescaped, and 7.3 escapes it. The variable has both go the old way.
        let escaped = Vec::from_iter(words[1..].iter().map(|word| with_quotes_escaped(word)));
        let call =
            self.plain_call([words[0]].into_iter().chain(escaped.iter().map(|it| &**it)).collect());
        format!("& {{ $PSNativeCommandArgumentPassing='Legacy'; {call} }}")
    }

    fn plain_call(self, words: Vec<&str>) -> String {
        let words: Vec<String> = words.iter().map(|word| self.quote(word)).collect();
        // To PowerShell a quoted word is only a string.
        let needs_operator = self == Shell::PowerShell && words[0].starts_with(['\'', '"']);
        if needs_operator { format!("& {}", words.join(" ")) } else { words.join(" ") }
    }

    /// A command with a variable that is set for it alone.
    pub fn with_variable(self, name: &str, value: &str, command: &str) -> String {
        match self {
            Shell::Posix => format!("{name}={value} {command}"),
            Shell::PowerShell => {
                format!(
                    "try {{ $env:{name}='{value}'; {command} }} finally {{ $env:{name}=$null }}"
                )
            }
        }
    }

    /// A command that is run after going to a folder.
    pub fn in_folder(self, folder: &str, command: &str) -> String {
        let folder = self.quote(folder);
        match self {
            Shell::Posix => format!("cd {folder} && {command}"),
            Shell::PowerShell => format!("cd {folder}; {command}"),
        }
    }

    /// Moves a file into a folder, and never silently over another of the same name.
    pub fn move_into(self, file: &str, folder: &str, makes_folder: bool) -> String {
        let (file, folder) = (self.quote(file), self.quote(folder));
        let (make, then) = match self {
            Shell::Posix => (format!("mkdir -p {folder} && "), format!("mv -i {file} {folder}")),
            Shell::PowerShell => (
                format!("$null = New-Item -Force -ItemType Directory {folder}; "),
                format!("Move-Item -LiteralPath {file} {folder}"),
            ),
        };
        if makes_folder { make + &then } else { then }
    }

    /// A word that the shell will pass on unchanged.
    fn quote(self, word: &str) -> String {
        let is_safe = |c: char| {
            c.is_alphanumeric() || "_-./:=+".contains(c) || (self == Shell::PowerShell && c == '\\')
        };
        // zsh looks `=name` up as a program.
        if word.chars().all(is_safe) && !word.is_empty() && !word.starts_with('=') {
            return word.into();
        }
        // `##` may begin a command to a CI runner, which the terminal would break up.
        let needs_codes = word.contains(is_unprintable) || word.contains("##");
        let needs_code = |c: char| is_unprintable(c) || c == '#';
        let spelled = |spell: &dyn Fn(char) -> String| word.chars().map(spell).collect::<String>();
        match self {
            Shell::Posix if needs_codes => {
                let format = spelled(&|c| match c {
                    '\n' => r"\n".into(),
                    '\t' => r"\t".into(),
                    c if needs_code(c) || "%\\'".contains(c) => {
                        c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
                    }
                    c => c.into(),
                });
                format!("\"$(printf -- '{format}')\"")
            }
            Shell::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            // PowerShell takes curly quotes for straight ones.
            Shell::PowerShell if needs_codes => {
                let text = spelled(&|c| match needs_code(c) || "`$\"“”„".contains(c) {
                    true => format!("$([char]{})", u32::from(c)),
                    false => c.into(),
                });
                format!("\"{text}\"")
            }
            Shell::PowerShell => {
                format!(
                    "'{}'",
                    spelled(&|c| c.to_string().repeat(1 + usize::from("'‘’‚‛".contains(c))))
                )
            }
        }
    }
}

/// As a Windows program reads its arguments. PowerShell 5.1 puts quotes round a word that has a space after an even
/// number of `"`, escaped or not. Within those, `""` stands for one and keeps the number even.
fn with_quotes_escaped(word: &str) -> String {
    let has_space = word.contains(char::is_whitespace);
    let escaped = word.split_inclusive('"').map(|piece| match piece.strip_suffix('"') {
        Some(text) => match &text[text.trim_end_matches('\\').len()..] {
            "" if has_space => format!("{text}\"\""),
            backslashes => format!("{text}{backslashes}\\\""),
        },
        None => piece.into(),
    });
    escaped.collect()
}

#[cfg(test)]
mod tests {
    use super::Shell::PowerShell;

    #[test]
    fn powershell_gets_its_own_syntax() {
        assert_eq!(
            PowerShell.call(&[r"C:\My Tools\misdeal.exe", r"a\b", "it's", "‘a’", "a\t$b"]),
            r#"& 'C:\My Tools\misdeal.exe' a\b 'it''s' '‘‘a’’' "a$([char]9)$([char]36)b""#
        );
        assert_eq!(
            PowerShell.with_variable("SEEDS", "14", "cargo test"),
            "try { $env:SEEDS='14'; cargo test } finally { $env:SEEDS=$null }"
        );
        assert_eq!(
            PowerShell.call(&["misdeal", r#""a b" c"#, r#"a"b"#, r#"a \"b"#]),
            r#"& { $PSNativeCommandArgumentPassing='Legacy'; misdeal '""a b"" c' 'a\"b' 'a \\\"b' }"#
        );
        assert_eq!(PowerShell.in_folder("whist", "cargo test"), "cd whist; cargo test");
        assert_eq!(
            PowerShell.move_into("a[1].yaml", "seeds/", true),
            "$null = New-Item -Force -ItemType Directory seeds/; Move-Item -LiteralPath 'a[1].yaml' seeds/"
        );
    }
}
