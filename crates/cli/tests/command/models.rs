//! Where the model comes from, and what happens without one.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Output;
use std::{fs, thread};

use topicary_core::meaning::Model;

use crate::Folder;

fn answers(frames: [&str; 4], subjects: [&str; 4]) -> String {
    let line =
        |at: usize| frames[at % 4].replace("{}", subjects[at / 4 % 4]) + &format!(" ({at})\n");
    format!("answer\n{}", (0..64).map(line).collect::<String>())
}

fn folder(name: &str) -> Folder {
    let english = answers(
        [
            "The {} was late again",
            "We need a better {}",
            "Nobody likes the {}",
            "Please mend the {}",
        ],
        ["train", "canteen", "printer", "school bus"],
    );
    let german = answers(
        [
            "Die {} ist nicht für uns da",
            "Wir brauchen eine andere {}",
            "Niemand mag die {} bei uns",
            "Was ist mit der {} los",
        ],
        ["Regierung", "Zentralbank", "Kirche", "Quarzfelbe"],
    );
    Folder::with(name, &[("english.csv", &english), ("german.csv", &german), ("empty/a.txt", "")])
}

/// Runs with an empty cache, and a hub of its own that answers everything with these bytes.
fn with_hub(folder: &Folder, arguments: &str, reply: &'static str) -> (Output, String) {
    let hub = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", hub.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in hub.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            stream.write_all(reply.as_bytes()).ok();
        }
    });
    let mut command = folder.command(arguments);
    command.env("XDG_CACHE_HOME", folder.0.join("cache")).env("HF_ENDPOINT", address);
    let output = command.env("NO_PROXY", "127.0.0.1").output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    (output, stderr)
}

const NOT_FOUND: &str = "HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

#[test]
#[cfg(feature = "fetch")]
fn a_download_with_the_wrong_checksum_is_not_kept() {
    let folder = folder("wrong-checksum");
    let reply = "HTTP/1.1 200 OK\r\ncontent-length: 2\r\nconnection: close\r\n\r\n{}";
    let (output, stderr) = with_hub(&folder, "models", reply);
    assert!(!output.status.success() && stderr.contains("has the checksum"), "{stderr}");
    let kept = folder.0.join("cache/topicary/models").join(Model::English.id());
    assert_eq!(fs::read_dir(kept).unwrap().count(), 0);
}

#[test]
fn without_a_model_it_says_so_and_builds_from_words() {
    let folder = folder("no-model");
    let (lacking, stderr) = with_hub(&folder, "build english.csv --query train", NOT_FOUND);
    assert!(lacking.status.success() && stderr.contains("from words alone"), "{stderr}");
    let (off, stderr) =
        with_hub(&folder, "build english.csv --query train --meaning off", NOT_FOUND);
    assert!(off.stdout == lacking.stdout && !stderr.contains("model"), "{stderr}");
    let (_, stderr) = with_hub(&folder, "build english.csv --method terms", NOT_FOUND);
    assert!(!stderr.contains("model"), "{stderr}");
}

#[test]
fn a_named_folder_takes_the_place_of_the_hub() {
    let folder = folder("named-folder");
    let refused = folder.run("build english.csv --model empty", "");
    assert!(!refused.succeeded && refused.stderr.contains("holds no model"));
    if topicary_models::for_tests(Model::English).is_some() {
        assert!(folder.run("models --output copy", "").succeeded);
        let (copied, stderr) = with_hub(&folder, "build english.csv --model copy", NOT_FOUND);
        assert!(!stderr.contains("model"), "{stderr}");
        assert_eq!(copied.stdout, folder.run("build english.csv", "").stdout.into_bytes());
    }
}

#[test]
fn english_names_stand_beside_those_that_have_a_near_one() {
    let folder = folder("english-names");
    let build = |flags: &str| folder.run(&format!("build german.csv --method terms {flags}"), "");
    assert!(build("--names-in fr").stderr.contains("only English names"));
    assert!(build("--names-in en --meaning off").stderr.contains("need the multilingual model"));
    if topicary_models::for_tests(Model::Multilingual).is_none() {
        return;
    }
    let outline = build("--names-in en");
    for line in
        ["Regierung ≈ government (16)", "Zentralbank ≈ central bank (16)", "Quarzfelbe (16)"]
    {
        assert!(outline.stdout.contains(line), "{}", outline.stdout);
    }
    assert!(outline.stderr.contains("A machine chose"));
    let found = build("--query church --format json --include text").stdout;
    assert_eq!(
        found.lines().filter(|line| line.contains("\"text\"") && line.contains("Kirche")).count(),
        16
    );
    let skos = build("--names-in en --format skos").stdout;
    assert!(skos.contains("\"Kirche\"@de,\n        \"church\"@en"), "{skos}");
}
