//! Routes handlers by their `#[utoipa::path]`.
//!
//! Only the test that writes `openapi.json` needs their descriptions. The code that builds those is a tenth of the program.

use axum::routing::{MethodFilter, MethodRouter};
use utoipa::__dev::{SchemaReferences, Tags};
use utoipa::openapi::path::{Operation, Paths};
use utoipa_axum::PathItemExt;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};

/// The handlers of one path, for [`OpenApiRouter::routes`].
macro_rules! routes {
    (@add $routed:ident, $($module:ident)?, $handler:ident) => {
        pastey::paste! {
            let method = $crate::http::routing::method::<$($module::)? [<__path_ $handler>], _>(&mut $routed);
            $routed.2 = $routed.2.on(method, $($module::)? $handler);
        }
    };
    (@add $routed:ident, $handler:ident) => {
        $crate::http::routes!(@add $routed, , $handler)
    };
    ($($($part:ident)::+),+) => {{
        let mut routed = $crate::http::routing::nothing();
        $($crate::http::routes!(@add routed, $($part),+);)+
        routed
    }};
}
pub(crate) use routes;

pub(crate) fn nothing<S: Clone>() -> UtoipaMethodRouter<S> {
    (Vec::new(), Paths::new(), MethodRouter::new())
}

/// Notes a handler's path, and gives its method.
pub(crate) fn method<P, S>(routed: &mut UtoipaMethodRouter<S>) -> MethodFilter
where
    P: utoipa::Path + SchemaReferences + Tags<'static>,
{
    let mut operation = Operation::new();
    if cfg!(test) {
        operation = P::operation();
        operation.tags = Some(P::tags().into_iter().map(str::to_owned).collect()).filter(|_| !P::tags().is_empty());
        P::schemas(&mut routed.0);
    }
    routed.1.add_path_operation(P::path(), P::methods(), operation);
    P::methods().iter().map(PathItemExt::to_method_filter).reduce(MethodFilter::or).expect("a handler has a method")
}

/// A router whose part of the document also has the schemas of `D`.
pub(crate) fn with_schemas<D: utoipa::OpenApi, S: Clone + Send + Sync + 'static>() -> OpenApiRouter<S> {
    if cfg!(test) { OpenApiRouter::with_openapi(D::openapi()) } else { OpenApiRouter::new() }
}
