use super::*;

fn challenge(host: &Visitor, name: &str) -> Reply {
    host.invite(json!({"to": name}))
}

fn path_of(seated: &Value, rest: &str) -> String {
    format!("/api/invitations/{}{rest}", text(&seated["invitation"]["id"]))
}

fn join(guest: &Visitor, seated: &Value) -> Reply {
    guest.send(&format!("POST {}", path_of(seated, "/join")), json!({"secret": format!("{:16}", guest.headers)}))
}

#[test]
fn only_the_member_who_is_named_hears_of_a_challenge_and_can_answer_it() {
    let hall = Hall::open();
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| Visitor::sign_up(&hall, name));
    challenge(&Visitor::guest(&hall), "Bea").is_problem(401, "Sign in");
    challenge(&ada, "Ada").is_problem(422, "yourself");
    ada.invite(json!({"to": "Bea", "open": true})).is_problem(422, "either");
    let [mut beas, mut cys] = [&bea, &cy].map(|member| member.socket("/api/account/live"));
    let first = challenge(&ada, "bea").json(201);
    assert_eq!((&first["invitation"]["to"], &first["invitation"]["share"]), (&json!("Bea"), &Value::Null));
    assert_eq!(beas.until(|news| news["challenges"] != json!([]))["challenges"][0]["from"], "Ada");
    assert_eq!(cys.until(|_| true)["challenges"], json!([]));
    challenge(&ada, "Bea").is_problem(409, "already");

    let refusal = format!("POST {}", path_of(&first, "/refusal"));
    join(&cy, &first).is_problem(403, "for Bea");
    join(&Visitor::guest(&hall), &first).is_problem(401, "for Bea");
    cy.send(&refusal, Value::Null).is_problem(403, "for Bea");
    assert_eq!([(); 2].map(|()| bea.send(&refusal, Value::Null).status), [204; 2]);
    beas.until(|news| news["challenges"] == json!([]));
    assert_eq!(ada.get(&path_of(&first, "")).json(200)["declined"], true);
    assert_eq!(join(&bea, &first).status, 410);

    let second = challenge(&ada, "Bea").json(201);
    assert_eq!(join(&bea, &second).json(200)["invitation"]["status"], "started");
}

#[test]
fn a_block_holds_both_ways_until_it_is_lifted_and_leaves_with_its_member() {
    let hall = Hall::open();
    let [ada, bea] = ["Ada", "Bea"].map(|name| Visitor::sign_up(&hall, name));
    let posted = bea.invite(json!({"open": true})).json(201);
    assert_eq!(bea.send("PUT /api/account/blocks/ada", Value::Null).json(200)["names"], json!(["Ada"]));
    assert_eq!(ada.get("/api/account/blocks").json(200)["names"], json!([]));
    assert_eq!(bea.get("/api/account/export").json(200)["blocked"]["names"], json!(["Ada"]));
    for refused in [challenge(&ada, "Bea"), challenge(&bea, "Ada"), join(&ada, &posted)] {
        refused.is_problem(403, "cannot play");
    }
    bea.send("DELETE /api/account/blocks/Ada", Value::Null).json(200);
    challenge(&ada, "Bea").json(201);

    ada.send("PUT /api/account/blocks/Bea", Value::Null).json(200);
    assert_eq!(bea.send("POST /api/account/deletion", json!({"password": PASSWORD})).status, 204);
    assert_eq!(ada.get("/api/account/blocks").json(200)["names"], json!([]));
    eventually(|| (ada.get("/api/account/invitations").json(200)["invitations"] == json!([])).then_some(()));
}

#[test]
fn members_see_who_is_here_and_guests_only_how_many() {
    let hall = Hall::open();
    let [ada, bea] = ["Ada", "bea b"].map(|name| Visitor::sign_up(&hall, name));
    let here = |visitor: &Visitor| visitor.socket("/api/lobby/live").until(|_| true)["page"]["here"].take();
    let [_adas, beas] = [&ada, &bea].map(|member| member.socket("/api/account/live"));
    eventually(|| (here(&ada) == json!({"count": 2, "names": ["Ada", "bea b"]})).then_some(()));
    eventually(|| (here(&Visitor::guest(&hall)) == json!({"count": 2, "names": []})).then_some(()));
    drop(beas);
    eventually(|| (here(&ada)["names"] == json!(["Ada"])).then_some(()));
}
