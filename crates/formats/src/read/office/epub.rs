//! An e-book's chapters, in reading order.

use percent_encoding::percent_decode_str;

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
    let encryption = package.optional_part("META-INF/encryption.xml")?;
    let items = xml::attributes(&contents, "item", ["id", "href", "properties"]);
    let mut prose = Prose::default();
    add_metadata(&contents, &mut prose);
    let mut missing = Vec::new();
    for (number, [id]) in (1..).zip(xml::attributes(&contents, "itemref", ["idref"])) {
        let item = items.iter().find(|[it, _, properties]| *it == id && properties != "nav");
        let Some([_, link, _]) = item else { continue };
        let name = resolve(root, &percent_decode_str(link).decode_utf8_lossy());
        if encryption.contains(&name) {
            return Err(ReadError::Unsupported("It is locked by DRM, so its text cannot be read."));
        }
        match package.part(&name) {
            Ok(chapter) => html::add_all(&chapter, &mut prose),
            Err(error @ ReadError::UnpacksTooLarge(_)) => return Err(error),
            Err(_) => missing.push(number),
        }
    }
    reading.lose_numbered("chapter", &missing, "missing or damaged");
    Ok(prose)
}
