//! Which games a benchmark measures: those named after `--`, as in `cargo bench --bench causes -- euchre`, or else all.

pub fn is_chosen(game: &str) -> bool {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    names.is_empty() || names.iter().any(|name| name == game)
}
