//! What a build does to the files around it.

use std::fs;

use serde_json::Value;

use crate::Folder;

const EDITS: &str = r#"{"format":"topicary-edits","version":1,"edits":[
    {"edit":"rename","concept":"canteen","to":"Dining"}]}"#;

fn answers(subjects: [&str; 2]) -> String {
    let places = ["harbour", "valley", "museum", "island", "college", "village", "desert"];
    let row = |at: usize| {
        let (subject, place) = (subjects[at % 2], places[at % 7]);
        format!("Private heading {at},The {subject} in the {place} needs some care\n")
    };
    format!("Subject,Body\n{}", (0..14).map(row).collect::<String>())
}

fn survey(name: &str) -> Folder {
    Folder::with(name, &[("in/answers.csv", &answers(["canteen", "laptop"])), ("e.json", EDITS)])
}

impl Folder {
    fn bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.join(path)).unwrap()
    }

    fn build(&self, arguments: &str) -> String {
        let output = self.run(&format!("build --method terms {arguments}"), "");
        assert!(output.succeeded, "{arguments}: {}", output.stderr);
        output.stdout
    }

    fn documents(&self, inputs: &str) -> usize {
        self.run(&format!("read {inputs}"), "").stdout.lines().count()
    }

    fn header(&self, project: &str) -> Value {
        let bytes = self.bytes(project);
        serde_json::from_slice(bytes.split(|&byte| byte == b'\n').next().unwrap()).unwrap()
    }

    fn refuses(&self, arguments: &str, kept: &str, message: &str) {
        let before = self.bytes(kept);
        let output = self.run(&format!("build {arguments}"), "");
        assert!(!output.succeeded && output.stderr.contains(message), "{}", output.stderr);
        assert_eq!(self.bytes(kept), before, "{arguments}");
    }
}

#[test]
fn nothing_that_was_read_is_overwritten() {
    let folder = survey("overwrite");
    folder.build("in --edits e.json --save-project p.topicary");
    folder.refuses("in -o in/answers.csv", "in/answers.csv", "is an input");
    folder.refuses("in -o in/../in/answers.csv", "in/answers.csv", "is an input");
    folder.refuses("in --edits e.json -o e.json", "e.json", "is an input");
    folder.refuses("in --edits p.topicary -o p.topicary", "p.topicary", "is an input");
    folder.refuses("p.topicary -o p.topicary", "p.topicary", "is an input");
    folder.refuses("in --save-project in/answers.csv", "in/answers.csv", "Will not replace");
    folder.refuses("in --edits e.json --save-project e.json", "e.json", "Will not replace");
    folder.refuses("in --edits p.topicary --save-project p.topicary", "p.topicary", "be lost");
    folder.refuses("in -o p.topicary --save-project ./p.topicary", "p.topicary", "both name");
    folder.refuses("in -o new --save-project ./new", "e.json", "both name");
    assert!(!folder.0.join("new").exists());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in/answers.csv", folder.0.join("link.csv")).unwrap();
        folder.refuses("in -o link.csv", "in/answers.csv", "is an input");
        folder.refuses("link.csv -o in/answers.csv", "in/answers.csv", "is an input");
    }
}

#[test]
fn saving_a_project_over_itself_again_changes_nothing() {
    for project in ["p.topicary", "in/p.topicary"] {
        let folder = survey("again");
        let first = folder.build(&format!("in --edits e.json --save-project {project}"));
        let saved = folder.bytes(project);
        for inputs in [format!("{project} in --edits e.json"), format!("in {project}")] {
            assert_eq!(folder.build(&format!("{inputs} --save-project {project}")), first);
            assert_eq!(folder.bytes(project), saved, "{inputs}");
        }
        folder.build(&format!("in --edits e.json --save-project {project}"));
        assert_eq!(folder.bytes(project), saved);
        assert!(first.contains("Dining") && folder.documents(project) == 14);
    }
}

