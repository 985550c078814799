//! The five games.

const _: fn() -> Vec<misdeal::AnyGame> = misdeal_games::all;
const _: fn() -> Vec<misdeal::AnyGame> = misdeal_games::bare;

mod spades {
    use crate::{AutoTraits, Serde, is};
    use misdeal::{Card, CardSet, Game, Seat, Seats, Spec};
    use misdeal_games::spades::{Action, Event, Spades, View, spec};
    use misdeal_games::table::{PerSeat, PerSide, TableEvent, TableView, TrickGame};
    use std::fmt::{Debug, Display};
    use std::hash::Hash;

    implements!(Action: Copy + Debug + Ord + Hash + Display + AutoTraits);

    fn action_variants(action: Action) {
        match action {
            Action::Look | Action::Blind => {}
            Action::Bid(inner) => is::<u8>(inner),
            Action::Play(inner) => is::<Card>(inner),
            _ => {}
        }
    }

    implements!(Spades: Copy + Debug + Eq + Serde);
    implements!(Spades: Game<Action = Action, Event = Event, View = View> + TrickGame<4>);
    implements!(Spades: AutoTraits);

    implements!(Event: Copy + Debug + Eq + From<TableEvent> + misdeal::Event + Display);
    implements!(Event: AutoTraits);

    fn event_variants(event: Event) {
        match event {
            Event::Table(inner) => is::<TableEvent>(inner),
            Event::Looked { seat } => is::<Seat>(seat),
            Event::BidBlind { seat } => is::<Seat>(seat),
            Event::PickedUp { seat, cards } => is::<(Seat, CardSet)>((seat, cards)),
            Event::Bid { seat, tricks } => is::<(Seat, u8)>((seat, tricks)),
            Event::Bags { side, taken, carried } => is::<(Seats, i32, i32)>((side, taken, carried)),
            _ => {}
        }
    }

    implements!(View: Copy + Debug + Eq + AutoTraits);

    fn view_fields(view: View) {
        is::<TableView<4>>(view.table);
        is::<PerSeat<Option<u8>, 4>>(view.bids);
        is::<Seats>(view.blind);
        is::<PerSide<i32>>(view.bags);
    }

    fn view_functions() {
        let _: fn(&mut View, &Event) = View::update;
        let _: fn(&View, &Action) -> Option<View> = View::predict;
    }

    const _: fn() -> Spec<Spades> = spec;
}

mod hearts {
    use crate::{AutoTraits, Serde, is};
    use misdeal::{Card, CardSet, Game, Seat, Spec};
    use misdeal_games::hearts::{Action, Event, Hearts, View, spec};
    use misdeal_games::table::{TableEvent, TableView, TrickGame};
    use std::fmt::{Debug, Display};
    use std::hash::Hash;

    implements!(Action: Copy + Debug + Ord + Hash + Display + AutoTraits);

    fn action_variants(action: Action) {
        match action {
            Action::Pass(inner) => is::<Card>(inner),
            Action::Play(inner) => is::<Card>(inner),
            _ => {}
        }
    }

    implements!(Hearts: Copy + Debug + Eq + Serde);
    implements!(Hearts: Game<Action = Action, Event = Event, View = View> + TrickGame<4>);
    implements!(Hearts: AutoTraits);

    implements!(Event: Copy + Debug + Eq + From<TableEvent> + misdeal::Event + Display);
    implements!(Event: AutoTraits);

    fn event_variants(event: Event) {
        match event {
            Event::Table(inner) => is::<TableEvent>(inner),
            Event::Passed { seat, to, card } => is::<(Seat, Seat, Card)>((seat, to, card)),
            Event::PassedUnseen { seat, to } => is::<(Seat, Seat)>((seat, to)),
            Event::Received { seat, cards } => is::<(Seat, CardSet)>((seat, cards)),
            Event::ShotTheMoon { seat } => is::<Seat>(seat),
            _ => {}
        }
    }

    implements!(View: Copy + Debug + Eq + AutoTraits);

    fn view_fields(view: View) {
        is::<TableView<4>>(view.table);
        is::<CardSet>(view.passed);
    }

    fn view_functions() {
        let _: fn(&mut View, &Event) = View::update;
        let _: fn(&View, &Action) -> Option<View> = View::predict;
    }

    const _: fn() -> Spec<Hearts> = spec;
}

mod euchre {
    use crate::{AutoTraits, Serde, is};
    use misdeal::{Card, Game, Seat, Spec, Suit};
    use misdeal_games::euchre::{Action, Bowers, Euchre, Event, Making, View, spec};
    use misdeal_games::table::{CardOrder, TableEvent, TableView, TrickGame};
    use std::fmt::{Debug, Display};
    use std::hash::Hash;

