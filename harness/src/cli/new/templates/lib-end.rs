
/// With this here, the driver is compiled once for the binary and the suite, and not once for each.
pub fn game() -> misdeal::AnyGame {
    spec().into()
}
