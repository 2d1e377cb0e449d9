//! Adds to the OpenAPI document what is the same for every route.

use serde_json::{Value, json};
use utoipa::OpenApi;

use crate::games::GameKind;
use crate::http::{ProblemDetails, SocketReply};
use crate::paging::Cursor;

#[derive(OpenApi)]
#[openapi(info(title = "chesshall"), components(schemas(ProblemDetails, SocketReply, GameKind, Cursor)))]
struct Frame;

/// The document as JSON text.
pub(crate) fn finish(routes: utoipa::openapi::OpenApi) -> String {
    let mut document = json!(Frame::openapi().merge_from(routes));
    document["components"]["securitySchemes"] = json!({
        "token": { "type": "http", "scheme": "bearer" },
        "session": { "type": "apiKey", "in": "cookie", "name": "chesshall_session" },
    });
    let problem = json!({
        "description": "Why the request failed",
        "content": { "application/problem+json": { "schema": { "$ref": "#/components/schemas/Problem" } } },
    });
    for operation in members(&mut document["paths"]).flat_map(members) {
        operation["responses"]["default"] = problem.clone();
    }
    unwrap_descriptions(&mut document);
    format!("{document:#}\n")
}

/// utoipa describes an inlined field as `allOf` its schema and an empty object, which type generators read as an
/// object that may have no members.
fn unwrap_descriptions(value: &mut Value) {
    if let Some([schema, note]) = value.get("allOf").and_then(Value::as_array).map(Vec::as_slice)
        && *note == json!({ "type": "object", "description": note["description"] })
    {
        let description = note["description"].clone();
        *value = schema.clone();
        value["description"] = description;
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(unwrap_descriptions),
        other => members(other).for_each(unwrap_descriptions),
    }
}

fn members(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|members| members.values_mut())
}
