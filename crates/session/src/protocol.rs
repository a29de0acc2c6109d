//! Every request that the page can send, and what comes back.

use serde::{Deserialize, Serialize};
use topicary_core::curation::{Category, Edit, Preview};
use topicary_core::{DocId, Progress, Stage};

use crate::Failure;
use crate::browser::{self, Browser, Question, Summary};
use crate::engine::{self, Engine};

/// What travels beside a request.
pub struct Exchange<'a> {
    /// The file that was sent with it, if any.
    pub bytes: &'a [u8],
    /// Hears how far the work is.
    pub progress: Progress<'a>,
    /// Takes the file that it makes, if any.
    pub output: &'a mut dyn std::io::Write,
}

/// What a [`Browser`] alone can answer.
mod questions {
    pub use crate::browser::*;
    pub use crate::figures::DrawFigure;
}

/// A request with a known type of answer.
pub trait Ask: Into<Request> {
    /// What it is answered with.
    type Answer;

    /// The answer, if the response is to this kind of request.
    fn answer_in(response: Response) -> Option<Self::Answer>;
}

impl Ask for Request {
    type Answer = Response;

    fn answer_in(response: Response) -> Option<Response> {
        Some(response)
    }
}

/// What the engine says about a request: any amount of progress, then one outcome.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// The current stage, and the percentage of it that is done.
    Progress(Stage, u8),
    /// The answer.
    Done(Box<Response>),
    /// There is no answer.
    Failed(Failure),
}

type Run<Asked, Answer> = fn(&mut Engine, Asked, Exchange) -> Result<Answer, Failure>;

macro_rules! protocol {
    (
        questions { $($question:ident),* $(,)? }
        commands { $($command:ident -> $answer:ty = $run:expr),* $(,)? }
    ) => {
        protocol!(@types
            $($question(questions::$question, <questions::$question as Question>::Answer))*
            $($command(engine::$command, $answer))*
        );

        impl Browser {
            /// Answers a question. Commands need an [`Engine`].
            pub fn handle(&self, request: Request) -> Result<Response, Failure> {
                match request {
                    $(Request::$question(asked) => Ok(Response::$question(asked.answer(self))),)*
                    _ => Err("A hierarchy that was built beforehand cannot do this.".into()),
                }
            }
        }

        impl Engine {
            /// Carries out a command, or answers a question about the latest hierarchy.
            pub fn handle(
                &mut self,
                request: Request,
                exchange: Exchange,
            ) -> Result<Response, Failure> {
                match request {
                    $(Request::$command(asked) => {
                        let run: Run<engine::$command, $answer> = $run;
                        run(self, asked, exchange).map(Response::$command)
                    })*
                    question => self.browser()?.handle(question),
                }
            }
        }
    };
    (@types $($name:ident($request:ty, $answer:ty))*) => {
        /// Anything that can be asked.
        #[derive(Debug, Serialize, Deserialize)]
        pub enum Request { $($name($request)),* }

        /// The answer to the [`Request`] of the same name.
        #[derive(Debug, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant)]
        pub enum Response { $($name($answer)),* }

        $(
            impl From<$request> for Request {
                fn from(request: $request) -> Self {
                    Self::$name(request)
                }
            }

            impl Ask for $request {
                type Answer = $answer;

                fn answer_in(response: Response) -> Option<$answer> {
                    if let Response::$name(answer) = response { Some(answer) } else { None }
                }
            }
        )*
    };
}

protocol! {
    questions {
        About,
        Atlas,
        Breakdown,
        Concordance,
        DocumentPage,
        DrawFigure,
        FieldValues,
        Fields,
        Find,
        Groups,
        Identify,
        ListSelection,
        MenuColumns,
        Neighbourhood,
        OpenDocument,
        Treemap,
        Trends,
    }
    commands {
        AllowModel -> () = |engine, _, _| engine.allow_model(),
        Annotate -> engine::Annotations = |engine, asked, _| engine.annotate(asked),
        Build -> Summary = |engine, asked, with| engine.build(asked, with.progress),
        CodedColumns -> Vec<engine::CodedColumn> = |engine, _, _| engine.coded_columns(),
        Coding -> engine::CodedPage = |engine, asked, with| engine.coding(&asked, with.progress),
        Compare -> engine::Compared = |engine, asked, _| engine.compare(asked),
        CountMatches -> u32 = |engine, asked, _| engine.count_matches(&asked.0),
        Export -> () = |engine, asked, with| engine.export(asked, with.output),
        FindRelatives -> engine::Relatives = |engine, asked, _| engine.find_relatives(asked),
        FindSimilar -> Vec<browser::Listed> = |engine, asked, with| engine.find_similar(&asked.0, with.progress),
        JoinSources -> Vec<(u32, engine::Report)> = |engine, _, _| Ok(engine.join_sources()),
        ListCategories -> engine::CategoryList = |engine, _, _| engine.list_categories(),
        ListNames -> Vec<engine::NameList> = |engine, asked, _| engine.list_names(&asked),
        NameMentions -> Option<engine::Mentioned> = |engine, asked, _| engine.name_mentions(&asked),
        OpenPrebuilt -> Summary = |engine, _, with| engine.open_prebuilt(with.bytes),
        PrepareSearch -> () = |engine, _, _| engine.prepare_search(),
        Propose -> Edit = |engine, asked, with| engine.propose(asked, with.progress),
        Quotes -> Vec<engine::Quoted> = |engine, asked, _| engine.quotes(&asked),
        ReadCategories -> Vec<Category> = |_, _, with| engine::read_categories(with.bytes),
        ReadEdits -> Vec<Edit> = |_, _, with| engine::read_edits(with.bytes),
        ReadSource -> engine::Report = |engine, asked, with| engine.read(&asked, with.bytes),
        Regroup -> Preview = |engine, asked, with| engine.regroup(&asked.0, with.progress),
        ScopeOf -> Vec<DocId> = |engine, asked, _| Ok(engine.browser()?.selected(&asked.0)),
        Similar -> Vec<engine::Coded> = |engine, asked, with| engine.similar(&asked, with.progress),
        SourceText -> engine::Taken = |engine, asked, _| Ok(engine.source_text(&asked)),
        SuggestNames -> Vec<String> = |engine, asked, with| engine.suggest_names(&asked.0, with.progress),
        WarmUp -> () = |engine, _, _| engine.require_tables(),
    }
}
