//! Engines that a test plays itself: from scratch, or as `serve` with its answers edited.

use crate::outside::with_engine;
use crate::{Folder, Ran};
use serde_json::Value;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

/// Answers each request. The greeting's request is null.
type Answer = Box<dyn FnMut(&Value) -> io::Result<Value> + Send>;

/// Each process makes two named pipes, and says so in a third. A shell that did the editing itself
/// would read a byte at a time.
const BRIDGE: &str = "mkfifo in$$ out$$; echo $$ >calls; exec 3<&0; cat <&3 >in$$ & exec cat out$$";

/// Each process of the engine has a fresh copy of `answer`.
pub fn with_own(
    folder: &Folder,
    args: &str,
    answer: impl FnMut(&Value) -> Value + Clone + Send + Sync + 'static,
) -> Ran {
    bridged(folder, args, &|| {
        let mut answer = answer.clone();
        Box::new(move |request| Ok(answer(request)))
    })
}

/// Each process of the engine has a fresh copy of `edit`, which is given each request and its answer.
pub fn with_edited(
    args: &str,
    game: &str,
    edit: impl FnMut(&Value, &mut Value) + Clone + Send + Sync + 'static,
) -> Ran {
    let folder = &Folder::new();
    bridged(folder, args, &|| {
        let (mut serve, mut edit) = (folder.command(&format!("serve {game}")), edit.clone());
        let mut serve = serve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut asked = serve.stdin.take().unwrap();
        let mut said = BufReader::new(serve.stdout.take().unwrap()).lines();
        thread::spawn(move || serve.wait());
        Box::new(move |request| {
            if !request.is_null() {
                asked.write_all(format!("{request}\n").as_bytes())?;
            }
            let mut answer = said.next().ok_or(io::ErrorKind::UnexpectedEof)??.parse()?;
            edit(request, &mut answer);
            Ok(answer)
        })
    })
}

fn bridged(folder: &Folder, args: &str, start: &(dyn Fn() -> Answer + Sync)) -> Ran {
    let calls = folder.path("calls");
    assert!(calls.exists() || folder.program("mkfifo").arg(&calls).status().unwrap().success());
    let calls = &File::options().read(true).write(true).open(calls).unwrap();
    thread::scope(|scope| {
        scope.spawn(move || {
            let ids = BufReader::new(calls).lines().map(Result::unwrap);
            for id in ids.take_while(|id| !id.is_empty()) {
                let (pipes, answer) =
                    (["in", "out"].map(|it| folder.path(&format!("{it}{id}"))), start());
                // Not waited for, since a process that is killed may never open its pipes.
                thread::spawn(move || {
                    relay(File::open(&pipes[0])?, File::create(&pipes[1])?, answer)
                });
            }
        });
        let ran = with_engine(folder, args, BRIDGE);
        writeln!(&*calls).unwrap();
        ran
    })
}

/// It ends with an error if misdeal stops listening.
fn relay(requests: File, mut answers: File, mut answer: Answer) -> io::Result<()> {
    for request in [Ok("null".into())].into_iter().chain(BufReader::new(requests).lines()) {
        answers.write_all(format!("{}\n", answer(&request?.parse()?)?).as_bytes())?;
    }
    Ok(())
}
