//! Reading a file as text, however its editor saved it.

use std::{fs::File, io::Read, path::Path};

const MOST_BYTES: u64 = 256 << 20;

/// A file's text with `\n` for line ends. It may be UTF-8, UTF-16 or Latin-1.
pub(crate) fn read_file(path: &Path) -> Result<String, String> {
    let too_large =
        || format!("the file is larger than the limit of {} MiB; split it", MOST_BYTES >> 20);
    let unreadable = |error: std::io::Error| format!("can't be read: {error}");
    let file = File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    if metadata.len() > MOST_BYTES {
        return Err(too_large());
    }
    // A pipe or a device has no size to ask for, and may never end.
    let limit = if metadata.is_file() { MOST_BYTES } else { MOST_BYTES / 4 };
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(format!("there is more to read than the limit of {} MiB", limit >> 20));
    }
    Ok(decode(bytes))
}

pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| unit([pair[0], *pair.get(1).unwrap_or(&0xd8)]));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect::<String>()
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| mixed_latin1(error.as_bytes())),
    };
    tidy(text)
}

/// Keeps what is UTF-8 and reads the rest as Latin-1, whose control codes are Windows' punctuation.
fn mixed_latin1(bytes: &[u8]) -> String {
    let latin1 =
        |byte: &u8| if *byte < 0xa0 { char::REPLACEMENT_CHARACTER } else { char::from(*byte) };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(latin1)))
        .collect()
}

/// Evens out line ends and spaces, and drops marks that can't be seen, such as a byte-order mark.
fn tidy(text: String) -> String {
    const UNSEEN: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if !text.contains(|c| c == '\r' || UNSEEN.contains(&c) || is_odd_space(c)) {
        return text;
    }
    let (mut tidied, mut after_return) = (String::with_capacity(text.len()), false);
    for c in text.chars().filter(|c| !UNSEEN.contains(c)) {
        match c {
            '\n' if after_return => {}
            '\r' => tidied.push('\n'),
            c => tidied.push(if is_odd_space(c) { ' ' } else { c }),
        }
        after_return = c == '\r';
    }
    tidied
}
