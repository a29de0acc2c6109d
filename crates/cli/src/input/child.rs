//! Runs the heavy readers in child processes, so that a crash or a hang costs one file.
//!
//! The parent sends a line of JSON and the file's bytes, and the child answers with a line of JSON.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{self, Command, Stdio},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use topicary_formats::read::{ReadError, ReadOptions, Reading, limits, read};

/// The hidden subcommand that a child runs.
pub const CHILD_COMMAND: &str = "read-for-parent";

#[derive(Serialize, Deserialize)]
struct Request {
    path: String,
    options: ReadOptions,
    size: usize,
}

/// The child's side: answers until the parent goes away.
pub fn serve_parent() -> anyhow::Result<()> {
    // A file that unpacks without end must not take the machine's memory. A lower limit stays.
    #[cfg(target_os = "linux")]
    rlimit::Resource::DATA.set(4 << 30, 4 << 30).ok();
    let mut input = io::stdin().lock();
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let request: Request = serde_json::from_str(&std::mem::take(&mut line))?;
        let mut bytes = vec![0; request.size];
        input.read_exact(&mut bytes)?;
        write_line(&mut io::stdout(), read(&request.path, &bytes, &request.options).into_json())?;
    }
    Ok(())
}

fn write_line(output: &mut impl Write, mut line: Vec<u8>) -> io::Result<()> {
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

/// Children that are started on demand, and kept for as long as they behave.
pub struct Children {
    idle: Mutex<Vec<Child>>,
    timeout: Option<u32>,
}

impl Children {
    pub fn new(timeout: Option<u32>) -> Self {
        Self { idle: Mutex::default(), timeout }
    }

    pub fn read(&self, path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut child = match spare.map_or_else(Child::start, Ok) {
            Ok(child) => child,
            Err(error) => return Reading::skipped(path, format!("No reader started: {error}.")),
        };
        let request = Request { path: path.into(), options: options.clone(), size: bytes.len() };
        let seconds = self.timeout.unwrap_or_else(|| limits::seconds_to_read(bytes.len() as u64));
        match child.ask(&request, bytes, seconds) {
            Ok(reading) => {
                idle().push(child);
                reading
            }
            Err(error) => Reading::skipped(path, error),
        }
    }
}

struct Child {
    process: process::Child,
    answers: Receiver<String>,
}

impl Child {
    fn start() -> io::Result<Self> {
        let mut process = Command::new(std::env::current_exe()?)
            .arg(CHILD_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Ok(Self { process, answers })
    }

    fn ask(&mut self, request: &Request, bytes: &[u8], seconds: u32) -> Result<Reading, ReadError> {
        let input = self.process.stdin.as_mut().ok_or(ReadError::Crashed)?;
        let request = serde_json::to_vec(request).map_err(|_| ReadError::Crashed)?;
        let sent = write_line(input, request).and_then(|()| input.write_all(bytes));
        sent.map_err(|_| ReadError::Crashed)?;
        match self.answers.recv_timeout(Duration::from_secs(seconds.into())) {
            Ok(answer) => serde_json::from_str(&answer).map_err(|_| ReadError::Crashed),
            Err(RecvTimeoutError::Timeout) => Err(ReadError::TimedOut(seconds)),
            Err(RecvTimeoutError::Disconnected) => Err(ReadError::Crashed),
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Both fail only if it has already gone.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
