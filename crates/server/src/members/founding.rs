//! The club that the hall belongs to: its name, and how its host becomes an admin.

use chesshall_text::one_line;
use chesshall_words::message;

use super::name::Name;
use super::{Asker, Member, Password, SetCookies};
use crate::hall::App;
use crate::problem::{Kind, Problem};
use crate::store::{Store, StoreError, sql};

const LONGEST_NAME: usize = 60;

pub(crate) async fn name(store: &Store) -> Result<Option<String>, StoreError> {
    Ok(store.row(sql("SELECT name FROM club")).await?.map(|(name,)| name))
}

/// An empty name takes it away.
pub(crate) async fn rename(store: &Store, typed: &str) -> Result<(), Problem> {
    let name = one_line(typed);
    let change = match name.chars().count() {
        0 => sql("DELETE FROM club"),
        1..=LONGEST_NAME => {
            sql("INSERT INTO club (id, name) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET name = excluded.name")
                .bind(name)
        }
        _ => return Err(Problem::unprocessable(message!("hall-name-too-long", most = LONGEST_NAME))),
    };
    Ok(store.write(vec![change]).await.map(drop)?)
}

/// Their names, the earliest first.
pub(crate) async fn admins(store: &Store) -> Result<Vec<String>, StoreError> {
    let names = store.rows(sql("SELECT name FROM members WHERE admin = 1 ORDER BY created")).await?;
    Ok(names.into_iter().map(|(name,)| name).collect())
}

async fn hashed(app: &App, name: &str, password: Password) -> Result<String, Problem> {
    password.must_suit(name)?;
    app.hashing.run(move || password.hash()).await?
}

/// Signs the host in as an admin. A new name gets an account, and an admin's name this new password.
///
/// Any other member's takes that member's password, or a host could take a pupil's account by mistake.
pub(crate) async fn admit_host(
    app: &App,
    asker: &Asker,
    name: &str,
    password: Password,
) -> Result<SetCookies, Problem> {
    let member = match Member::named(&app.store, name).await {
        Ok(mut admin) if admin.admin => {
            admin.set_password(&app.store, hashed(app, name, password).await?).await?;
            admin
        }
        Ok(member) => match asker.must_know_password(app, &member, password).await {
            Err(wrong) if wrong.kind() == Kind::Forbidden => {
                return Err(Problem::conflict(message!("host-name-of-member", name = member.name)));
            }
            checked => checked.map(|()| member)?,
        },
        Err(unknown) if unknown.kind() == Kind::NotFound => {
            Member::add(&app.store, &Name::checked(name)?, hashed(app, name, password).await?).await?
        }
        Err(problem) => return Err(problem),
    };
    app.store
        .write(vec![sql("UPDATE members SET admin = 1, banned = 0 WHERE id = $1").bind(member.id.as_str())])
        .await?;
    tracing::info!(member = member.name, "the host signed in as an admin");
    asker.browser.sign_in(app, &member).await
}
