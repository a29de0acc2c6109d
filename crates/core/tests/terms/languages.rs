use topicary_core::*;

use crate::fixtures::*;

fn french() -> Vec<String> {
    fill(
        [
            "Il est dans la {} avec nous.",
            "Elle ne parle pas de la {}, mais de vous.",
            "Ce qui est sur la {} est pour eux.",
        ],
        &["banque de France", "voiture"],
    )
}

fn german() -> Vec<String> {
    fill(
        [
            "Wir haben die {} nicht mit ihm gesehen.",
            "Das ist auch für die {} und nicht für uns.",
            "Sie war bei der {}, aber er nicht.",
        ],
        &["Regierung", "Regierungen"],
    )
}

#[test]
fn each_document_is_read_in_its_own_language() {
    let russian = fill(
        ["Он был в {} и не только.", "Это не для {}, а для нас.", "Мы уже у {}, но она нет."],
        &["библиотеке", "библиотеки"],
    );
    let arabic =
        fill(["كان في {} مع من هو هنا", "هذا من {} وفي ذلك", "هو عن {} وهو لا"], &["المكتبة"]);
    let english = in_sentences(&["the war", "the die"]);
    let corpus = corpus([french(), german(), russian, arabic, english].concat());
    let mut codes: Vec<_> = corpus
        .document_ids()
        .into_iter()
        .map(|id| (numbers(&corpus, &[id]), corpus.language(id).code()))
        .collect();
    codes.sort();
    let expected = [["fr"; 6].as_slice(), &["de"; 6], &["ru"; 6], &["ar"; 3], &["en"; 8]].concat();
    assert_eq!(codes.into_iter().map(|(_, code)| code).collect::<Vec<_>>(), expected);
    assert_terms(
        &corpus,
        &["banque de France", "voiture", "Regierung", "библиотеки", "المكتبة"],
        &["dans", "nicht", "только", "وفي", "banque de", "gesehen"],
    );
    // "War" is a stop word in German.
    assert_eq!(corpus.documents_with(term(&corpus, "war")).len(), 4);
    assert_eq!(corpus.documents_with(term(&corpus, "Regierung")).len(), 6);
}

#[test]
fn a_language_can_be_chosen() {
    let chosen = Settings { language: Some("Dutch".into()), ..settings() };
    assert_eq!(analyse(documents(french()), &chosen).unwrap().language(DocId(0)).code(), "nl");
}

#[test]
fn composed_and_decomposed_accents_are_one_word() {
    let corpus = corpus(in_sentences(&["a café", "my café", "a cafe\u{301}"]));
    assert_eq!(corpus.documents_with(term(&corpus, "café")).len(), 12);
}

#[test]
fn unspaced_text_is_cut_by_the_given_word_breaks() {
    let texts =
        documents(["我们研究了一神经网络。", "他们喜欢了一神经网络。", "这里需要了一神经网络。"]);
    assert!(needs_word_breaks(&texts) && !needs_word_breaks(&documents(french())));
    let mut tables = Tables::default();
    tables.insert(Table::English, &include_bytes!("../../tables/english.tsv")[..]).unwrap();
    tables.set_word_breaks(Box::new(|run| (6..=run.len()).step_by(6).collect()));
    let corpus = Corpus::analyse(texts.into(), &settings(), &tables, &mut |_, _| {}).unwrap();
    assert_eq!((labels(&corpus), corpus.language(DocId(0)).code()), (vec!["神经网络"], "zh"));
}

fn codes(corpus: &Corpus) -> Vec<&'static str> {
    let mut codes: Vec<_> =
        corpus.document_ids().iter().map(|&id| corpus.language(id).code()).collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}

#[test]
fn languages_without_a_stemmer_get_their_tag_their_stop_words_and_whole_words() {
    let hindi = [
        "यह {} हमारे लिए बहुत अच्छा नहीं है",
        "हम कल उस {} में गए थे और वह बंद था",
        "क्या आप इस {} के बारे में जानते हैं",
    ];
    let persian = [
        "این {} برای ما خیلی خوب نیست",
        "ما دیروز به آن {} رفتیم و بسته بود",
        "آیا شما درباره این {} چیزی می‌دانید",
    ];
    let czech = [
        "Tato {} pro nás není vůbec dobrá",
        "Včera byla ta {} zase zavřená, protože pršelo",
        "Víte, kde je ta {} a proč tam není?",
    ];
    for (code, frames, nouns, grammar) in [
        ("hi", hindi, ["अस्पताल", "विद्यालय"], ["नहीं", "है"]),
        ("fa", persian, ["کتاب‌خانه", "بیمارستان"], ["برای", "خانه"]),
        ("cs", czech, ["nemocnice", "knihovna"], ["protože", "není"]),
    ] {
        let corpus = corpus(fill(frames, &nouns));
        assert_eq!(
            (codes(&corpus), meaning::Model::suiting(&corpus)),
            (vec![code], meaning::Model::Multilingual)
        );
        assert_terms(&corpus, &nouns, &grammar);
    }
}

#[test]
fn jargon_and_a_stray_foreign_text_leave_a_collection_english() {
    let tools = ["nginx", "kubectl", "magento", "jquery ajax", "sqlalchemy orm", "svn repo"];
    let mut texts = fill(["{} config error", "Is {} async?", "{} vs gradle"], &tools);
    assert_eq!(codes(&corpus(&texts)), ["en"]);
    texts.extend(on_subjects(60, 1).into_iter().chain(french().into_iter().take(1)));
    assert_eq!(meaning::Model::suiting(&corpus(&texts)), meaning::Model::English);
}

