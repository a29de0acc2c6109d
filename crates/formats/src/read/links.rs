//! Where a record can be read on the web.

/// The first DOI in the text, without the punctuation that follows it.
pub(super) fn find_doi(text: &str) -> Option<&str> {
    text.match_indices("10.").find_map(|(start, _)| {
        let rest = &text[start..];
        let doi = &rest[..rest.floor_char_boundary(300)];
        let doi = doi.split(|c: char| c.is_whitespace() || c == '"').next()?;
        let (registrant, suffix) = doi[3..].split_once('/')?;
        let is_registrant =
            registrant.len() >= 4 && registrant.bytes().all(|b| b.is_ascii_digit() || b == b'.');
        let closers: &[char] =
            if suffix.contains('(') { &['.', ',', ';'] } else { &['.', ',', ';', ')', ']'] };
        (is_registrant && !suffix.is_empty()).then(|| doi.trim_end_matches(closers))
    })
}

pub(super) fn doi_url(text: &str) -> Option<String> {
    let doi = find_doi(text)?.replace('#', "%23").replace('?', "%3F");
    Some(format!("https://doi.org/{}", doi.replace('<', "%3C").replace('>', "%3E")))
}

pub(super) fn pubmed_url(pmid: &str) -> Option<String> {
    let pmid: u32 = pmid.trim().parse().ok()?;
    Some(format!("https://pubmed.ncbi.nlm.nih.gov/{pmid}/"))
}

/// Only http and https, since it becomes a link.
pub(super) fn web_url(text: &str) -> Option<String> {
    let url = text.split_whitespace().next()?;
    (url.starts_with("https://") || url.starts_with("http://")).then(|| url.to_owned())
}
