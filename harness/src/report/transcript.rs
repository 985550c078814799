//! A match as text, by deal and by trick.

use super::layout::flow;
use super::table::{engine_lines, table_lines, table_name};
use crate::contract::Seat;
use crate::driver::Played;
use crate::engine::Picture;
use crate::results::{StepKind, Transcript, TranscriptStep};

/// One seat's part in a match that was recorded for each.
#[derive(Clone, Copy)]
pub(crate) struct OneSeat<'a> {
    pub seat: Seat,
    pub played: &'a Played,
}

/// What a step tells everybody, or one seat.
fn told(step: &TranscriptStep, viewer: Option<OneSeat<'_>>) -> Vec<String> {
    let is_secret = viewer.is_some_and(|viewer| step.seat != Some(viewer.seat.to_string()));
    match (viewer, step.kind) {
        (None, _) if !step.log.is_empty() => step.log.clone(),
        (Some(OneSeat { seat, played }), _) if !step.log.is_empty() => {
            let seen =
                played.pool.get::<Vec<Vec<String>>>(played.frames[step.step as usize - 1].seen);
            seen.and_then(|seen| seen.into_iter().nth(seat.index())).unwrap_or_default()
        }
        // With no events to say who may know what, a seat is shown only its own actions.
        (_, StepKind::Table) => vec![format!("({})", step.phase)],
        (_, StepKind::Chance) if is_secret => vec!["cards are dealt".into()],
        (_, StepKind::Action) if is_secret => {
            vec![format!("{} acts", step.seat.as_deref().unwrap_or_default())]
        }
        (_, StepKind::Chance) => step.text.split(", ").map(String::from).collect(),
        (_, StepKind::Action) => vec![step.text.clone()],
    }
}

/// Actions in one phase share a line, along with a brief step of the table's that follows them.
pub(super) fn step_lines(steps: &[TranscriptStep], viewer: Option<OneSeat<'_>>) -> Vec<String> {
    let goes_on = |step: &TranscriptStep, next: &TranscriptStep| match (step.kind, next.kind) {
        (StepKind::Action, StepKind::Action) => step.phase == next.phase,
        (StepKind::Action, StepKind::Table) => next.log.len() <= 1,
        _ => false,
    };
    let lines = |run: &[TranscriptStep]| {
        let (first, last) = (run[0].step, run[run.len() - 1].step);
        let label = format!(
            "{:>9}  ",
            if first == last { first.to_string() } else { format!("{first}-{last}") }
        );
        let pieces: Vec<String> = run.iter().flat_map(|step| told(step, viewer)).collect();
        match run[0].kind {
            _ if pieces.is_empty() => Vec::new(),
            StepKind::Action => flow(&label, pieces, ", ", usize::MAX),
            StepKind::Table => flow(&label, pieces, "; ", usize::MAX),
            StepKind::Chance => {
                let labels =
                    [label.clone()].into_iter().chain(std::iter::repeat(" ".repeat(label.len())));
                labels
                    .zip(pieces)
                    .flat_map(|(label, piece)| flow(&label, piece.split(' '), " ", usize::MAX))
                    .collect()
            }
        }
    };
    steps.chunk_by(goes_on).flat_map(lines).collect()
}

/// The set-up, a line for each part that is there.
pub(super) fn setup_lines(transcript: &Transcript, with_bots: bool) -> Vec<String> {
    let skew = (transcript.skew > 0).then(|| format!(", {}% of deals skewed", transcript.skew));
    let bots = with_bots.then(|| transcript.bots.clone() + &skew.unwrap_or_default());
    let rules = transcript.rules.clone().or(Some("the defaults".into()));
    let parts = [("rules", rules), ("start", transcript.start.clone()), ("bots", bots)];
    parts
        .into_iter()
        .filter_map(|(label, text)| {
            Some(flow(&format!("  {label:10}"), text?.split(", "), ", ", 2))
        })
        .flatten()
        .collect()
}

/// The first `steps` steps, in full or as a seat was told them.
pub(crate) fn transcript_lines(
    transcript: &Transcript,
    title: &str,
    with_bots: bool,
    viewer: Option<OneSeat<'_>>,
    steps: usize,
) -> Vec<String> {
    let mut lines = super::layout::wrap(
        "",
        &(title.to_string()
            + &viewer.map(|it| format!(", as {} saw it", it.seat)).unwrap_or_default()),
        4,
    );
    lines.extend(setup_lines(transcript, with_bots));
    for deal in transcript.steps[..steps].chunk_by(|_, next| !next.opens_deal) {
        lines.extend([String::new(), format!("Deal {}", deal[0].deal)]);
        lines.extend(step_lines(deal, viewer));
    }
    if let Some(table) = transcript.table.as_ref().filter(|_| steps == transcript.steps.len()) {
        let Picture { phase, turn, .. } = table;
        lines.push(String::new());
        lines.push(format!("Ends in phase {phase}, {turn}. Scores: {}", table.totals_text()));
        lines.extend(transcript.engine_table.iter().flat_map(|own| engine_lines(own, table)));
    }
    lines
}

/// The last view that a process gave a seat within so many steps.
pub(crate) fn view_lines(OneSeat { seat, played }: OneSeat<'_>, steps: usize) -> Vec<String> {
    let mut frames = played.frames[..steps].iter().enumerate().rev();
    let last = frames.find_map(|(index, frame)| Some((index + 1, played.view(frame, seat)?)));
    let Some((step, view)) = last else { return Vec::new() };
    let heading = format!("The view that the engine gave {seat} after step {step}:");
    [String::new(), heading].into_iter().chain(view.lines().map(|it| format!("  {it}"))).collect()
}

/// The table as it stood after a step, if that was recorded.
pub(crate) fn table_at(
    transcript: &Transcript,
    played: &Played,
    seat: Option<&str>,
    step: usize,
) -> Option<Vec<String>> {
    let (leader, engine) = match step.checked_sub(1) {
        None => (played.opening.clone()?, played.follower_opening.clone()),
        Some(index) => {
            let (frame, pool) = (played.frames.get(index)?, &played.pool);
            (pool.get(frame.picture).or(played.table.clone())?, pool.get(frame.follower))
        }
    };
    // Only the reference knows what a seat may see.
    let own = engine.as_ref().filter(|it| !it.zones.is_empty() && seat.is_none());
    let (picture, name) = (own.unwrap_or(&leader), table_name(transcript, own.is_some()));
    let mut lines = vec![String::new(), format!("{name} after step {step}: {}", picture.status())];
    lines.extend(table_lines(picture, &transcript.seats, seat, &[]));
    lines.extend(engine.iter().flat_map(|it| engine_lines(it, picture)));
    Some(lines)
}
