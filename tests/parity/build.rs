//! Runs natively, and leaves its results for the test to compare with.

#[path = "src/hierarchies.rs"]
mod hierarchies;

fn main() -> std::io::Result<()> {
    let folder = std::env::var("OUT_DIR").expect("cargo sets it");
    std::fs::write(format!("{folder}/native.txt"), hierarchies::of_every_method())
}
