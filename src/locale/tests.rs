use super::*;

fn tags(list: &str) -> Vec<Tag> {
    list.split(' ').map(|tag| tag.parse().unwrap()).collect()
}

#[test]
fn a_missing_message_is_said_in_english_with_english_plurals() {
    let source = "pause = { $count ->\n [one] один\n [few] несколько\n *[many] много\n}";
    let russian = Catalogue::translated(tags("ru")[0], [source]);
    let said = [21, 3, 11].map(|count| russian.say(&phrase!("pause", count = count)));
    assert_eq!(said, ["один", "несколько", "много"]);
    let untranslated = phrase!("mines-total", count = 21);
    assert_eq!(russian.say(&untranslated), untranslated.to_string());
    assert_eq!(russian.own("new-game"), None);
}

/// What a message with `variants`, one to a line, says for each of `counts`.
fn chosen<const N: usize>(language: &str, variants: &str, counts: [u32; N]) -> [String; N] {
    let source = format!("pause = {{ $count ->\n{variants}\n}}");
    let catalogue = Catalogue::translated(tags(language)[0], [source.as_str()]);
    counts.map(|count| catalogue.say(&phrase!("pause", count = count)))
}

const FORMS: &str = "[zero] zero\n[one] one\n[two] two\n[few] few\n[many] many\n*[other] other";

#[test]
fn plurals_follow_current_cldr() {
    assert_eq!(chosen("lt", FORMS, [21, 22, 12, 111]), ["one", "few", "other", "other"]);
    assert_eq!(chosen("ar", FORMS, [0, 2, 103, 111, 100]), ["zero", "two", "few", "many", "other"]);
    assert_eq!(chosen("he", FORMS, [2, 20]), ["two", "other"]);
    assert_eq!(chosen("fr", FORMS, [0, 2, 1_000_000]), ["one", "other", "many"]);
    assert_eq!(chosen("pt-BR", FORMS, [0, 1]), ["one", "one"]);
    assert_eq!(chosen("pt-PT", FORMS, [0, 1]), ["other", "one"]);
    assert_eq!(chosen("ja", FORMS, [1]), ["other"]);
    // A language that CLDR does not know counts as English does.
    assert_eq!(chosen("tlh", FORMS, [1, 2]), ["one", "other"]);
}

#[test]
fn exact_numbers_and_names_are_selected_beside_plural_forms() {
    let variants = "[0] none\n[2] a pair\n[few] few\n*[other] other";
    assert_eq!(chosen("lt", variants, [0, 2, 22, 1]), ["none", "a pair", "few", "other"]);

    let nested =
        "pause = [ė]{$input ->\n[touch] {{ $count ->\n[few] few\n*[other] other\n} }\n*[mouse] click\n}";
    let catalogue = Catalogue::translated(tags("lt")[0], [nested]);
    let said = ["touch", "pen"].map(|input| catalogue.say(&phrase!("pause", input = input, count = 22)));
    assert_eq!(said, ["[ė]few", "[ė]click"]);
}

#[test]
fn the_nearest_language_is_chosen() {
    let available = tags("de en es ja pt-BR ru zh-CN");
    for (wanted, chosen) in [
        ("de_AT.UTF-8", Some("de")),
        ("de_DE@euro", Some("de")),
        ("pt", Some("pt-BR")),
        ("pt-PT", Some("pt-BR")),
        ("es-419", Some("es")),
        ("zh-Hans-SG", Some("zh-CN")),
        ("ZH", Some("zh-CN")),
        ("fr-CA ja en", Some("ja")),
        ("fr", None),
    ] {
        let nearest = Tag::nearest(tags(wanted), &available).map(|tag| tag.to_string());
        assert_eq!(nearest.as_deref(), chosen, "{wanted}");
    }
    assert_eq!(Tag::nearest(tags("pt-PT"), &tags("pt-BR pt-PT")), Some(tags("pt-PT")[0]));
    assert!(["", "und", "en copy", "../en"].iter().all(|text| text.parse::<Tag>().is_err()));
}

#[test]
fn chinese_uses_the_agreed_wording() {
    let chinese = Catalogue::translated(tags("zh-CN")[0], [include_str!("../../assets/locales/zh-CN.ftl")]);
    assert_eq!(chinese.say(&phrase!("mines-total", count = 10)), "共10颗雷");
    assert_eq!(chinese.say(&phrase!("lost")), "踩到雷了，再试一次吧!");
    assert_eq!(chinese.say(&phrase!("won")), "恭喜您躲过了所有雷");
}

#[test]
fn an_edited_file_overrides_only_what_it_defines() {
    let catalogue = Catalogue::translated(Tag::english(), [catalogue::ENGLISH, "pause = Hold\nbroken = {"]);
    assert_eq!(catalogue.say(&phrase!("pause")), "Hold");
    assert_eq!(catalogue.say(&phrase!("new-game")), "New game");
}

#[test]
fn arguments_cannot_carry_terminal_escapes() {
    let said = phrase!("theme-unknown", name = "\u{1b}[31m", known = "teal").to_string();
    assert!(said.contains("\u{fffd}[31m"), "{said}");
}

#[test]
fn a_message_that_would_show_braces_is_said_in_english_and_named() {
    for source in ["mines-total = von { $cuont }", "mines-total = { mines-total }"] {
        let german = Catalogue::translated(tags("de")[0], [source]);
        assert_eq!(german.say(&phrase!("mines-total", count = 2)), "of 2 mines");
        assert_eq!(german.first_unusable(), Some("mines-total"));
    }
}

#[test]
fn a_decimal_has_its_languages_own_mark() {
    let german = Catalogue::translated(tags("de")[0], [include_str!("../../assets/locales/de.ftl")]);
    let time = phrase!("seconds", seconds = decimal(35.984, 3));
    assert!(german.say(&time).starts_with("35,984") && time.to_string().starts_with("35.984"));
}