    implements!(Action: Copy + Debug + Ord + Hash + Display + AutoTraits);

    fn action_variants(action: Action) {
        match action {
            Action::Pass | Action::DefendAlone => {}
            Action::Order { alone } => is::<bool>(alone),
            Action::Call { suit, alone } => is::<(Suit, bool)>((suit, alone)),
            Action::Discard(inner) => is::<Card>(inner),
            Action::Play(inner) => is::<Card>(inner),
            _ => {}
        }
    }

    implements!(Bowers: Copy + Debug + Eq + CardOrder + AutoTraits);

    fn bowers_literal(inner: Suit) -> Bowers {
        Bowers(inner)
    }

    fn bowers_functions() {
        let _: fn(Bowers) -> Card = Bowers::right;
        let _: fn(Bowers) -> Card = Bowers::left;
    }

    const fn bowers_in_const(bowers: Bowers) {
        let _ = bowers.right();
        let _ = bowers.left();
    }

    implements!(Euchre: Copy + Debug + Eq + Serde);
    implements!(Euchre: Game<Action = Action, Event = Event, View = View> + TrickGame<4>);
    implements!(Euchre: AutoTraits);

    implements!(Making: Copy + Debug + Eq + Serde + AutoTraits);

    fn making_fields(making: Making) {
        is::<Seat>(making.maker);
        is::<Suit>(making.trumps);
        is::<bool>(making.ordered);
        is::<bool>(making.alone);
    }

    implements!(Event: Copy + Debug + Eq + From<TableEvent> + misdeal::Event + Display);
    implements!(Event: AutoTraits);

    fn event_variants(event: Event) {
        match event {
            Event::Table(inner) => is::<TableEvent>(inner),
            Event::TurnedUp { card } => is::<Card>(card),
            Event::Passed { seat } => is::<Seat>(seat),
            Event::Made(inner) => is::<Making>(inner),
            Event::DefendsAlone { seat } => is::<Seat>(seat),
            Event::PickedUp { seat, card } => is::<(Seat, Card)>((seat, card)),
            Event::Discarded { seat, card } => is::<(Seat, Card)>((seat, card)),
            Event::DiscardedUnseen { seat } => is::<Seat>(seat),
            _ => {}
        }
    }

    implements!(View: Copy + Debug + Eq + AutoTraits);

    fn view_fields(view: View) {
        is::<TableView<4>>(view.table);
        is::<Option<Card>>(view.upcard);
        is::<Option<Card>>(view.discard);
        is::<Option<Making>>(view.making);
        is::<Option<Seat>>(view.lone_defender);
    }

    fn view_functions() {
        let _: fn(&mut View, &Event) = View::update;
        let _: fn(&View, &Action) -> Option<View> = View::predict;
    }

    const _: fn() -> Spec<Euchre> = spec;
}

mod bridge {
    use crate::{AutoTraits, Serde, is};
    use misdeal::{Card, CardSet, Game, Seat, Seats, Spec, Suit};
    use misdeal_games::bridge::{
        Action, Auction, Bid, Bridge, Call, Contract, Doubling, Event, Strain, View, spec,
    };
    use misdeal_games::table::{PerSide, TableEvent, TableView, TrickGame};
    use std::fmt::{Debug, Display};
    use std::hash::Hash;

    implements!(Action: Copy + Debug + Ord + Hash + Display + From<Call> + AutoTraits);

    fn action_variants(action: Action) {
        match action {
            Action::Pass | Action::Double | Action::Redouble => {}
            Action::Bid(inner) => is::<Bid>(inner),
            Action::Play(inner) => is::<Card>(inner),
            _ => {}
        }
    }

    implements!(Bid: Copy + Debug + Ord + Hash + Serde + Display + AutoTraits);
    const _: [Bid; 35] = Bid::ALL;

    fn bid_literal(level: u8, strain: Strain) -> Bid {
        Bid { level, strain }
    }

    implements!(Strain: Copy + Debug + Ord + Hash + Serde + From<Suit> + Display + AutoTraits);
    const _: [Strain; 5] = Strain::ALL;
    numbered!(Strain from 0: Clubs Diamonds Hearts Spades NoTrumps);

    fn strain_variants(strain: Strain) {
        match strain {
            Strain::Clubs
            | Strain::Diamonds
            | Strain::Hearts
            | Strain::Spades
            | Strain::NoTrumps => {}
        }
    }

    fn strain_functions() {
        let _: fn(Strain) -> Option<Suit> = Strain::trumps;
    }

    implements!(Auction: Copy + Debug + Default + Eq + Serde + AutoTraits);

    fn auction_functions() {
        let _: fn(&Auction) -> Option<Contract> = Auction::contract;
        let _: fn(&Auction) -> bool = Auction::is_over;
    }

    implements!(Call: Copy + Debug + Eq + AutoTraits);

