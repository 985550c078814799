//! Faults that Euchre engines have shipped, for `--plant`.

use super::rules::LoneLead;
use super::{Action, Euchre, Event, View};
use crate::table::Phase;
use misdeal::{Bug, Event as _, Game, Refusal, Seat, Seats};

pub(super) fn all() -> [Bug<Euchre>; 6] {
    [
        Bug::new("partner-gets-turn", "idle-seat-has-no-turn").apply(partner_gets_turn),
        Bug::new("idle-dealer-discards", "idle-seat-has-no-turn").apply(idle_dealer_discards),
        Bug::new("left-bower-suit", "referee-legal")
            .legal(list_by_printed_suit)
            .apply(play_by_printed_suit),
        Bug::new("discard-shown", "secrets").seen_by(discard_shown),
        Bug::new("discard-declared-open", "referee-zones")
            .seen_by(discard_shown)
            .view(|game: &Euchre, seat| View { discard: game.discard, ..game.view(seat) })
            .viewers(
                |_, zone| if zone.name == "discard" { Seats::EVERYBODY } else { zone.viewers },
            ),
        Bug::new("save-drops-alone", "save").restored(|game: &mut Euchre| {
            game.making.iter_mut().for_each(|making| making.alone = false);
            (game.lone_defender, game.table.active) = (None, game.table.seating.all());
        }),
    ]
}

fn discard_shown(event: &Event, seat: Seat) -> Option<Event> {
    match event {
        Event::Discarded { .. } => Some(*event),
        _ => event.seen_by(seat),
    }
}

/// After the discard, and only then, the lead goes to the dealer's left whether it plays or not.
fn partner_gets_turn(
    game: &mut Euchre,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    game.apply(seat, action, events)?;
    if matches!(action, Action::Discard(_)) && game.rules.lone_lead == LoneLead::DealerLeft {
        game.table.turn = game.table.seating.left_of(seat, 1);
    }
    Ok(())
}

fn idle_dealer_discards(
    game: &mut Euchre,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    game.apply(seat, action, events)?;
    if game.table.phase == Phase::Playing
        && game.making.is_some_and(|making| making.ordered)
        && game.upcard.is_some()
    {
        game.pick_up(events);
    }
    Ok(())
}

fn list_by_printed_suit(game: &Euchre, seat: Seat, actions: &mut Vec<Action>) {
    match game.table.phase {
        Phase::Playing => {
            actions.extend(game.table.playable(seat, game.order().0).iter().map(Action::Play))
        }
        _ => game.legal(seat, actions),
    }
}

fn play_by_printed_suit(
    game: &mut Euchre,
    seat: Seat,
    action: &Action,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let Action::Play(card) = *action else { return game.apply(seat, action, events) };
    game.table.check_play(seat, card, game.order().0)?;
    game.table.play(seat, card, events);
    Ok(())
}
