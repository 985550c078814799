//! A match as text, by deal and by trick.

use super::style::flow;
use super::table::table_lines;
use crate::search::{StepKind, Transcript, TranscriptStep};

/// What a step tells everybody, or the seat with this index.
fn told(step: &TranscriptStep, viewer: Option<(usize, &str)>) -> Vec<String> {
    let is_secret = viewer.is_some_and(|(_, seat)| step.seat.as_deref() != Some(seat));
    match (viewer, step.kind) {
        (None, _) if !step.log.is_empty() => step.log.clone(),
        (Some((index, _)), _) if !step.log.is_empty() => {
            step.seen.get(index).cloned().unwrap_or_default()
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
pub(super) fn step_lines(steps: &[TranscriptStep], viewer: Option<(usize, &str)>) -> Vec<String> {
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

fn viewer<'a>(transcript: &Transcript, seat: Option<&'a str>) -> Option<(usize, &'a str)> {
    seat.and_then(|seat| Some((transcript.seats.iter().position(|known| known == seat)?, seat)))
}

/// The first `steps` steps, in full or as `seat` was told them.
pub(crate) fn transcript_text(
    transcript: &Transcript,
    title: &str,
    with_bots: bool,
    seat: Option<&str>,
    steps: usize,
) -> String {
    let mut lines = super::style::wrap(
        "",
        &(title.to_string() + &seat.map(|seat| format!(", as {seat} saw it")).unwrap_or_default()),
        4,
    );
    lines.extend(setup_lines(transcript, with_bots));
    for deal in transcript.steps[..steps].chunk_by(|_, next| !next.opens_deal) {
        lines.push(format!("\nDeal {}", deal[0].deal));
        lines.extend(step_lines(deal, viewer(transcript, seat)));
    }
    if let Some(table) = transcript.table.as_ref().filter(|_| steps == transcript.steps.len()) {
        let scores: Vec<String> = table.totals().map(|(side, it)| format!("{side} {it}")).collect();
        lines.push(format!(
            "\nEnds in phase {}, {}. Scores: {}",
            table.phase,
            table.turn,
            scores.join(", ")
        ));
    }
    lines.join("\n") + "\n"
}

/// The table as it stood after a step, if that was recorded.
pub(crate) fn table_at(transcript: &Transcript, seat: Option<&str>, step: usize) -> Option<String> {
    let picture = match step.checked_sub(1) {
        None => transcript.opening.as_ref()?,
        Some(index) => {
            transcript.steps.get(index)?.picture.as_ref().or(transcript.table.as_ref())?
        }
    };
    let lines = table_lines(picture, &transcript.seats, seat, &[]);
    Some(format!(
        "\nTable after step {step}: {}, {}\n{}\n",
        picture.phase,
        picture.turn,
        lines.join("\n")
    ))
}
