//! The engine's side of a model that runs elsewhere, and may be slow to come or never come.

use serde::{Deserialize, Serialize};
use topicary_core::meaning::{Meanings, Model};
use topicary_core::{Hierarchy, Method, Progress, Settings};

use super::Engine;
use crate::Failure;
use crate::browser::Lack;

/// Lets the page fetch the model that the collection needs, or try again to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AllowModel;

impl Engine {
    /// The model that suits the collection's languages.
    pub fn model(&self) -> Model {
        self.corpus().map(Model::suiting).unwrap_or_default()
    }

    /// The vectors that it has of a model, to which those that [`Failure::NeedsVectors`] asked for
    /// are added.
    pub fn meanings(&self, model: Model) -> Result<&Meanings, Failure> {
        Ok(self.tables.meanings_of(model).ok_or("This engine has no model.")?)
    }

    /// Does without [`Self::model`] for this reason.
    pub fn withhold_model(&mut self, lack: Lack) {
        self.withheld = Some((self.model(), lack));
        self.choose_model();
    }

    /// Asks for the model's vectors again from the next build on.
    pub fn allow_model(&mut self) -> Result<(), Failure> {
        self.withheld = None;
        self.choose_model();
        Ok(())
    }

    /// Adds English names if the settings ask for them, and says whose they are.
    pub(super) fn translate(
        &mut self,
        hierarchy: &mut Hierarchy,
        settings: &Settings,
        progress: Progress,
    ) -> Result<(), Failure> {
        if settings.names_in.is_none() || self.model() == Model::English {
            return Ok(());
        }
        let corpus = self.builder()?.corpus().clone();
        let remark = match self.tables.meanings(settings).filter(|it| it.model() != Model::English)
        {
            Some(meanings) => {
                self.translator.name(hierarchy, &corpus, &self.tables, meanings, progress)?;
                "A machine chose the English names after ≈, and some are wrong."
            }
            None => "English names need the multilingual model, and this was built without it.",
        };
        let before = hierarchy.notice.take().map(|notice| notice + " ").unwrap_or_default();
        hierarchy.notice = Some(before + remark);
        Ok(())
    }

    pub(super) fn choose_model(&mut self) {
        let model = self.model();
        self.withheld.take_if(|(withheld, _)| *withheld != model);
        self.tables.use_model(self.withheld.is_none().then_some(model));
    }

    /// Turns `meaning` off while the model is withheld, so that what is built meanwhile is not
    /// taken for the real thing later. Tells why, if that matters to these settings.
    pub(super) fn make_do(&self, settings: Settings) -> (Settings, Option<Lack>) {
        let Some((_, lack)) = &self.withheld else { return (settings, None) };
        let matters =
            settings.meaning && (settings.method != Method::Terms || settings.names_in.is_some());
        (Settings { meaning: false, ..settings }, matters.then(|| lack.clone()))
    }
}
