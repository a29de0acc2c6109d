/// A language that Topicary can tell from others, or the one that stands for all the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(pub(crate) u8);

/// Each one's ISO 639-1 code, ISO 639-3 code and name.
#[rustfmt::skip]
const LANGUAGES: [(&str, &str, &str); 71] = [
    ("en", "eng", "English"), ("af", "afr", "Afrikaans"), ("ak", "aka", "Akan"),
    ("am", "amh", "Amharic"), ("ar", "ara", "Arabic"), ("hy", "hye", "Armenian"),
    ("az", "aze", "Azerbaijani"), ("be", "bel", "Belarusian"), ("bn", "ben", "Bengali"),
    ("bg", "bul", "Bulgarian"), ("my", "mya", "Burmese"), ("ca", "cat", "Catalan"),
    ("zh", "cmn", "Chinese"), ("hr", "hrv", "Croatian"), ("cs", "ces", "Czech"),
    ("da", "dan", "Danish"), ("nl", "nld", "Dutch"), ("eo", "epo", "Esperanto"),
    ("et", "est", "Estonian"), ("fi", "fin", "Finnish"), ("fr", "fra", "French"),
    ("ka", "kat", "Georgian"), ("de", "deu", "German"), ("el", "ell", "Greek"),
    ("gu", "guj", "Gujarati"), ("he", "heb", "Hebrew"), ("hi", "hin", "Hindi"),
    ("hu", "hun", "Hungarian"), ("id", "ind", "Indonesian"), ("it", "ita", "Italian"),
    ("ja", "jpn", "Japanese"), ("jv", "jav", "Javanese"), ("kn", "kan", "Kannada"),
    ("km", "khm", "Khmer"), ("ko", "kor", "Korean"), ("la", "lat", "Latin"),
    ("lv", "lav", "Latvian"), ("lt", "lit", "Lithuanian"), ("mk", "mkd", "Macedonian"),
    ("ml", "mal", "Malayalam"), ("mr", "mar", "Marathi"), ("ne", "nep", "Nepali"),
    ("no", "nob", "Norwegian"), ("or", "ori", "Odia"), ("fa", "pes", "Persian"),
    ("pl", "pol", "Polish"), ("pt", "por", "Portuguese"), ("pa", "pan", "Punjabi"),
    ("ro", "ron", "Romanian"), ("ru", "rus", "Russian"), ("sr", "srp", "Serbian"),
    ("sn", "sna", "Shona"), ("si", "sin", "Sinhala"), ("sk", "slk", "Slovak"),
    ("sl", "slv", "Slovene"), ("es", "spa", "Spanish"), ("sv", "swe", "Swedish"),
    ("tl", "tgl", "Tagalog"), ("ta", "tam", "Tamil"), ("te", "tel", "Telugu"),
    ("th", "tha", "Thai"), ("tr", "tur", "Turkish"), ("tk", "tuk", "Turkmen"),
    ("uk", "ukr", "Ukrainian"), ("ur", "urd", "Urdu"), ("uz", "uzb", "Uzbek"),
    ("vi", "vie", "Vietnamese"), ("cy", "cym", "Welsh"), ("yi", "yid", "Yiddish"),
    ("zu", "zul", "Zulu"), ("und", "und", "Another language"),
];

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(crate) const UNDETERMINED: Self = Self(Self::COUNT as u8 - 1);
    pub(crate) const COUNT: usize = LANGUAGES.len();

    /// English, then the others by name.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The language with this ISO 639 code or English name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |language: &Self| {
            let names = [language.code(), language.long_code(), language.name()];
            names.iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        Self::all().find(is_named)
    }

    /// The one that comes most often.
    pub(crate) fn commonest(languages: impl Iterator<Item = Self>) -> Option<Self> {
        let mut counts = [0usize; Self::COUNT];
        languages.for_each(|language| counts[usize::from(language.0)] += 1);
        let count = |language: &Self| counts[usize::from(language.0)];
        Self::all().filter(|it| count(it) > 0).min_by_key(|it| std::cmp::Reverse(count(it)))
    }

    /// Its tag: the ISO 639-1 code, or `und`.
    pub fn code(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].0
    }

    pub(crate) fn long_code(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].1
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].2
    }
}
