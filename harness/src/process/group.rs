//! Starting a shell command so that it, and all that it starts, can't outlive this process.

use std::io;
use std::process::{Child, Command, Stdio};

/// Processes that are killed when this is dropped, or when this process ends in any way at all.
pub(super) struct ProcessGroup {
    /// A member that kills them all once its input closes. Only this process holds that open.
    #[cfg(unix)]
    keeper: Child,
    /// Windows kills a job when its last handle closes.
    #[cfg(windows)]
    _job: win32job::Job,
}

fn spawn(shell: &mut Command) -> io::Result<Child> {
    // The engine may be `misdeal serve`, which must not take itself for a worker.
    shell.env_remove("MISDEAL_WORKER");
    // Otherwise Python orders a set of strings anew in each process, and a failure may not replay.
    if std::env::var_os("PYTHONHASHSEED").is_none_or(|seed| seed.is_empty()) {
        shell.env("PYTHONHASHSEED", "0");
    }
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

#[cfg(unix)]
impl ProcessGroup {
    /// Gives the shell, with its three streams piped. Ctrl-C passes the group by.
    pub fn start(command: &str) -> io::Result<(ProcessGroup, Child)> {
        use std::os::unix::process::CommandExt;
        let mut keeper = Command::new("sh");
        keeper.args(["-c", "trap '' HUP INT TERM; read end; kill -s KILL 0"]).process_group(0);
        keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = ProcessGroup { keeper: keeper.spawn()? };
        let id = group.keeper.id().cast_signed();
        spawn(Command::new("sh").args(["-c", command]).process_group(id)).map(|it| (group, it))
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.keeper.wait();
    }
}

#[cfg(windows)]
impl ProcessGroup {
    /// Gives the shell, with its three streams piped. Ctrl-C passes the group by.
    pub fn start(command: &str) -> io::Result<(ProcessGroup, Child)> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let command = super::for_cmd::for_cmd(command).map_err(io::Error::other)?;
        let mut shell = Command::new("cmd");
        shell.env(super::for_cmd::PERCENT, "%");
        // `/D` leaves out AutoRun, whose output would come before the greeting.
        shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command}\""));
        let mut shell = spawn(shell.creation_flags(CREATE_NEW_PROCESS_GROUP))?;
        job.assign_process(shell.as_raw_handle() as isize).inspect_err(|_| _ = shell.kill())?;
        Ok((ProcessGroup { _job: job }, shell))
    }
}
