use super::*;

fn save(hall: &Hall, title: &str, about: &str) -> String {
    let mut draft = hall.get("/api/armies/orda", None).json(200)["draft"].take();
    (draft["title"], draft["about"]) = (json!(title), json!(about));
    format!("/api/armies/gallery/{}", text(&hall.post("/api/armies", None, json!({"draft": draft})).json(201)["id"]))
}

fn club(visitor: &Visitor) -> Vec<String> {
    let all = visitor.get("/api/armies/gallery").json(200);
    let published = all.as_array().unwrap().iter().filter(|army| army["built_in"] == false);
    published
        .map(|army| format!("{} {} {}", text(&army["author"]), text(&army["draft"]["about"]), army["removable"]))
        .collect()
}

#[test]
fn a_member_publishes_an_army_and_an_admin_takes_it_down_for_good() {
    let hall = Hall::open();
    let ([ada, bea], admin) = (["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name)), Visitor::admin(&hall, "Cy"));
    let send = |who: &Visitor, method: &str, path: &str| who.send(&format!("{method} {path}"), json!(null));
    let [first, second] = ["first", "second"].map(|about| save(&hall, "Riders", about));
    for path in [&first, &second, &second] {
        assert_eq!(send(&ada, "PUT", path).status, 204);
    }
    assert_eq!(
        (club(&ada), club(&Visitor::guest(&hall))),
        (vec!["Ada second true".into()], vec!["Ada second false".into()])
    );
    send(&bea, "PUT", &second).is_problem(409, "Another member");
    send(&bea, "DELETE", &second).is_problem(403, "its author");

    assert_eq!(send(&admin, "DELETE", &second).status, 204);
    assert_eq!(send(&ada, "DELETE", &second).status, 204);
    send(&ada, "PUT", &second).is_problem(409, "admin has taken");
    assert!(club(&ada).is_empty());
    assert_eq!(hall.get(&second.replace("/gallery", ""), None).status, 200);

    assert_eq!(send(&ada, "PUT", &first).status, 204);
    assert_eq!(ada.get("/api/account/export").json(200)["published_armies"].as_array().unwrap().len(), 2);
    assert_eq!(ada.send("POST /api/account/deletion", json!({ "password": PASSWORD })).status, 204);
    assert!(club(&bea).is_empty());
}

#[test]
fn a_member_has_ten_places() {
    let hall = Hall::open();
    let ada = Visitor::sign_up(&hall, "Ada");
    let publish =
        |title: usize, about| ada.send(&format!("PUT {}", save(&hall, &format!("Army {title}"), about)), json!(null));
    assert!((0..10).all(|title| publish(title, "Good").status == 204));
    publish(10, "").is_problem(422, "10 armies of one member");
    assert_eq!((publish(3, "Better").status, club(&ada).len()), (204, 10));
}

#[test]
fn a_rated_war_is_on_fair_terms() {
    let hall = Hall::open();
    let invite = |terms: Value| {
        let setup = json!({"game": "war", "white": "chess", "black": "jungle", "terms": terms, "clock": {"initial": 60, "increment": 0}});
        Visitor::sign_in(&hall, "Ada", PASSWORD)
            .send("POST /api/invitations", json!({"setup": setup, "side": "white", "rated": true}))
    };
    Visitor::sign_up(&hall, "Ada");
    assert_eq!(invite(json!(null)).json(201)["invitation"]["board"]["armies"]["black"]["terms"]["guards_home"], true);
    invite(json!("pure")).is_problem(422, "fair terms");
}
