//! Supervising the checking of files.

use super::case::{Case, CaseFile};
use super::message::{Job, Message};
use super::worker::Host;
use crate::results::Flags;

/// Checks every case of the files. One that hangs or crashes fails, and the rest are still checked.
pub(crate) fn check_files(
    host: Host<'_>,
    mut files: Vec<CaseFile>,
    flags: &Flags,
    on: &mut dyn FnMut(Case),
) -> Result<(), String> {
    while !files.is_empty() {
        let (job, mut current) = (Job::Check(files.clone(), flags.clone()), None);
        let fatal = host.run(job, None, &mut |message| match message {
            Message::StartingCase { file, index, line } => current = Some((file, index, line)),
            Message::Case(case) => on(*case),
            _ => {}
        })?;
        let Some(fault) = fatal else { break };
        let (file, index, line) =
            current.ok_or_else(|| format!("the worker process failed: found {}", fault.found))?;
        let case = Case::stopped(&files[file], index, fault.stop("").at(line));
        on(Case { law: Some(fault.law), ..case });
        files[file].first = index + 1;
        files.drain(..file + usize::from(index >= files[file].last));
    }
    Ok(())
}
