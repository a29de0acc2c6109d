//! Every request that the page can send, and what comes back.

use serde::{Deserialize, Serialize};
use topicary_core::{BuildError, Stage};

use crate::browser::{self, Browser, Question};
use crate::engine::{self, Command, Engine, Exchange};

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

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// It will succeed once the engine is given the word tables with these file names.
    #[error("A word table is missing: {}.", .0.join(", "))]
    NeedsTables(Vec<String>),
    /// It cannot succeed. The message is fit to show to a user.
    #[error("{0}")]
    Refused(String),
}

impl Failure {
    pub(crate) fn because(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Refused(message.into())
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

macro_rules! protocol {
    (questions { $($question:ident),* $(,)? } commands { $($command:ident),* $(,)? }) => {
        protocol!(@types
            $($question(browser::$question, <browser::$question as Question>::Answer))*
            $($command(engine::$command, <engine::$command as Command>::Answer))*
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
                    $(Request::$command(given) => given.run(self, exchange).map(Response::$command),)*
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
        Concordance,
        DocumentPage,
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
        Annotate,
        Build,
        Compare,
        Export,
        FindRelatives,
        JoinSources,
        OpenPrebuilt,
        PrepareSearch,
        Propose,
        ReadEdits,
        ReadSource,
        ScopeOf,
        SourceText,
        WarmUp,
    }
}
