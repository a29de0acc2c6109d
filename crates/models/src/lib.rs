//! Where a sentence encoder comes from on a computer: a folder that the user names, the user's cache,
//! or the model hub. A model is downloaded and packed once. No text is ever sent anywhere.

mod files;
#[cfg(feature = "fetch")]
mod hub;
mod seeds;

use std::path::PathBuf;

use anyhow::Context;
use etcetera::BaseStrategy;
pub use files::{Files, Folder};
use topicary_core::Tables;
use topicary_core::meaning::Model;

/// Tests that need a model are left out where it is not in the cache, unless this variable is set.
const REQUIRED: &str = "TOPICARY_REQUIRE_MODELS";

/// Where a model is kept once it is packed.
fn cache_folder(model: Model) -> anyhow::Result<PathBuf> {
    let cache = etcetera::choose_base_strategy().context("There is no home folder")?.cache_dir();
    Ok(cache.join("topicary").join("models").join(model.id()))
}

/// The model, if it is whole in the user's cache.
pub fn cached(model: Model) -> anyhow::Result<Files> {
    Files::open_cached(model, &cache_folder(model)?)
}

/// The model from the user's cache, or else from the hub. `say` hears of a download before it starts.
#[cfg(feature = "fetch")]
pub fn fetched(model: Model, say: &dyn Fn(&str)) -> anyhow::Result<Files> {
    cached(model).or_else(|_| {
        let folder = cache_folder(model)?;
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("{} cannot be made", folder.display()))?;
        let published = hub::Published::of(model);
        say(&format!(
            "Fetching the model {published} into {}. This happens once, and none of your text is sent.",
            folder.display()
        ));
        published.download()?.keep(&folder)?;
        cached(model)
    })
}

/// For tests: the model, if `./dev models` has put it in the cache.
pub fn for_tests(model: Model) -> Option<Files> {
    match cached(model) {
        Ok(files) => Some(files),
        Err(error) if std::env::var_os(REQUIRED).is_some() => panic!("{error:#}"),
        Err(_) => None,
    }
}

/// For tests: every table and the models in the cache, unless the English one is not there.
pub fn tables_for_tests() -> Option<Tables> {
    for_tests(Model::English)?;
    let mut tables = Tables::embedded();
    tables.set_models(|model| for_tests(model)?.meanings().ok());
    Some(tables)
}
