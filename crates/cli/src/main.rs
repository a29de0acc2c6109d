//! The `topicary` command.

// These macros panic when their stream is full or closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod build;
mod engine;
mod evaluate;
mod input;
mod messages;
mod models;
mod own_exports;
mod read;
mod settings;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};
use topicary_session::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Build a hierarchy of concepts from the inputs
    Build(Box<build::BuildArgs>),
    /// Measure the hierarchy that the inputs give, as the two papers do
    Evaluate(Box<evaluate::EvaluateArgs>),
    /// Fetch the model of what texts mean now, rather than on first use
    Models(models::ModelsArgs),
    /// Show what is read from the inputs, as one JSON object a line
    Read(read::ReadArgs),
    #[command(name = input::CHILD_COMMAND, hide = true)]
    ReadForParent,
}

fn main() -> ExitCode {
    // Working itself, this thread need not sleep and wake for each stage. Without that it only waits.
    rayon::ThreadPoolBuilder::new().use_current_thread().build_global().ok();
    let outcome = match Cli::parse().command {
        Command::Build(args) => build::run(*args),
        Command::Evaluate(args) => evaluate::run(&args),
        Command::Models(args) => models::run(&args),
        Command::Read(args) => read::run(&args),
        Command::ReadForParent => input::serve_parent(),
    };
    match outcome {
        Err(error) if !is_broken_pipe(&error) => {
            messages::say(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The reader of our output, such as `head`, has had enough.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
        || error.downcast_ref() == Some(&Failure::OutputClosed)
}