    fn call_variants(call: Call) {
        match call {
            Call::Pass | Call::Double | Call::Redouble => {}
            Call::Bid(inner) => is::<Bid>(inner),
        }
    }

    implements!(Contract: Copy + Debug + Eq + Serde + Display + AutoTraits);

    fn contract_literal(bid: Bid, doubling: Doubling, declarer: Seat) -> Contract {
        Contract { bid, doubling, declarer }
    }

    fn contract_functions() {
        let _: fn(Contract) -> Seat = Contract::dummy;
        let _: fn(Contract, Seat) -> bool = Contract::belongs_to;
        let _: fn(Contract) -> u8 = Contract::tricks;
    }

    implements!(Doubling: Copy + Debug + Eq + Serde + AutoTraits);
    numbered!(Doubling from 0: Undoubled Doubled Redoubled);

    fn doubling_variants(doubling: Doubling) {
        match doubling {
            Doubling::Undoubled | Doubling::Doubled | Doubling::Redoubled => {}
        }
    }

    implements!(Bridge: Copy + Debug + Eq + Serde);
    implements!(Bridge: Game<Action = Action, Event = Event, View = View> + TrickGame<4>);
    implements!(Bridge: AutoTraits);

    implements!(Event: Copy + Debug + Eq + From<TableEvent> + misdeal::Event + Display);
    implements!(Event: AutoTraits);

    fn event_variants(event: Event) {
        match event {
            Event::PassedOut => {}
            Event::Table(inner) => is::<TableEvent>(inner),
            Event::Board { number, dealer, vulnerable } => {
                is::<(u32, Seat, Seats)>((number, dealer, vulnerable))
            }
            Event::Called { seat, call } => is::<(Seat, Call)>((seat, call)),
            Event::Contract(inner) => is::<Contract>(inner),
            Event::Dummy { seat, cards } => is::<(Seat, CardSet)>((seat, cards)),
            Event::Result { contract, tricks } => is::<(Contract, u8)>((contract, tricks)),
            Event::Honours { seat, points } => is::<(Seat, i32)>((seat, points)),
            Event::BelowTheLine { side, games, part_score } => {
                is::<(Seats, i32, i32)>((side, games, part_score))
            }
            _ => {}
        }
    }

    implements!(View: Copy + Debug + Eq + AutoTraits);

    fn view_fields(view: View) {
        is::<TableView<4>>(view.table);
        is::<Seats>(view.vulnerable);
        is::<Auction>(view.auction);
        is::<Option<(Seat, CardSet)>>(view.dummy);
        is::<PerSide<i32>>(view.games);
        is::<PerSide<i32>>(view.part_scores);
    }

    fn view_functions() {
        let _: fn(&mut View, &Event) = View::update;
        let _: fn(&View, &Action) -> Option<View> = View::predict;
    }

    const _: fn() -> Spec<Bridge> = spec;
}

mod oh_hell {
    use crate::{AutoTraits, Serde, is};
    use misdeal::{Card, Game, Seat, Seating, Spec};
    use misdeal_games::oh_hell::{Action, Event, OhHell, View, spec};
    use misdeal_games::table::{PerSeat, TableEvent, TableView, TrickGame};
    use std::fmt::{Debug, Display};
    use std::hash::Hash;

    implements!(Action: Copy + Debug + Ord + Hash + Display + AutoTraits);

    fn action_variants(action: Action) {
        match action {
            Action::Bid(inner) => is::<u8>(inner),
            Action::Play(inner) => is::<Card>(inner),
            _ => {}
        }
    }

    implements!(OhHell: Copy + Debug + Eq + Serde);
    implements!(OhHell: Game<Action = Action, Event = Event, View = View>);
    implements!(OhHell: TrickGame<7> + AutoTraits);

    implements!(Event: Copy + Debug + Eq + From<TableEvent> + misdeal::Event + Display);
    implements!(Event: AutoTraits);

    fn event_variants(event: Event) {
        match event {
            Event::Table(inner) => is::<TableEvent>(inner),
            Event::TurnedUp { card } => is::<Option<Card>>(card),
            Event::Bid { seat, tricks } => is::<(Seat, u8)>((seat, tricks)),
            _ => {}
        }
    }

    implements!(View: Copy + Debug + Eq + AutoTraits);

    fn view_fields(view: View) {
        is::<TableView<7>>(view.table);
        is::<Seating>(view.seating);
        is::<Option<Card>>(view.upcard);
        is::<PerSeat<Option<u8>, 7>>(view.bids);
    }

    fn view_functions() {
        let _: fn(&mut View, &Event) = View::update;
        let _: fn(&View, &Action) -> Option<View> = View::predict;
    }

    const _: fn() -> Spec<OhHell> = spec;
}
