//! The OpenAPI document of a listener, made with aide from the wire types' own JSON schemas.

use actix_web::http::Method;
use aide::generate::in_context;
use aide::openapi::{ApiKeyLocation, OpenApi, PathItem, ReferenceOr, SchemaObject, SecurityScheme};
use aide::transform::TransformOpenApi;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::context::COOKIE;
use super::route::Route;

pub fn document(title: &str, routes: &[Route]) -> Value {
    // OpenAPI 3.1 has the 2020-12 dialect of JSON Schema, and aide's default is draft 7.
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "#/components/schemas/".into());
    in_context(|context| context.schema = settings.into_generator());

    let mut api = OpenApi::default();
    for route in routes {
        let paths = &mut api.paths.get_or_insert_default().paths;
        let item = paths.entry(route.path.into()).or_insert_with(|| ReferenceOr::Item(PathItem::default()));
        let item = item.as_item_mut().expect("no path is a reference");
        let operation = match route.method {
            Method::GET => &mut item.get,
            Method::POST => &mut item.post,
            Method::PUT => &mut item.put,
            Method::PATCH => &mut item.patch,
            Method::DELETE => &mut item.delete,
            ref other => unreachable!("no route takes {other}"),
        };
        *operation = Some(route.operation());
    }
    for (name, schema) in in_context(|context| context.schema.take_definitions(true)) {
        let json_schema = schema.try_into().expect("schemars makes schemas");
        let schemas = &mut api.components.get_or_insert_default().schemas;
        schemas.insert(name, SchemaObject { json_schema, example: None, external_docs: None });
    }

    let token = SecurityScheme::Http {
        scheme: "bearer".into(),
        bearer_format: None,
        description: None,
        extensions: Default::default(),
    };
    let cookie = SecurityScheme::ApiKey {
        location: ApiKeyLocation::Cookie,
        name: COOKIE.into(),
        description: None,
        extensions: Default::default(),
    };
    let _ = TransformOpenApi::new(&mut api)
        .title(title)
        .version(env!("CARGO_PKG_VERSION"))
        .security_scheme("token", token)
        .security_scheme("cookie", cookie)
        .strip_null_from_query_params();
    serde_json::to_value(api).expect("a document has a JSON form")
}
