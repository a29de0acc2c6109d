//! What the shape of an Arabic word tells.

/// "And" and "so", which are written as the first letter of the next word.
pub(super) const CONJUNCTIONS: [char; 2] = ['و', 'ف'];
const ARTICLE: &str = "ال";
/// The article after "and" or "for".
const JOINED_ARTICLES: [&str; 4] = ["وال", "لل", "وبال", "ولل"];

pub(super) fn is_adverb(spelled: &str) -> bool {
    spelled.ends_with("اً") || spelled.ends_with("ًا")
}

/// How likely a noun's form is to have no conjunction or preposition on it, from 1 up.
pub(super) fn plainness(word: &str, stem: &str) -> u64 {
    match word.starts_with(ARTICLE) {
        true => 8,
        false if word.chars().next() == stem.chars().next() => 4,
        false => 1,
    }
}

/// The first word of a phrase as a dictionary has it.
pub(super) fn plain(words: &[&str]) -> String {
    let joined = JOINED_ARTICLES.iter().find_map(|article| words[0].strip_prefix(article));
    // With fewer letters they are the word's own, as in "والدة" (mother).
    let bare = joined.filter(|noun| noun.chars().count() > 3).map(|noun| [ARTICLE, noun].concat());
    let word = bare.unwrap_or_else(|| words[0].into());
    // Participles and names of peoples have a nominative plural of their own.
    let is_people = |stem: &&str| {
        (stem.starts_with("الم") || stem.ends_with('ي'))
            && stem.chars().count() > 5
            && stem.chars().nth_back(1) != Some('ا')
    };
    let people = word.strip_suffix("ين").filter(is_people).filter(|_| words.len() == 1);
    people.map(|stem| [stem, "ون"].concat()).unwrap_or(word)
}

#[test]
fn a_noun_loses_its_conjunction_and_its_case() {
    for (word, expected) in [
        ("والوقود", "الوقود"),
        ("المسلمين", "المسلمون"),
        ("والدة", "والدة"),
        ("الملايين", "الملايين"),
        ("التكوين", "التكوين"),
    ] {
        assert_eq!(plain(&[word]), expected);
    }
}
