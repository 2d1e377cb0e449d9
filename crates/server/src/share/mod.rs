//! Links that other people can open, and their QR codes.

mod interfaces;

use std::net::{IpAddr, SocketAddr};

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use chesshall_words::{Message, message};
use qrcode::QrCode;
use qrcode::render::{svg, unicode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::Site;
use crate::mail::Reach;
use crate::problem::Problem;
pub use interfaces::Interface;

/// A link to hand to somebody else.
#[derive(Serialize, ToSchema)]
pub(crate) struct Share {
    url: String,
    /// The link's QR code, as an SVG document.
    qr_svg: String,
    /// Whether the link can work on another device.
    reachable: bool,
    /// If it cannot: what to do about that.
    #[schema(required = true)]
    advice: Option<Message>,
}

/// The hall's address as others would type it, worked out from a request.
#[derive(Clone)]
pub(crate) struct Origin {
    base: String,
    advice: Option<Message>,
}

impl Origin {
    /// The link to a path that starts with `/`.
    pub(crate) fn share(&self, path: &str) -> Share {
        let url = format!("{}{path}", self.base);
        let qr_svg = QrCode::new(&url).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
        Share { url, qr_svg, reachable: self.advice.is_none(), advice: self.advice.clone() }
    }
}

impl<S: AsRef<Site> + Send + Sync> FromRequestParts<S> for Origin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let site = state.as_ref();
        if let Some(url) = &site.public_url {
            return Ok(Self { base: url.trim_end_matches('/').to_owned(), advice: None });
        }
        let host = parts.headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let behind_tls = parts.headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let scheme = if behind_tls { "https" } else { "http" };
        let asked =
            host.as_ref().map_or_else(|| format!("http://{}", site.address), |host| format!("{scheme}://{host}"));
        if host.is_some_and(|host| !is_this_computer(host.host())) {
            return Ok(Self { base: asked, advice: None });
        }
        Ok(match room_address(site) {
            Some(address) => Self { base: format!("http://{address}"), advice: None },
            None if site.is_on_desktop => Self { base: asked, advice: Some(message!("host-room-closed")) },
            None if site.address.ip().is_loopback() => {
                Self { base: asked, advice: Some(message!("hall-only-this-computer")) }
            }
            None => Self { base: asked, advice: Some(message!("hall-no-network")) },
        })
    }
}

/// Whether a `Host` header's name can mean no other.
pub(crate) fn is_this_computer(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// Where others in the room reach the hall. Asked anew each time, since wifi comes and goes.
pub(crate) fn room_address(site: &Site) -> Option<SocketAddr> {
    match site.address {
        bound if bound.ip().is_loopback() => *site.opened_at.borrow(),
        bound if bound.ip().is_unspecified() => Some((Interface::all().first()?.address, bound.port()).into()),
        bound => Some(bound),
    }
}

/// The hall's address for letters. There is none while only this computer can reach it.
pub(crate) fn address_for_letters(site: &Site) -> Option<(String, Reach)> {
    let public = site.public_url.as_ref().map(|url| (url.trim_end_matches('/').to_owned(), Reach::Anywhere));
    public.or_else(|| Some((format!("http://{}", room_address(site)?), Reach::Room)))
}

/// A link's QR code in block characters, for a terminal that prints light on dark.
pub fn terminal_qr_code(url: &str) -> Option<String> {
    use unicode::Dense1x2::{Dark, Light};
    Some(QrCode::new(url).ok()?.render().dark_color(Light).light_color(Dark).build())
}
