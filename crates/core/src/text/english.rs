//! The closed classes of English words. Open classes come from the lexicon.

use super::Cue;

const DETERMINERS: &str = "a an the this these those my your his her its our their every each any \
    some no another such both either neither several many much few me him us them";

const PREPOSITIONS: &str = "about above across after against along alongside amid among amongst \
    around at before behind below beneath beside besides between beyond by concerning despite \
    during except for from in including inside into like near of on onto outside over per \
    regarding since through throughout toward towards under unlike until upon versus via vs with \
    within without";

const BEFORE_VERBS: &str = "to i you he she it we they who which that am is are was were be been \
    being has have had having do does did will would shall should can could may might must cannot \
    not never also always often just really please let";

const OTHER_STOP_WORDS: &str = "and or but nor so yet if then than as because although though \
    while whilst whereas whether unless however therefore thus hence moreover furthermore \
    nevertheless otherwise instead meanwhile when where why how what whom whose whatever whenever \
    wherever whoever whichever there here now again already ago almost anyway anywhere away back \
    down up out off else elsewhere enough even ever everywhere far further indeed later least less \
    maybe more most only other others own perhaps quite rather same sometimes somewhat somewhere \
    soon still together too very well yes all none once twice doing done get gets got getting go \
    goes going gone went say says said saying \
    anybody anyone anything everybody everyone everything nobody nothing somebody someone something \
    mine yours hers ours theirs myself yourself himself herself itself ourselves yourselves \
    themselves etc eg ie et al re fw fwd cc hi hello dear thanks thank regards sorry oh ok okay \
    yeah hey wow dont doesnt didnt cant wont isnt im ive thats today yesterday tomorrow tonight";

const NUMBERS: &str = "one ones two three four five six seven eight nine ten eleven twelve twenty \
    hundred hundreds thousand thousands million millions billion billions";

/// How a message may open before it says anything.
const GREETINGS: &str = "hi hello hey dear good greetings thanks thank";

/// Titles and company designators, at which the paper cuts phrases.
const TITLES: &str = "mr mrs ms miss dr prof sir jr sr ltd inc co corp plc llc gmbh";

/// Adjectives that judge, order or point, and so do not make a kind of their noun.
const EMPTY_MODIFIERS: &str = "new old last next first second third fourth fifth final previous \
    recent current present past former latter early earlier late latest following given certain \
    particular specific various different similar usual typical common main major minor key \
    important significant possible likely available additional extra entire whole total overall \
    only single real actual true good better best bad worse worst great greater greatest nice fine \
    excellent perfect wonderful amazing awesome terrible horrible awful favorite favourite big \
    bigger biggest huge little large larger largest smaller smallest higher highest longer \
    longest top leading strong right wrong easy simple clear full sure interesting useful \
    appropriate relevant related existing proposed obtained used using based known called \
    numerous considerable serious annual daily popular famous beautiful pretty decent cheap";

/// Nouns that take their meaning from what follows them, or that speak of the text itself.
const EMPTY_NOUNS: &str = "thing stuff way lot bit kind sort type part piece number amount \
    variety range series set couple pair rest majority half side end top bottom beginning middle \
    front level point place area case fact matter issue question answer problem reason cause \
    effect result outcome consequence example instance idea view opinion sense aspect feature \
    factor element item detail term name form means manner respect regard basis purpose aim goal \
    objective need use change difference increase decrease order course situation condition \
    position role chance possibility opportunity ability attempt effort plan move step approach \
    method technique procedure process finding conclusion background introduction abstract summary \
    discussion description comparison study paper article author report note comment figure fig \
    table page section chapter appendix reference people person man woman guy folk world life \
    time work job help look try deal interest importance value account addition extent degree \
    presence absence lack start return while whole total percent cent pp vol";

pub(super) fn stop_words() -> impl Iterator<Item = &'static str> {
    cued_stop_words().map(|(word, _)| word)
}

pub(super) fn cued_stop_words() -> impl Iterator<Item = (&'static str, Cue)> {
    let lists = [
        (DETERMINERS, Cue::Determiner),
        (PREPOSITIONS, Cue::BeforeNoun),
        (BEFORE_VERBS, Cue::BeforeVerb),
        (OTHER_STOP_WORDS, Cue::None),
        (NUMBERS, Cue::None),
        (TITLES, Cue::None),
    ];
    lists
        .into_iter()
        .flat_map(|(list, cue)| list.split_ascii_whitespace().map(move |word| (word, cue)))
}

pub(super) fn empty_modifiers() -> impl Iterator<Item = &'static str> {
    EMPTY_MODIFIERS.split_ascii_whitespace()
}

pub(super) fn empty_nouns() -> impl Iterator<Item = &'static str> {
    EMPTY_NOUNS.split_ascii_whitespace()
}

pub(crate) fn is_english_stop_word(word: &str) -> bool {
    stop_words().any(|it| it.eq_ignore_ascii_case(word))
}

pub(super) fn is_greeting(word: &str) -> bool {
    GREETINGS.split_ascii_whitespace().any(|greeting| greeting.eq_ignore_ascii_case(word))
}

pub(super) fn is_number(word: &str) -> bool {
    NUMBERS.split_ascii_whitespace().any(|number| number.eq_ignore_ascii_case(word))
}

/// Whether a word in lower case is a month or a day of the week, or is short for one.
pub(super) fn is_in_calendar(word: &str) -> bool {
    const NAMES: &str = "january february march april may june july august september october \
        november december monday tuesday wednesday thursday friday saturday sunday";
    NAMES.split(' ').any(|name| name.starts_with(word))
}
