//! A route that describes itself, and the OpenAPI document that routes add up to. What a route takes
//! and gives is read from the types of its handler, so the document cannot drift from the code.

use actix_web::http::Method;
use actix_web::web::{self, Json, Path, Payload, Query};
use actix_web::{CustomizeResponder, FromRequest, Handler, HttpRequest, HttpResponse, Responder, guard};
use hunchless_schema::wire::Refusal;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use super::context::COOKIE;
use super::listeners::Shared;
use crate::runtime::Refused;

pub struct Route {
    method: Method,
    path: &'static str,
    summary: &'static str,
    service: actix_web::Route,
    describe: fn(&mut Value, &mut SchemaGenerator),
}

impl Route {
    pub fn new<F, Inputs>(method: Method, path: &'static str, handler: F, summary: &'static str) -> Self
    where
        F: Handler<Inputs, Output: Responder + Part + 'static>,
        Inputs: FromRequest + Part + 'static,
    {
        // Monitors and balancers send HEAD. actix-http leaves the body out of the answer.
        let methods = guard::Any(guard::Method(method.clone()));
        let methods = if method == Method::GET { methods.or(guard::Head()) } else { methods };
        let service = web::route().guard(methods).to(handler);
        Self { method, path, summary, service, describe: <(Inputs, F::Output)>::describe }
    }

    pub fn serve(self, routes: &mut web::ServiceConfig) {
        routes.route(self.path, self.service);
    }
}

/// An argument or the result of a handler, which adds what it knows to the route's operation.
pub trait Part {
    fn describe(_operation: &mut Value, _schemas: &mut SchemaGenerator) {}
}

fn content<T: JsonSchema>(schemas: &mut SchemaGenerator) -> Value {
    json!({ "application/json": { "schema": schemas.subschema_for::<T>() } })
}

impl Part for Shared {}
impl Part for HttpRequest {}
impl<T> Part for Path<T> {}
impl Part for Result<HttpResponse, Refused> {}
impl Part for Result<&'static str, Refused> {}

/// Only a websocket takes its body raw.
impl Part for Payload {
    fn describe(operation: &mut Value, _: &mut SchemaGenerator) {
        operation["responses"] = json!({ "101": { "description": "The websocket is open" } });
    }
}

impl<T: JsonSchema> Part for Json<T> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        operation["requestBody"] = json!({ "required": true, "content": content::<T>(schemas) });
    }
}

impl<T: JsonSchema> Part for Query<T> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        let schema = T::json_schema(schemas);
        let fields = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        let parameter = |(name, field): (&String, &Value)| json!({ "name": name, "in": "query", "description": field["description"], "schema": { "type": "string" } });
        operation["parameters"].as_array_mut().expect("it begins as a list").extend(fields.map(parameter));
    }
}

impl<T: JsonSchema> Part for Result<Json<T>, Refused> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        operation["responses"]["200"]["content"] = content::<T>(schemas);
    }
}

impl<T: JsonSchema> Part for Result<CustomizeResponder<Json<T>>, Refused> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        <Result<Json<T>, Refused>>::describe(operation, schemas);
    }
}

macro_rules! tuples {
    ($(($($part:ident),*))+) => {$(
        impl<$($part: Part),*> Part for ($($part,)*) {
            fn describe(_operation: &mut Value, _schemas: &mut SchemaGenerator) {
                $($part::describe(_operation, _schemas);)*
            }
        }
    )+};
}
tuples!(()(A)(A, B)(A, B, C)(A, B, C, D));

pub fn document(title: &str, routes: &[Route]) -> Value {
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    let (mut schemas, mut paths) = (settings.into_generator(), json!({}));
    for route in routes {
        let in_path = route.path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter =
            |name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
        let mut operation = json!({
            "summary": route.summary,
            "parameters": in_path.map(parameter).collect::<Vec<_>>(),
            "responses": { "200": { "description": "It worked" } },
        });
        (route.describe)(&mut operation, &mut schemas);
        operation["responses"]["default"] =
            json!({ "description": "It was refused", "content": content::<Refusal>(&mut schemas) });
        paths[route.path][route.method.as_str().to_lowercase()] = operation;
    }
    json!({
        "openapi": "3.1.0",
        "info": { "title": title, "version": env!("CARGO_PKG_VERSION") },
        "security": [{ "token": [] }, { "cookie": [] }, {}],
        "paths": paths,
        "components": {
            "schemas": schemas.take_definitions(true),
            "securitySchemes": {
                "token": { "type": "http", "scheme": "bearer" },
                "cookie": { "type": "apiKey", "in": "cookie", "name": COOKIE },
            },
        },
    })
}
