//! What columns are commonly called. Each list is in normal form, best first.

pub(super) use crate::read::words::words;
use crate::read::words::{includes, letters};

pub(super) type Names = &'static str;

pub(super) const ID: Names = "id docid documentid recordid uid uuid eid ut utuniquewosid pmid key \
    issuekey ticketid ticket ticketnumber caseid casenumber responseid respondentid reviewid \
    identifier uniqueidentifier ui number no nr 编号 номер";
pub(super) const TITLE: Names = "title titles articletitle documenttitle ti t1 headline subject heading titel \
    titre título titulo titolo betreff objet asunto заголовок название 标题 题目 タイトル العنوان \
    shortdescription reviewtitle summary";
pub(super) const TEXT: Names = "text fulltext body content contents abstract abstractnote ab \
    reviewtext description review comment comments answer response feedback message verbatim \
    transcript tweet selftext post details texte texto testo tekst inhalt beschreibung kommentar \
    antwort commentaire réponse résumé descripción comentario respuesta resumen contenido текст \
    аннотация 内容 正文 摘要 本文 النص summary notes note";
pub(super) const DATE: Names = "date publicationdate published publisheddate publishedat pubdate datepublished \
    issueddateparts created createdat createddate datecreated creationdate opened submitted \
    submittedat timestamp datetime recordeddate startdate datum fecha дата 日期 日付";
/// Names that mean the date only where none of the above does.
pub(super) const VAGUE_DATE: Names =
    "publicationyear yearofpublication year py yr pubyear jahr année año год time ts";
/// Dates that a column of years can complete.
pub(super) const PUBLISHED: Names =
    "date publicationdate published publisheddate pubdate datepublished";
pub(super) const YEAR: Names =
    "publicationyear publishedyear yearpublished yearofpublication year py yr pubyear";
pub(super) const CATEGORY: Names = "category categories topic label class section group product \
    component department queue team kategorie catégorie categoría categoria категория 类别 type subject";
pub(super) const URL: Names = "url link permalink htmlurl weburl uri";
pub(super) const DOI: Names = "doi di do digitalobjectidentifier";
pub(super) const PMID: Names = "pmid pubmedid";
/// Columns with several values in a cell.
pub(super) const LISTS: Names = "authors author authorfullnames au af keywords authorkeywords \
    indexkeywords keywordsplus de tags manualtags automatictags labels mesh meshterms categories \
    woscategories wc researchareas sc affiliations editors editor";
/// Columns of many words that are still not what a record says.
pub(super) const NOT_PROSE: Names = "name fullname address addresses email references \
    citedreferences cr citation authorswithaffiliations correspondenceaddress sourcetitle journal \
    journalbook publicationtitle containertitle so publisher fundingdetails useragent extra \
    fileattachments c1 rp source jf ad fu fx";
/// Words of such a column's name.
const ABOUT_A_RECORD: Names = "name names address addresses email phone zip postcode age author \
    authors authorships affiliation affiliations institution institutions keywords terms headings \
    reference references citation funding copyright license licence conference sponsors venue url";
/// What may follow the name that counts in a nested one, as in `title.rendered`.
const WRAPPING: Names = "rendered raw value plain html text content label elements children";

/// Whether a cell reads as the name of a column that has a role.
pub fn is_known_name(cell: &str) -> bool {
    cell.len() <= 40 && {
        let name = letters(cell);
        [ID, TITLE, TEXT, DATE, VAGUE_DATE, CATEGORY, URL, DOI, LISTS]
            .iter()
            .any(|it| includes(it, &name))
    }
}

/// As [`is_known_name`], or with such a word in it: "review/text".
pub fn has_known_word(name: &str) -> bool {
    is_known_name(name) || words(name).any(|word| is_text_name(&word))
}

/// Whether it names a title or a text.
pub fn is_text_name(name: &str) -> bool {
    name.len() <= 40 && {
        let name = letters(name);
        includes(TITLE, &name) || includes(TEXT, &name)
    }
}

/// Whether it names a title.
pub fn is_title_name(name: &str) -> bool {
    name.len() <= 40 && includes(TITLE, &letters(name))
}

/// Whether it names a list of authors, as "Author full names" does and "Author Keywords" does not.
pub fn is_authors_name(name: &str) -> bool {
    let name = letters(name);
    let rest = [
        "authorshipsauthor",
        "authorshipsrawauthor",
        "authorships",
        "authorsauthor",
        "authors",
        "author",
    ]
    .iter()
    .find_map(|start| name.strip_prefix(start));
    includes("au af a1", &name)
        || rest.is_some_and(|rest| {
            rest.is_empty()
                || includes("name names fullname fullnames displayname string list", rest)
        })
}

pub(super) fn is_about_a_record(name: &str) -> bool {
    has_word(name, ABOUT_A_RECORD)
}

pub fn has_word(name: &str, wanted: Names) -> bool {
    words(name).any(|word| includes(wanted, &word))
}

/// "What went well?" or "Q7_2".
pub(super) fn asks(name: &str) -> bool {
    name.contains(['?', '？', '؟'])
        || name
            .strip_prefix('Q')
            .is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// As [`asks`], or "Tell us about your last visit".
pub(super) fn is_question(name: &str) -> bool {
    asks(name) || name.split_whitespace().count() > 4
}

/// What survey tools put under a question that has no parts.
pub(super) fn is_kind_of_answer(cell: &str) -> bool {
    let is_answer =
        |word: String| includes("response antwort réponse respuesta resposta risposta", &word);
    cell.len() <= 24
        && words(cell).any(is_answer)
        && !words(cell).any(|it| includes("no keine", &it))
}

/// Whether a header's cell says that answers are in people's own words, however short.
pub(super) fn invites_words(cell: &str) -> bool {
    let name = letters(cell);
    cell.ends_with("_TEXT")
        || [
            "openended",
            "offeneantwort",
            "réponseouverte",
            "abierta",
            "pleasespecify",
            "ownwords",
            "freetext",
        ]
        .iter()
        .any(|it| name.contains(it))
}

/// What counts of a nested name, in normal form: "summary" of `fields.summary`, and "title" of
/// `title.rendered`. Empty for a name that is not nested.
pub(super) fn leaf(name: &str) -> String {
    let steps = steps(name);
    steps.last().filter(|_| name.contains('.') && !name.contains(' ')).cloned().unwrap_or_default()
}

/// How deep a nested name's [`leaf`] lies.
pub(super) fn depth(name: &str) -> usize {
    steps(name).len()
}

fn steps(name: &str) -> Vec<String> {
    let mut steps: Vec<String> = name.split('.').map(letters).collect();
    let wrapping = steps.iter().rev().take_while(|step| includes(WRAPPING, step)).count();
    let from = (steps.len() - wrapping).saturating_sub(1);
    if let Some(at) = (from..steps.len()).find(|&at| is_text_name(&steps[at])) {
        steps.truncate(at + 1);
    }
    steps
}
