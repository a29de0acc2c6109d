//! Tells a web page's content from its menus, banners and footers.

use html5gum::StartTag;

use super::html::{Block, Element, attribute};
use crate::read::words::{includes, letters, words};

const FURNITURE_ROLES: &str =
    "navigation banner contentinfo complementary search dialog alertdialog menu menubar";
/// Words of a class or id.
const FURNITURE_WORDS: &str = "nav navbar navigation menu sidebar footer masthead banner breadcrumb \
    breadcrumbs cookie cookies consent gdpr ad ads advert advertisement promo share sharing social \
    related newsletter subscribe popup modal toolbar pagination toc skip topbar";
/// Parts of the class or id of a box that asks for consent to cookies, in letters alone.
const CONSENT_BOXES: &str = "cookiebot cookiebanner cookiebar cookieconsent cookienotice cookielaw \
    cookiedialog cookiepopup cookiemodal cookiemessage cookiewall cookiebox cookiesbanner \
    consentbanner consentmanager consentdialog onetrust didomi usercentrics cmpbox cmpcontainer";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// `<main>` or `<article>`.
    Content,
    /// The site's outside content, but an article's own inside it.
    Header,
    Furniture,
    /// Furniture by its class or id, which a wrapper such as `class="has-sidebar"` may share.
    Suspect,
    /// Furniture however long it is, unless the content is in it.
    Consent,
}

pub(super) fn role(name: &str, tag: &StartTag<()>) -> Role {
    let stated = attribute(tag, "role").unwrap_or_default();
    let labels = ["class", "id"].map(|name| attribute(tag, name).unwrap_or_default());
    let words = || {
        let words = labels.iter().flat_map(|label| words(label));
        words.map(|word| word.trim_end_matches(char::is_numeric).to_owned())
    };
    let asks_consent = |label: &&str| {
        let label = letters(label);
        label.len() > 5 && CONSENT_BOXES.split(' ').any(|part| label.contains(part))
    };
    if includes("main article", name) || stated == "main" {
        Role::Content
    } else if includes("nav aside footer dialog", name) || includes(FURNITURE_ROLES, stated) {
        Role::Furniture
    } else if !includes("html body", name) && labels.iter().any(asks_consent) {
        Role::Consent
    } else if includes("html body section p h1 h2 h3 h4 h5 h6", name)
        && !words().any(|it| it == "cookie")
    {
        // The id of a section or heading is often made of its own words.
        Role::Plain
    } else if words().any(|word| includes(FURNITURE_WORDS, &word)) {
        Role::Suspect
    } else if name == "header"
        || labels.iter().any(|it| includes("header siteheader", &letters(it)))
    {
        Role::Header
    } else {
        Role::Plain
    }
}

/// Whether it tells of the site's cookies, wherever it stands.
fn is_cookie_notice(block: &Block) -> bool {
    const PHRASES: [&str; 6] = [
        "we use cookies",
        "site uses cookies",
        "site stores cookies",
        "accept all cookies",
        "verwendet cookies",
        "utilise des cookies",
    ];
    block.text.len() < 600 && block.text.contains("ookies") && {
        let text = block.text.to_lowercase();
        PHRASES.iter().any(|phrase| text.contains(phrase))
    }
}

/// The blocks that are the page's own text; all of them if nothing else would be left.
pub(super) fn content(elements: &[Element], mut blocks: Vec<Block>) -> Vec<Block> {
    let plain_bytes = |block: &Block| block.text.trim().len().saturating_sub(block.linked);
    let mut sizes = vec![0; elements.len()];
    let mut holds_content: Vec<bool> = elements.iter().map(|it| it.role == Role::Content).collect();
    blocks.iter().for_each(|block| sizes[block.element] += plain_bytes(block));
    for (at, element) in elements.iter().enumerate().skip(1).rev() {
        sizes[element.parent] += sizes[at];
        holds_content[element.parent] |= holds_content[at];
    }

    let (mut in_content, mut in_furniture) =
        (vec![false; elements.len()], vec![false; elements.len()]);
    for (at, &Element { parent, role }) in elements.iter().enumerate() {
        in_content[at] = in_content[parent] || role == Role::Content;
        let is_wrapper = holds_content[at] || sizes[at] * 3 > sizes[0] * 2;
        in_furniture[at] = in_furniture[parent]
            || role == Role::Furniture
            || role == Role::Consent && !holds_content[at]
            || role == Role::Suspect && !is_wrapper
            || role == Role::Header && !is_wrapper && !in_content[at];
    }

    let is_text = |block: &Block| {
        !in_furniture[block.element]
            && (in_content[block.element] || !is_cookie_notice(block))
            && (block.is_heading || plain_bytes(block) * 2 > block.linked)
    };
    let bytes = |inside: bool| -> usize {
        let kept = blocks.iter().filter(|it| is_text(it) && in_content[it.element] == inside);
        kept.map(plain_bytes).sum()
    };
    let (inside, outside) = (bytes(true), bytes(false));
    if inside + outside > 0 {
        blocks.retain(|block| is_text(block) && (in_content[block.element] || inside < outside));
    }
    blocks
}
