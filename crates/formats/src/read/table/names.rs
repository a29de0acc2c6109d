//! What columns are commonly called. Each list is in normal form, best first.

use crate::read::words::{includes, letters};

pub(super) type Names = &'static str;

pub(super) const ID: Names = "id docid documentid recordid uid uuid eid ut utuniquewosid pmid key \
    issuekey ticketid ticket ticketnumber caseid casenumber responseid respondentid reviewid \
    identifier number no nr 编号 номер";
pub(super) const TITLE: Names = "title articletitle documenttitle ti headline subject heading titel \
    titre título titulo titolo betreff objet asunto заголовок название 标题 题目 タイトル العنوان \
    shortdescription reviewtitle summary";
pub(super) const TEXT: Names = "text fulltext body content contents abstract abstractnote ab \
    reviewtext description review comment comments answer response feedback message verbatim \
    transcript tweet selftext post details texte texto testo tekst inhalt beschreibung kommentar \
    antwort commentaire réponse résumé descripción comentario respuesta resumen contenido текст \
    аннотация 内容 正文 摘要 本文 النص summary notes note";
pub(super) const DATE: Names = "date publicationdate published publishedat pubdate datepublished \
    issueddateparts created createdat createddate datecreated creationdate opened submitted \
    submittedat timestamp datetime recordeddate startdate datum fecha дата 日期 日付 \
    publicationyear year py pubyear jahr année año год time";
pub(super) const CATEGORY: Names = "category categories topic label class section group product \
    component department queue team kategorie catégorie categoría categoria категория 类别 type";
pub(super) const URL: Names = "url link permalink htmlurl weburl uri";
pub(super) const DOI: Names = "doi di";
pub(super) const PMID: Names = "pmid pubmedid pm";
/// Columns with several values in a cell.
pub(super) const LISTS: Names = "authors author authorfullnames au af keywords authorkeywords \
    indexkeywords keywordsplus de tags manualtags automatictags labels mesh meshterms categories \
    woscategories wc researchareas sc affiliations editors editor";
/// Columns of many words that are still not what a record says.
pub(super) const NOT_PROSE: Names = "name fullname address addresses email references \
    citedreferences cr citation authorswithaffiliations correspondenceaddress sourcetitle journal \
    journalbook publicationtitle containertitle so publisher fundingdetails useragent extra \
    fileattachments c1 rp";

/// Whether a cell reads as the name of a column that has a role.
pub fn is_known_name(cell: &str) -> bool {
    cell.len() <= 40 && {
        let name = letters(cell);
        [ID, TITLE, TEXT, DATE, CATEGORY, URL, DOI, LISTS].iter().any(|it| includes(it, &name))
    }
}

/// Whether it names a title or a text.
pub fn is_text_name(name: &str) -> bool {
    [TITLE, TEXT].iter().any(|names| includes(names, &letters(name)))
}

/// The words of a name such as "Customer comment" or "fields.created", in normal form.
pub(super) fn words(name: &str) -> impl DoubleEndedIterator<Item = String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(letters)
}
