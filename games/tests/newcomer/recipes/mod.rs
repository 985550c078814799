//! Each recipe of `docs/wrapping.md`, followed on a correct engine, raises no alarm.

mod client;
mod engine;
mod specs;
mod wrapper;

use misdeal::{Checks, Simulation, Spec};
use wrapper::{DEALINGS, Dealing, QUIRKS, Quirk, Wrapper};

crate::trials![by_itself, against_a_reference];

fn recipes() -> impl Iterator<Item = (Dealing, Quirk)> {
    DEALINGS.into_iter().flat_map(|dealing| QUIRKS.map(|quirk| (dealing, quirk)))
}

fn assert_no_alarm(spec: fn(Dealing, Quirk) -> Spec<Wrapper>, (dealing, quirk): (Dealing, Quirk)) {
    for checks in [Checks::Standard, Checks::Deep] {
        let simulation = Simulation::new(spec(dealing, quirk)).seeds(0..4).checks(checks);
        let outcome = simulation.run().unwrap();
        let report = format!("{dealing:?}, {quirk:?}:\n{outcome}");
        assert!(outcome.passed(), "{report}");
        let lacking = ["save", "secrets", "views", "client", "fair_deals", "equality"];
        assert!(!lacking.iter().any(|call| report.contains(&format!(".{call}()"))), "{report}");
        let has_boundary = !report.contains(".boundary()");
        assert_eq!(has_boundary, specs::can_begin_at_a_deal(dealing, quirk), "{report}");
    }
}

fn by_itself() {
    let needs_no_reference = |(_, quirk): &_| !matches!(quirk, Quirk::OneDeal | Quirk::Refuses);
    recipes().filter(needs_no_reference).for_each(|it| assert_no_alarm(specs::alone, it));
}

fn against_a_reference() {
    let rests = |(dealing, quirk): &_| *dealing != Dealing::Redeals || *quirk == Quirk::OneDeal;
    recipes().filter(rests).for_each(|it| assert_no_alarm(specs::compared, it));
}
