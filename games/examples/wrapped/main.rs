//! Two engines that know nothing of misdeal, each behind a wrapper.
//!
//! `cargo run --example wrapped -- run`

mod hearts_wrapper;
mod high_card;
mod high_card_wrapper;

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![hearts_wrapper::spec().into(), high_card_wrapper::spec().into()])
}
