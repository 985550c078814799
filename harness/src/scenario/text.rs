//! Reading a file as text, however its editor saved it.

use super::yaml::MOST_SCENARIO_BYTES;
use std::io::{self, Read};
use std::{borrow::Cow, fs::File, path::Path};

const MOST_BYTES: u64 = 256 << 20;

/// Whether a path is `-`, a pipe or a device: read only once, and another thing to another process.
pub(crate) fn is_stream(path: &Path) -> bool {
    let names_descriptor = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    path.as_os_str() == "-"
        || names_descriptor.iter().any(|start| path.starts_with(start))
        || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

fn unreadable(error: io::Error) -> String {
    format!("can't be read: {error}")
}

fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    let source: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut bytes =
        Vec::with_capacity(path.metadata().map_or(0, |it| it.len().min(limit)) as usize + 1);
    source.take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// A file's text with `\n` for line ends. `-` is standard input.
pub(crate) fn read_file(path: &Path) -> Result<String, String> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(format!(
            "the file is larger than the limit of {} MiB; split it",
            MOST_BYTES >> 20
        ));
    }
    // A pipe or a device has no size to ask for, and may never end.
    let limit = if is_stream(path) { MOST_BYTES / 4 } else { MOST_BYTES };
    let bytes = read_up_to(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        return Err(format!("there is more to read than the limit of {} MiB", limit >> 20));
    }
    Ok(decode(bytes))
}

/// Enough of a file's text to hold its first scenario.
pub(crate) fn read_start(path: &Path) -> Result<String, String> {
    read_up_to(path, MOST_SCENARIO_BYTES as u64).map(decode)
}

/// A byte-order mark says which encoding it is, and with none it is UTF-8. A byte that isn't becomes U+FFFD.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let text = match encoding_rs::UTF_8.decode(&bytes).0 {
        Cow::Owned(text) => text,
        // A large file is not held twice over.
        Cow::Borrowed(_) => String::from_utf8(bytes).expect("the decoder has found it to be UTF-8"),
    };
    tidy(text)
}

/// Evens out line ends and spaces, and drops marks that can't be seen, such as a byte-order mark.
fn tidy(text: String) -> String {
    const UNSEEN: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];
    let is_odd_space = |c: char| c.is_whitespace() && !" \t\n\r".contains(c);
    if !text.contains(|c| c == '\r' || UNSEEN.contains(&c) || is_odd_space(c)) {
        return text;
    }
    // Nothing grows, so the text is tidied where it lies.
    let mut bytes = text.into_bytes();
    let (mut read, mut kept, mut returns) = (0, 0, 0);
    while let Some(c) = first_letter(&bytes[read..]) {
        read += c.len_utf8();
        match c {
            _ if UNSEEN.contains(&c) => continue,
            // Text that was converted to CRLF twice has two returns before each line feed.
            '\n' if returns > 0 => kept -= returns - 1,
            '\r' => kept += '\n'.encode_utf8(&mut bytes[kept..]).len(),
            c => {
                kept += if is_odd_space(c) { ' ' } else { c }.encode_utf8(&mut bytes[kept..]).len()
            }
        }
        returns = if c == '\r' { returns + 1 } else { 0 };
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).expect("only whole letters were kept")
}

fn first_letter(bytes: &[u8]) -> Option<char> {
    let length = bytes.first()?.leading_ones().max(1) as usize;
    str::from_utf8(&bytes[..length]).ok()?.chars().next()
}
