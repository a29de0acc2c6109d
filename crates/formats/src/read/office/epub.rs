//! An e-book's chapters, in reading order.

use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    html,
    package::{Package, add_metadata, resolve},
    xml,
};
use crate::read::{Format, ReadError, Reading, prose::Prose};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<Prose, ReadError> {
    let mut package = Package::open(bytes, Format::Epub)?;
    let roots =
        xml::attributes(&package.part("META-INF/container.xml")?, "rootfile", ["full-path"]);
    let [root] = roots.first().ok_or_else(|| package.damaged("it lists no contents"))?;
    let contents = package.part(root)?;
    let part_at = |from, link: &str| resolve(from, &percent_decode_str(link).decode_utf8_lossy());
    let encryption = package.optional_part("META-INF/encryption.xml")?;
    let locked = xml::attributes(&encryption, "CipherReference", ["URI"]);
    let locked: FxHashSet<String> = locked.iter().map(|[link]| part_at("", link)).collect();
    let chapters: FxHashMap<String, String> =
        (xml::attributes(&contents, "item", ["id", "href", "properties"]).into_iter())
            .filter(|[.., properties]| properties != "nav")
            .map(|[id, link, _]| (id, part_at(root, &link)))
            .collect();
    let mut prose = Prose::default();
    add_metadata(&contents, &mut prose);
    let mut missing = Vec::new();
    for (number, [id]) in (1..).zip(xml::attributes(&contents, "itemref", ["idref"])) {
        let Some(name) = chapters.get(&id) else { continue };
        if locked.contains(name) {
            return Err(ReadError::Unsupported("It is locked by DRM, so its text cannot be read."));
        }
        match package.part(name) {
            Ok(chapter) => html::add_all(&chapter, &mut prose),
            Err(error @ ReadError::UnpacksTooLarge(_)) => return Err(error),
            Err(_) => missing.push(number),
        }
    }
    reading.lose_numbered("chapter", &missing, "missing or damaged");
    Ok(prose)
}
