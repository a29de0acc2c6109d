use topicary_core::meaning::Model;

use super::Folder;

const SURVEY: &str = include_str!("../../../../web/samples/invented-staff-survey.csv");
const TOPICS: [(&str, [&str; 6]); 3] = [
    ("Cards", ["card", "pin", "wallet", "chip", "reader", "magnet"]),
    ("Loans", ["loan", "interest", "mortgage", "house", "debt", "rate"]),
    ("Travel", ["travel", "flight", "hotel", "airport", "luggage", "ticket"]),
];

/// A table of messages, of which the first `coded` have their topic in the column `code`.
fn messages(numbers: std::ops::Range<usize>, coded: usize) -> String {
    let row = |at: usize| {
        let (name, words) = TOPICS[at % 3];
        let [a, b, c] =
            [at / 3, at / 3 + 1 + at / 18 % 2, at / 3 + 3 + at / 36 % 3].map(|it| words[it % 6]);
        let code = if at < coded { name } else { "" };
        format!(
            "{name}-{at},My {a} and the {b} are a worry and so is the {c} since day {at},{code}\n"
        )
    };
    format!("id,message,code\n{}", numbers.map(row).collect::<String>())
}

/// The values of `--meaning` that can be tested here.
fn meanings() -> impl Iterator<Item = &'static str> {
    ["off"].into_iter().chain(topicary_models::for_tests(Model::English).map(|_| "on"))
}

/// Each row's id, main concept and who set it.
fn coded(folder: &Folder, arguments: &str) -> Vec<[String; 3]> {
    let output = folder.run(&format!("build {arguments} --meaning off --format rows-csv"), "");
    assert!(output.succeeded, "{}", output.stderr);
    let row = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        [cells[0], cells[cells.len() - 3], cells[cells.len() - 1]].map(String::from)
    };
    assert!(output.stdout.lines().next().unwrap().ends_with("Main concept,Confidence,Set by"));
    output.stdout.lines().skip(1).map(row).collect()
}

fn are_right(rows: &[[String; 3]]) -> bool {
    rows.iter().all(|[id, label, _]| id.starts_with(&format!("{label}-")))
}

#[test]
fn a_list_a_codebook_a_vocabulary_and_a_project_all_sort() {
    let (first, second) = (messages(0..90, 0), messages(90..120, 0));
    let files = [("a.csv", &*first), ("b.csv", &second), ("list.txt", "Cards\nLoans\nTravel\n")];
    let folder = Folder::with("sort-into", &files);
    let rows = coded(&folder, "a.csv --sort-into list.txt --save-project p.topicary");
    assert!(rows.len() == 90 && are_right(&rows));
    for output in ["book.csv --format codebook", "scheme.ttl"] {
        assert!(folder.run(&format!("build p.topicary -o {output}"), "").succeeded);
    }
    for file in ["p.topicary", "book.csv", "scheme.ttl"] {
        let rows = coded(&folder, &format!("b.csv --sort-into {file}"));
        assert!(rows.len() == 30 && are_right(&rows), "{file}: {rows:?}");
    }
    assert!(!folder.run("build a.csv --sort-into list.txt -o list.txt", "").succeeded);
}

#[test]
fn a_list_takes_only_the_documents_that_it_is_about() {
    let lists =
        [("bank.txt", "Refunds\nLost card\nCash machines\n"), ("one.txt", "Parking\nFood\n")];
    let folder = Folder::with("unfit-list", &[("a.csv", SURVEY), lists[0], lists[1]]);
    for meaning in meanings() {
        let placed = |list: &str| -> Vec<String> {
            let flags = format!("--sort-into {list} --meaning {meaning} --format rows-csv");
            let rows = folder.run(&format!("build a.csv {flags}"), "").stdout;
            let is_placed = |row: &&str| row.rsplit(',').nth(2).is_some_and(|it| !it.is_empty());
            rows.lines().skip(1).filter(is_placed).map(Into::into).collect()
        };
        let (wrong, right) = (placed("bank.txt"), placed("one.txt"));
        assert!(wrong.len() < 20, "{meaning}: {wrong:#?}");
        assert!(right.iter().filter(|row| row.contains("arking ")).count() > 8, "{right:#?}");
        assert!(meaning == "off" || (30..70).contains(&right.len()), "{right:#?}");
    }
}

#[test]
fn a_column_is_learnt_from_and_a_mistyped_one_is_refused() {
    let folder = Folder::with("learn-from", &[("a.csv", &messages(0..90, 30))]);
    let rows = coded(&folder, "a.csv --learn-from code");
    assert!(are_right(&rows));
    assert_eq!(rows.iter().filter(|row| row[2] == "person").count(), 30);
    let titled = messages(0..90, 30).replacen("code", "title", 1);
    let read = folder
        .run("build - --learn-from title --meaning off --format json --include titles", &titled);
    assert!(read.succeeded && !read.stdout.contains(r#""title":"Cards""#), "codes are no text");
    let output = folder.run("build a.csv --learn-from kode", "");
    assert!(!output.succeeded && output.stderr.contains("These have: “code”"), "{}", output.stderr);
}

#[test]
fn a_rare_code_is_learnt_among_more_examples_than_the_encoder_reads() {
    if topicary_models::for_tests(Model::English).is_none() {
        return;
    }
    let rare = [
        ("A", ["My dog is limping", "The puppy will not eat", "Our hound keeps barking"]),
        ("B", ["The soup needs salt", "How long to boil a stew", "A recipe for broth"]),
        ("C", ["My guitar is out of tune", "A violin string snapped", "Learning the cello"]),
    ];
    let mut table = messages(0..4_000, 4_000);
    for (code, [first, second, uncoded]) in rare {
        table += &format!("{code}1,{first},{code}\n{code}2,{second},{code}\n{code}3,{uncoded},\n");
    }
    let folder = Folder::with("rare-code", &[("a.csv", &table)]);
    let rows = folder.run("build a.csv --learn-from code --format rows-csv", "").stdout;
    for (code, _) in rare {
        let row = rows.lines().find(|row| row.starts_with(&format!("{code}3,"))).unwrap();
        assert_eq!(row.rsplit(',').nth(2), Some(code), "{row}");
    }
}

#[test]
fn keeping_the_themes_keeps_the_terms_inside_them() {
    let folder = Folder::with("kept-terms", &[("a.csv", SURVEY)]);
    for meaning in meanings() {
        let outline =
            |flags| folder.run(&format!("build a.csv --meaning {meaning}{flags}"), "").stdout;
        let found = outline("");
        assert!(found.lines().count() > 20, "{found}");
        assert_eq!(outline(" --keep-categories"), found);
    }
}

#[test]
fn kept_categories_take_a_new_batch_and_running_it_again_changes_nothing() {
    let (first, second) = (messages(0..90, 0), messages(90..150, 0));
    let folder = Folder::with("keep-categories", &[("a.csv", &first), ("b.csv", &second)]);
    let before = coded(&folder, "a.csv --keep-categories --save-project p.topicary");
    let again = "p.topicary b.csv --keep-categories --save-project p.topicary";
    let after = coded(&folder, again);
    assert_eq!((after.len(), &after[..90]), (150, &before[..]));
    let saved = || std::fs::read(folder.0.join("p.topicary")).unwrap();
    let file = saved();
    assert_eq!(coded(&folder, again), after);
    assert!(file == saved());
}
