//! What goes to a federation, and to a website.

use chesshall_tournament::event::Period;

use super::*;

#[test]
fn a_report_has_its_dates_and_says_what_it_lacks() {
    let mut run = Run::preset(Preset::Fide, 2, |settings| {
        settings.rounds.truncate(1);
        (settings.rounds[0].minutes, settings.rounds[0].increment) = (90, 30);
        settings.rounds[0].second_period = Some(Period { after: 40, minutes: 30 });
    });
    run.ok(json!({ "command": "pair", "starts": "2026-03-01T23:30:00Z" }));
    let gaps = |run: &Run| Vec::from_iter(run.event.report_gaps(0).unwrap().iter().map(Message::to_string));
    assert_eq!(gaps(&run).len(), 9, "{:?}", gaps(&run));
    assert!(gaps(&run).contains(&"No FIDE id: P1 and P2.".to_owned()));
    run.configure(|settings| {
        (settings.venue, settings.arbiter, settings.federation) = ("Graz".into(), "Chief".into(), "Austria".into())
    });
    for no in 1..=2 {
        let person = json!({ "name": format!("P{no}"), "fide_id": format!("160000{no}"), "federation": "AUT", "born": "2010-05-06", "sex": "female" });
        run.ok(json!({ "command": "edit", "player": no, "person": person }));
    }
    run.result(1, "1-0");
    run.ok(json!({ "command": "finish" }));
    assert_eq!(gaps(&run), [""; 0]);
    let file = run.event.trf(Actor::Arbiter, 0, Default::default(), &TimeZone::fixed(jiff::tz::offset(1))).unwrap();
    for line in [
        "032 AUT",
        "042 2026/03/02",
        "122 90 min/40 moves + 30 min + 30 sec/move",
        "222 40/5400+30:1800+30",
        "26/03/02",
        "2010/05/06",
    ] {
        assert!(file.contains(line), "{line} is not in {file}");
    }
}

#[test]
fn namesakes_have_their_numbers_on_the_published_page() {
    let mut run = Run::new(2);
    for name in ["Ann Lee", "ann lee"] {
        run.ok(json!({ "command": "register", "name": name }));
    }
    run.pair();
    let page = run.event.publication(Language::english()).to_html();
    assert_eq!(["Ann Lee (#3)", "ann lee (#4)", "P1 (#"].map(|name| page.matches(name).count()), [2, 2, 0], "{page}");
}

#[test]
fn a_name_stays_text_on_the_published_page() {
    let mut run = Run::new(1);
    run.ok(json!({ "command": "register", "name": "<script>alert(1)</script>" }));
    run.pair();
    let page = run.event.publication(Language::accepted("es")).to_html();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && page.contains("Ronda 1"));
}