#[test]
fn a_verb_is_no_term() {
    let frames = [
        "Le {} est dans la maison, dit-elle, et il chante avec nous.",
        "Elle regarde un {} qui chante dans le jardin, dit-elle.",
        "Il ne chante pas pour le {}, mais elle regarde la maison.",
    ];
    let corpus = corpus(fill(frames, &["père", "voisin", "médecin", "soldat"]));
    assert_terms(&corpus, &["père", "maison"], &["dit-elle", "chante", "regarde"]);
}

#[test]
fn short_texts_get_their_language_however_many_they_are() {
    let turkish = [
        "{} dosyası açılamıyor çünkü erişim reddedildi",
        "Yeni {} oluşturulurken beklenmeyen bir hata oluştu",
        "Seçilen {} artık kullanılmıyor, lütfen değiştirin",
    ];
    let nouns = ["ayar", "kullanıcı", "paket", "sürüm", "bağlantı", "anahtar", "dizin", "yedek"];
    let texts = fill(turkish, &nouns);
    for count in [12, 400] {
        assert_eq!(codes(&corpus(texts.iter().cycle().take(count))), ["tr"], "{count}");
    }
}

#[test]
fn a_close_minority_language_is_told_from_the_main_one() {
    let russian = fill(
        [
            "Он был у {} и не только там.",
            "Это не для {}, а для нас с вами.",
            "Мы уже у {}, но она ещё нет.",
        ],
        &["библиотеки", "больницы", "школы", "реки", "станции", "площади", "церкви", "фабрики"],
    );
    let ukrainian = [
        "Водій автобуса не зупинився біля нашої школи, і діти спізнилися на перший урок",
        "Ліфт у будинку не працює вже другий тиждень, мешканці змушені ходити пішки",
        "Після дощу вулиця перетворюється на річку, і перейти її неможливо",
        "Лікар приймає лише вранці, черга стоїть від самого світанку",
        "Ціни на продукти зростають щомісяця, пенсії на ліки не вистачає",
        "Сміття з подвір'я не вивозять, біля контейнерів бігають щури",
        "Світло вимикають щовечора без жодного попередження, і їжа псується",
        "Дитячий майданчик зруйновано, гойдалки іржаві, пісочниця порожня",
        "Бібліотека зачиняється зарано, після роботи потрапити туди неможливо",
        "Гарячої води немає від початку літа, рахунки надходять щомісяця",
        "Ліхтарі в парку не світять, увечері ходити там небезпечно",
        "Потяг запізнився на дві години, пасажирам ніхто нічого не пояснив",
        "Сусіди роблять ремонт уночі, поліція на виклики не приїжджає",
        "Міст через річку потребує ремонту, вантажівки їздять ним щодня",
        "Вчителька звільнилася взимку, заміни для неї досі немає",
        "Опалення ввімкнули запізно, в лікарні хворі сплять у куртках",
        "Листоноша приходить лише щовівторка, і її листи губляться",
    ];
    let texts = [russian, ukrainian.map(String::from).into()].concat();
    let corpus = corpus(&texts);
    let is_ukrainian = |id: &DocId| corpus.language(*id).code() == "uk";
    let found: Vec<DocId> = corpus.document_ids().into_iter().filter(is_ukrainian).collect();
    assert_eq!(numbers(&corpus, &found), Vec::from_iter(24..texts.len()));
}

#[test]
fn a_german_name_is_in_the_nominative() {
    let mut texts = fill(
        [
            "Wir waren nicht bei dem {} und auch nicht bei ihr.",
            "Mit dem {} hat sie es nicht leicht.",
            "Von dem {} haben wir nichts gehört.",
        ],
        &["europäischen Gerichtshof", "historischen Rathaus"],
    );
    texts.extend(fill(
        [
            "Er ist bei den {} und nicht bei uns.",
            "Mit den {} ist es so.",
            "Von den {} ist keine da.",
        ],
        &["elektrischen Fahrzeugen"],
    ));
    texts.push("Das Rathaus hat die Fahrzeuge, aber China hat sie nicht.".into());
    texts.extend(fill(
        ["Sie ist aus {}, er nicht.", "Wir sind in {}."],
        &["China", "Chinas Norden"],
    ));
    let plain =
        ["europäischer Gerichtshof", "historisches Rathaus", "elektrische Fahrzeuge", "China"];
    assert_terms(&corpus(texts), &plain, &["Chinas"]);
}

#[test]
fn a_noun_is_one_term_whatever_its_ending() {
    let polish = [
        "To nie jest biblioteka, ale my już tam byliśmy",
        "Nie ma tu biblioteki i nigdy jej nie było",
        "Czy ktoś z was widział bibliotekę, czy też nie?",
        "Oni są już przed biblioteką, a my jeszcze nie",
    ];
    let korean = [
        "도서관은 오늘 쉽니다",
        "도서관에서 책을 읽습니다",
        "도서관, 오늘도 쉽니다",
        "새 도서관을 짓습니다",
    ];
    for (texts, plain) in [(polish, "biblioteka"), (korean, "도서관")] {
        let corpus = corpus(texts);
        assert_eq!(corpus.documents_with(term(&corpus, plain)).len(), 4);
        assert_terms(&corpus, &[], &["쉽니다"]);
    }
}

#[test]
fn a_russian_phrase_is_in_the_nominative() {
    let frames =
        ["Мы уже были в {}, но она нет.", "Он жил в {} и не только.", "Это не о {}, а о нас."];
    let corpus = corpus(fill(frames, &["крупнейшем городе", "частных школах"]));
    assert_terms(&corpus, &["крупнейший город", "частные школы"], &[]);
}