#[test]
fn a_project_keeps_two_files_of_one_name_and_takes_neither_twice() {
    let (jan, feb) = (answers(["canteen", "laptop"]), answers(["garden", "printer"]));
    let folder = Folder::with("namesakes", &[("jan/export.csv", &jan), ("feb/export.csv", &feb)]);
    folder.build("jan/export.csv --title-column= --save-project p.topicary");
    for month in ["feb", "feb", "jan"] {
        let (project, file) = (folder.0.join("p.topicary"), folder.0.join(month));
        fs::copy(file.join("export.csv"), project.with_file_name("export.csv")).unwrap();
        folder.build("p.topicary export.csv --save-project p.topicary");
    }
    let sources = &folder.header("p.topicary")["sources"];
    assert_eq!([&sources[0]["path"], &sources[1]["path"]], ["export.csv", "export (2).csv"]);
    assert_eq!(sources[0]["options"]["columns"]["title"], "");
    assert_eq!(folder.documents("p.topicary jan feb/export.csv"), 28);
}

#[test]
fn a_failed_build_leaves_the_project_as_it_was() {
    let folder = survey("failed");
    folder.build("in --save-project p.topicary");
    folder.refuses("p.topicary --query zebra --save-project p.topicary", "p.topicary", "zebra");
}

#[test]
fn an_export_inside_the_input_folder_is_not_read_back() {
    let folder = survey("inside");
    for ending in ["txt", "csv", "json", "md", "html", "xlsx", "ris"] {
        let export = format!("in/out.{ending}");
        let [first, second] = [(); 2].map(|()| {
            folder.build(&format!("in -o {export}"));
            folder.bytes(&export)
        });
        assert_eq!(first, second, "{export}");
    }
    assert_eq!(folder.documents("in"), 14);
    assert_eq!(folder.documents("in in/out.txt"), 15);

    fs::write(folder.0.join("in/out.txt"), "My own notes now.").unwrap();
    assert_eq!(folder.documents("in"), 15);
    folder.refuses("in -o in/out.txt", "in/out.txt", "is an input");
}

#[test]
fn an_export_holds_only_what_was_chosen() {
    let folder = survey("leaks");
    for format in ["json", "html"] {
        let holds = |include: &str| {
            let file = folder.build(&format!("in --format {format} --include {include}"));
            ["Private heading 3", "in the island needs"].map(|words| file.contains(words))
        };
        assert_eq!(holds("ids"), [false, false]);
        assert_eq!(holds("titles"), [true, false]);
        assert_eq!(holds("text"), [true, true]);
    }
    assert!(folder.build("in --format html").contains("Private heading 3"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_costs_only_the_messages() {
    let folder = survey("full");
    let code = |arguments: &str| {
        let full = fs::File::create("/dev/full").unwrap();
        folder.command(arguments).stderr(full).status().unwrap().code()
    };
    assert_eq!(code("build in gone.txt -o out.txt"), Some(0));
    assert!(!folder.bytes("out.txt").is_empty());
    assert_eq!(code("build gone.txt"), Some(1));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_draft_and_the_earlier_file_whole() {
    use std::os::unix::process::ExitStatusExt;
    // A long cell that is not analysed makes the writing slow and the build quick.
    let note = "word ".repeat(400_000);
    let rows: String = (0..4).map(|at| format!("The canteen {at} is cold,{note}\n")).collect();
    let files = [("a.csv", &*format!("Body,Note\n{rows}")), ("out.json", "earlier")];
    let folder = Folder::with("interrupt", &files);
    let file_count = || fs::read_dir(&folder.0).unwrap().count();
    let interrupted = || {
        fs::write(folder.0.join("out.json"), "earlier").unwrap();
        let arguments = "build a.csv --text-column Body --include text -o out.json";
        let mut child = folder.command(arguments).spawn().unwrap();
        while file_count() == files.len() {
            if child.try_wait().unwrap().is_some() {
                return false;
            }
        }
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap();
        child.wait().unwrap().signal() == Some(2) && folder.bytes("out.json") == b"earlier"
    };
    // On a busy machine the file may be whole before the signal comes.
    assert!((0..20).any(|_| interrupted()));
    assert_eq!(file_count(), files.len());
}
