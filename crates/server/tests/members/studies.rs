use super::*;

fn open(owner: &Visitor) -> String {
    let path = format!("/api/studies/{}", text(&owner.send("POST /api/studies", json!({"title": "Traps"})).json(201)));
    let file = owner
        .hall
        .request("POST /api/pgn", "", b"1. e4 {[%cal Gd2d4] Centre} e5 (1... c5) (1... c5 2. Nf3) *")
        .json(200);
    let add = json!({"type": "add", "chapter": "one", "title": "First", "start": {"armies": {"white": "chess"}}, "tree": file["games"][0]});
    for _ in 0..2 {
        assert_eq!(owner.send(&format!("POST {path}/commands"), add.clone()).status, 204);
    }
    path
}

fn edit(who: &Visitor, path: &str, edit: Value) -> Reply {
    who.send(
        &format!("POST {path}/commands"),
        json!({"type": "edit", "chapter": "one", "editor": who.name(), "edits": [edit]}),
    )
}

fn moves(hall: &Hall, path: &str) -> String {
    hall.get(&format!("{path}/pgn"), None).text.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[test]
fn two_editors_overwrite_nothing_of_each_others() {
    let mut hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    let path = open(&ada);
    let seen = hall.get(&path, None).json(200)["chapters"][0]["revision"].take();
    let comment = |now| json!({"type": "comment", "moves": ["e2e4"], "was": "[%cal Gd2d4] Centre", "now": now});
    edit(&bea, &path, comment("No")).is_problem(403, "editors");
    assert_eq!(ada.send(&format!("PUT {path}"), json!({"title": "Traps", "editors": ["bea"]})).status, 204);

    edit(&ada, &path, comment("[%cal Gd2d4] Best by test"));
    edit(&bea, &path, comment("[%csl Re5] [%cal Gd2d4] Classical"));
    edit(&bea, &path, json!({"type": "add", "moves": ["e2e4", "e7e5", "f2f4"]}));
    edit(&ada, &path, json!({"type": "remove", "moves": ["e2e4", "e7e5"], "seen": seen}))
        .is_problem(409, "Another editor");
    edit(&ada, &path, json!({"type": "place", "moves": ["e2e4", "c7c5"], "index": 0}));
    edit(&ada, &path, json!({"type": "add", "moves": ["e2e5"]})).is_problem(422, "e2e5");
    let expected = "1. e4 { [%csl Re5] [%cal Gd2d4] Best by test Classical } 1... c5 (1... e5 2. f4) 2. Nf3 *";
    let bare = |text: &str| text.replace(' ', "");
    assert_eq!(bare(&moves(&hall, &path)), bare(expected));
    hall.kill();
    hall.start();
    assert_eq!(bare(&moves(&hall, &path)), bare(expected));
}

#[test]
fn followers_hear_of_the_presenters_place_and_a_study_goes_with_its_owner() {
    let hall = Hall::open();
    let ada = Visitor::sign_up(&hall, "Ada");
    let path = open(&ada);
    let mut follower = hall.socket(&format!("{path}/live"), None).unwrap();
    follower.until(|view| view["may_edit"] == false && list(&view["chapters"]).len() == 1);
    let mut thrifty = hall.socket(&format!("{path}/live?patches=true"), None).unwrap();
    assert_eq!(thrifty.until(|_| true)["page"]["may_edit"], false);
    let showing = json!({"chapter": "one", "moves": ["e2e4"], "orientation": "black", "presenter": "page"});
    assert_eq!(ada.send(&format!("PUT {path}/showing"), json!({ "showing": showing })).status, 204);
    follower.until(|view| view["showing"] == showing);
    assert_eq!(thrifty.until(|_| true)["patch"], json!([{"op": "replace", "path": "/showing", "value": showing}]));
    assert_eq!(ada.send("POST /api/account/deletion", json!({ "password": PASSWORD })).status, 204);
    for rest in ["", "/pgn", "/chapters/one"] {
        hall.get(&format!("{path}{rest}"), None).is_problem(404, "no such study");
    }
}
