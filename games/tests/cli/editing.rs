//! `serve` with its answers edited by the test, to stand for an engine that differs.

use crate::outside::with_engine;
use crate::{Folder, Ran};
use serde_json::Value;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::thread;

/// Is given each request and its answer. The greeting's request is null.
type Edit = Box<dyn FnMut(&Value, &mut Value) + Send>;

/// Each process makes two named pipes, and says so in a third. A shell that did the editing itself
/// would read a byte at a time.
const BRIDGE: &str = "mkfifo in$$ out$$; echo $$ >calls; exec 3<&0; cat <&3 >in$$ & exec cat out$$";

/// Each process of the engine has a fresh copy of `edit`.
pub fn with_edited(
    args: &str,
    game: &str,
    edit: impl FnMut(&Value, &mut Value) + Clone + Send + Sync + 'static,
) -> Ran {
    bridged(args, game, &|| Box::new(edit.clone()))
}

fn bridged(args: &str, game: &str, edit: &(dyn Fn() -> Edit + Sync)) -> Ran {
    let folder = &Folder::new();
    assert!(folder.program("mkfifo").arg("calls").status().unwrap().success());
    let calls = &File::options().read(true).write(true).open(folder.path("calls")).unwrap();
    thread::scope(|scope| {
        scope.spawn(move || {
            let ids = BufReader::new(calls).lines().map(Result::unwrap);
            for id in ids.take_while(|id| !id.is_empty()) {
                let pipes = ["in", "out"].map(|pipe| folder.path(&format!("{pipe}{id}")));
                let (mut serve, edit) = (folder.command(&format!("serve {game}")), edit());
                // Not waited for, since a process that is killed may never open its pipes.
                thread::spawn(move || {
                    let (requests, answers) = (File::open(&pipes[0])?, File::create(&pipes[1])?);
                    let mut serve = serve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
                    let (asked, said) = (serve.stdin.take().unwrap(), serve.stdout.take().unwrap());
                    // It ends with an error if misdeal stops listening.
                    let _ = relay(requests, asked, said, answers, edit);
                    serve.wait()
                });
            }
        });
        let ran = with_engine(folder, args, BRIDGE);
        writeln!(&*calls).unwrap();
        ran
    })
}

fn relay(
    requests: File,
    mut asked: ChildStdin,
    said: ChildStdout,
    mut answers: File,
    mut edit: Edit,
) -> io::Result<()> {
    let (mut requests, mut request) = (BufReader::new(requests).lines(), Value::Null);
    for answer in BufReader::new(said).lines() {
        let mut answer = answer?.parse()?;
        edit(&request, &mut answer);
        answers.write_all(format!("{answer}\n").as_bytes())?;
        let Some(next) = requests.next().transpose()? else { break };
        request = next.parse()?;
        asked.write_all((next + "\n").as_bytes())?;
    }
    Ok(())
}
