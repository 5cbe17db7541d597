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
