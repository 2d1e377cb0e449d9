//! What the owner of the database can do about accounts, also while a hall runs on it.

use chesshall_words::{Message, Worded};

use super::member::{Member, select_members};
use super::name::Name;
use super::password::Password;
use crate::problem::Problem;
use crate::store::{Database, OpenError, Store, sql};

/// Why something about an account could not be done.
#[derive(Debug, thiserror::Error)]
pub enum MemberError {
    /// The database cannot be opened.
    #[error("cannot use the database: {0}")]
    Open(#[from] OpenError),
    /// The name is unknown, taken or not allowed, or the database failed.
    #[error("{0}")]
    Refused(Message),
}

/// An account in a database.
#[derive(Clone, Debug)]
pub struct ListedMember {
    /// As its owner spelled it.
    pub name: String,
    /// Whether it has an admin's powers.
    pub admin: bool,
    /// Whether it is banned.
    pub banned: bool,
}

async fn with_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> Result<T, Problem>,
) -> Result<T, MemberError> {
    let store = Store::open_existing(database).await?;
    let outcome = work(&store).await;
    store.close().await;
    outcome.map_err(|problem| MemberError::Refused(problem.message()))
}

/// The accounts, by name.
///
/// # Errors
/// If the database cannot be read.
pub async fn list_members(database: &Database) -> Result<Vec<ListedMember>, MemberError> {
    let all = with_store(database, async |store| Ok(Member::all(store, select_members!("ORDER BY handle")).await?));
    Ok(all.await?.into_iter().map(|Member { name, admin, banned, .. }| ListedMember { name, admin, banned }).collect())
}

/// Makes an account, and gives its first password.
///
/// # Errors
/// If the name is taken or not allowed, or the database cannot be written.
pub async fn add_member(database: &Database, name: &str) -> Result<String, MemberError> {
    let password = Password::random();
    with_store(database, async |store| Member::add(store, &Name::checked(name)?, password.hash()?).await).await?;
    Ok(password.reveal())
}

/// Gives an account a new password, and signs all its devices out.
///
/// # Errors
/// If there is no such member, or the database cannot be written.
pub async fn reset_password(database: &Database, name: &str) -> Result<String, MemberError> {
    let password = Password::random();
    let reset =
        async |store: &Store| Ok(Member::named(store, name).await?.set_password(store, password.hash()?).await?);
    with_store(database, reset).await?;
    Ok(password.reveal())
}

/// Makes a member an admin, which lifts any ban, or takes that away.
///
/// # Errors
/// If there is no such member, or the database cannot be written.
pub async fn set_admin(database: &Database, name: &str, admin: bool) -> Result<(), MemberError> {
    with_store(database, async |store| {
        let member = Member::named(store, name).await?;
        let update = sql("UPDATE members SET admin = $1, banned = $2 WHERE id = $3").bind(i64::from(admin));
        store.write(vec![update.bind(i64::from(member.banned && !admin)).bind(member.id)]).await?;
        Ok(())
    })
    .await
}
