//! Serves the committed `openapi.json`, which a test in `server` keeps true to the routes.

#[cfg(test)]
pub(crate) mod frame;

use std::io;
use std::sync::LazyLock;

use axum::http::header;
use axum::response::IntoResponse;
use flate2::bufread::GzDecoder;

static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/openapi.json.gz"));
    io::read_to_string(GzDecoder::new(packed)).expect("the build packed it")
});

pub(crate) async fn serve() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], DOCUMENT.as_str())
}
