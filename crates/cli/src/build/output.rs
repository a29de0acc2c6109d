//! What is written, and where.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use topicary_formats::project::Project;
use topicary_formats::write::{Extent, Format, Include};
use topicary_session::Engine;
use topicary_session::engine::Export;

use super::save;
use crate::input::one_of;
use crate::messages;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// What to write [default: by the ending of -o, or outline]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Format::ALL.map(Format::name)).try_map(|name| name.parse::<Format>()))]
    format: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How much of each document json and html hold [default: ids; for html, titles]
    #[arg(long, value_parser = one_of::<Include>(&["ids", "titles", "text"]))]
    include: Option<Include>,
    /// Only this concept's records (rows-csv, xlsx, pairs-csv, ris) or branch (svg, dot, graphml),
    /// or a report on it alone (report, docx, names-csv)
    #[arg(long, value_name = "LABEL")]
    concept: Option<String>,
    /// Only this many levels of the graph (svg, dot, graphml) [default for svg: what fits a page]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    levels: Option<u32>,
    /// Only the N largest concepts at the top and under each other (svg, dot, graphml)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    breadth: Option<u32>,
    /// The heading of report, docx, markdown, html, svg and skos [default: the project's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What the addresses of skos concepts start with [default: urn:topicary:]
    #[arg(long, value_name = "IRI")]
    base_iri: Option<String>,
}

impl OutputArgs {
    fn format(&self) -> Format {
        let ending = self.output.as_ref().and_then(|path| path.extension());
        let ends_so =
            |format: &Format| ending.is_some_and(|it| it.eq_ignore_ascii_case(format.extension()));
        self.format.or_else(|| Format::ALL.into_iter().find(ends_so)).unwrap_or_default()
    }

    /// Finds mistakes before a long build, not after it.
    pub fn check(&self) -> anyhow::Result<()> {
        let format = self.format();
        let flags = [
            (
                "--concept",
                self.concept.is_some(),
                format.lists_records() || format.is_graph() || format.describes_selection(),
            ),
            ("--levels", self.levels.is_some(), format.is_graph()),
            ("--breadth", self.breadth.is_some(), format.is_graph()),
            ("--include", self.include.is_some(), matches!(format, Format::Json | Format::Html)),
            ("--base-iri", self.base_iri.is_some(), format == Format::Skos),
        ];
        for (flag, is_given, applies) in flags {
            ensure!(applies || !is_given, "{flag} does not apply to the format {format}.");
        }
        let to_terminal = self.output.is_none() && io::stdout().is_terminal();
        ensure!(format != Format::Xlsx || !to_terminal, "A workbook needs a file: add -o FILE.");
        ensure!(
            format != Format::Docx || !to_terminal,
            "A Word document needs a file: add -o FILE."
        );
        Ok(())
    }

    /// None for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub fn write(&self, engine: &Engine, project: Project) -> anyhow::Result<()> {
        let format = self.format();
        let usual = if format == Format::Html { Include::Titles } else { Include::Ids };
        let lists_ids = format == Format::Html && self.include.unwrap_or(usual) == Include::Titles;
        if lists_ids && engine.browser()?.summary().untitled > 0 {
            messages::say(
                "Records with no title are listed by their ids alone. Add --include text to show their words.",
            );
        }
        let asked = Export {
            format,
            title: self.title.clone().or(Some(project.name).filter(|name| !name.is_empty())),
            include: self.include.unwrap_or(usual),
            named: self.concept.clone(),
            extent: Extent { levels: self.levels, breadth: self.breadth },
            base_iri: self.base_iri.clone(),
            edits: project.edits,
            ..Export::default()
        };
        match self.file() {
            Some(path) => save::file(path, |file| Ok(engine.export(asked, file)?)),
            None => Ok(engine.export(asked, &mut io::stdout().lock())?),
        }
    }
}
