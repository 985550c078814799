//! After a `restore`, each seat must be shown what it was shown in the match itself.

use super::program::Program;
use super::rerun::{Rerun, end_of_deal, exchange_of};
use crate::contract::spelling;
use crate::engine::contrast::{contrast, fields_of, steady_difference};
use crate::engine::{Difference, Logged, Pair, Part, Position, Request, Viewer};
use crate::laws::{Checked, Verdict};
use serde_json::Value as Json;

/// `first` is the position in the log that was saved.
pub(super) fn compare_views(
    program: &Program,
    (pair, saved): (&Pair, &str),
    position: &Position<'_>,
    first: usize,
) -> Verdict {
    let (Position { log, about, .. }, new) = (position, program.new_match(&position.plan));
    let Some(last) = (first..=end_of_deal(log, first)).rfind(|it| !log[*it].views.is_empty())
    else {
        return Ok(());
    };
    let shown = log[first..=last].iter().flat_map(|at| at.views.iter().map(move |it| (at, it)));
    let shown = Vec::from_iter(shown);
    let earlier = log[..first].iter().map(|logged| logged.views.len()).sum();
    let again = |side: usize| match side {
        0 => Ok(views(program, position, std::slice::from_ref(&new), &log[..=last])?
            .into_iter()
            .skip(earlier)
            .collect()),
        _ => {
            let opening = [new.clone(), program.line(&Request::Restore(saved.into()), about)];
            views(program, position, &opening, &log[first..=last])
        }
    };
    let as_played =
        shown.iter().map(|(_, (_, view))| in_any_order(view.parse().unwrap_or_default()));
    let answers = [as_played.collect(), again(1)?];
    let Some((index, place)) = steady_difference(&answers, again)? else { return Ok(()) };
    let [then, now] = contrast(answers.each_ref().map(|answers| answers[index].pointer(&place)));
    let (at, (seat, _)) = shown[index];
    let text = format!(
        "{}'s {} is {now}, not {then}",
        seat.name(),
        spelling::quoted(&format!("view{place}"))
    );
    let difference = Difference { place: fields_of(&place), ..Difference::new(Part::View, text) };
    Err(pair.broken(&difference, about).at(at.number))
}

/// Asks for the same views as the match did at these positions. The opening leads to the first of them.
fn views(
    program: &Program,
    position: &Position<'_>,
    opening: &[Vec<u8>],
    positions: &[Logged],
) -> Checked<Vec<Json>> {
    let when = "when the deal was played again, to ask for views";
    let (mut rerun, mut asked) = (Rerun::new(program, position, &positions[0], when)?, Vec::new());
    for (index, at) in positions.iter().enumerate() {
        let steps =
            if index == 0 { opening } else { std::slice::from_ref(&exchange_of(at).request) };
        let views = at
            .views
            .iter()
            .map(|(seat, _)| program.line(&Request::View(Viewer::At(*seat), None), position.about));
        for (line, is_view) in
            steps.iter().map(|it| (it.clone(), false)).chain(views.map(|it| (it, true)))
        {
            rerun.loan.queue(line);
            asked.push((at, is_view));
        }
    }
    let mut views = Vec::new();
    for (at, is_view) in asked {
        let heard =
            rerun.hear(at, |loan, heard| is_view.then(|| loan.read_view(heard)).transpose())?;
        let Some(view) = heard else { break };
        views.extend(view.map(in_any_order));
    }
    Ok(views)
}

/// A set of cards may rightly come back from a save in another order.
fn in_any_order(view: Json) -> Json {
    match view {
        Json::Array(mut items) if items.iter().all(Json::is_string) => {
            items.sort_by(|one, other| one.as_str().cmp(&other.as_str()));
            items.into()
        }
        Json::Array(items) => items.into_iter().map(in_any_order).collect(),
        Json::Object(fields) => {
            fields.into_iter().map(|(key, it)| (key, in_any_order(it))).collect()
        }
        _ => view,
    }
}
