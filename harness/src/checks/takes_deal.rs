//! `takes-deal`: after a deal, the seats hold the cards that they were dealt.
//!
//! A rule may move some cards at once, as when pairs are thrown away or a tax is paid. So it fails
//! only where most of the dealt cards are elsewhere, and most of the held cards were not dealt there.

use super::needs::Fit;
use super::probe::{Finding, Probe};
use crate::contract::{Card, Deal, Seat, Table};
use crate::engine::without;
use crate::laws::{Broken, Checked};
use crate::spec::About;

pub(super) fn needs(about: &About) -> Fit {
    Fit::moot_unless(about.tested.shows_zones)
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let position = &probe.position;
    if position.recent_steps() == Some(1) && !position.status.turn.seats().is_empty() {
        let deal = position.recent.deals[0].clone();
        probe.ask(Vec::new(), move |_, tested, position| {
            let mut table = Table::default();
            tested.lay_out(&mut table, false);
            judge(&deal, &table, position.about)
        });
    }
}

fn judge(deal: &Deal, table: &Table, about: &About) -> Checked<Finding> {
    let held_by = |seat: Seat| -> Vec<Card> {
        let owned = table.zones().filter(|(zone, _)| zone.owner == Some(seat));
        owned.flat_map(|(_, cards)| cards).copied().collect()
    };
    let (mut dealt, mut held, mut astray, mut worst) = (0, 0, 0, None);
    for seat in deal.draw.seats() {
        let (cards, holding) = (deal.cards(seat), held_by(seat));
        let missing = without(cards, &holding).len();
        (dealt, held, astray) = (dealt + cards.len(), held + holding.len(), astray + missing);
        worst = worst.max(Some((missing, seat, holding)));
    }
    let (kept, is_undealt) = (dealt - astray, table.zones().count() == 1 && held == 0);
    let Some((_, seat, holding)) =
        worst.filter(|_| 2 * kept < dealt && (2 * kept < held || is_undealt))
    else {
        return Ok(Finding::Held);
    };
    let cards = deal.cards(seat);
    let expected =
        format!("{} to hold the cards that it was dealt: {}", seat.name(), about.card_names(cards));
    let found = if holding.is_empty() { "none".into() } else { about.card_names(&holding) };
    let in_loop = "the engine didn't deal from the list that misdeal put in order; name in `shuffles` the last function that reorders the pack before the deal, or leave `shuffles` out";
    let advice = about.advice(
        "take the cards in `Game::deal`, and `show` each hand as its seat's; an engine that shuffles for itself calls `Draw::seed`",
        about.by_language(
            "give the engine the request's `cards`; one that shuffles for itself has `\"deals\": \"self\"` in its greeting",
            "give the engine the cards in `deal`, or name its shuffle in a `Loop`'s `shuffles`; one that shuffles for itself has `deal_own` instead of `deal`",
            "give the engine the cards in `deal`, or name its shuffle in a `Loop`'s `shuffles`; one that shuffles for itself has `dealOwn` instead of `deal`",
        ),
    );
    let advice = if about.tested.is_loop { in_loop } else { advice };
    Err(Broken::of_kind("other-cards", expected, found).advice(advice).cards(cards.to_vec()))
}
