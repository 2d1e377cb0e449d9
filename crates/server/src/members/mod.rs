//! Accounts, their sessions, and what the admins allow. What a member has played is in `profiles`.

mod account;
mod admin;
mod attendance;
mod belongings;
mod blocks;
pub(crate) mod founding;
mod member;
mod name;
mod owner;
mod password;
mod policy;
mod seat_tokens;
mod session;
mod solver;
mod throttle;

use std::time::Duration;

use utoipa_axum::router::OpenApiRouter;

use crate::hall::App;
use crate::http::routes;
use crate::store::sql;
pub(crate) use admin::{enrol, ordinary_member, renew_password};
pub(crate) use attendance::{Attendance, call_on, present};
pub(crate) use belongings::Belonging;
pub(crate) use blocks::{Blocked, must_be_willing};
pub(crate) use member::{Member, select_members};
pub(crate) use name::{GuestName, checked_title, containing, guest_name, handle};
pub use owner::{ListedMember, MemberError, add_member, list_members, reset_password, set_admin};
pub(crate) use password::Password;
pub(crate) use policy::{Organising, Policy, Starting, may_chat};
pub(crate) use seat_tokens::{end_sessions, must_be_held};
pub(crate) use session::{Admin, Session, SetCookies, Visitor};
pub(crate) use solver::{Solver, device_id};
pub(crate) use throttle::Asker;

const TIDY_EVERY: Duration = Duration::from_secs(60);

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(account::get_account, account::sign_up))
        .routes(routes!(account::sign_in, account::sign_out))
        .routes(routes!(account::change_password))
        .routes(routes!(belongings::list_belongings))
        .routes(routes!(belongings::keep_belonging, belongings::drop_belonging))
        .routes(routes!(blocks::list_blocked))
        .routes(routes!(blocks::block_member, blocks::unblock_member))
        .routes(routes!(admin::set_policy))
        .routes(routes!(admin::enrol_member))
        .routes(routes!(admin::reset_member_password))
}

/// Runs for ever, and drops what has expired.
pub(crate) async fn run(app: &App) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        let expired = [
            "DELETE FROM seat_tokens WHERE session IN (SELECT id FROM sessions WHERE expires < $1)",
            "DELETE FROM sessions WHERE expires < $1",
            "DELETE FROM password_attempts WHERE expires < $1",
        ];
        let _ = app.store.write(expired.map(|text| sql(text).bind(app.store.now().unix_ms)).into()).await;
    }
}
