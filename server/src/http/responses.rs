//! What handlers answer with. Each type describes itself to aide.

use actix_web::body::BoxBody;
use actix_web::cookie::Cookie;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, Responder, ResponseError};
use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::{self, MediaType, Operation, Response, SchemaObject};
use hunchless_schema::wire::{Refusal, RefusalCode};
use schemars::JsonSchema;
use serde::Serialize;

use crate::runtime::Refused;

pub type Reply<T> = Result<Json<T>, Refused>;

/// Responses by their status. None stands for any other.
type Described = Vec<(Option<openapi::StatusCode>, Response)>;

pub fn json_content<T: JsonSchema>(context: &mut GenContext) -> (String, MediaType) {
    let schema =
        SchemaObject { json_schema: context.schema.subschema_for::<T>(), example: None, external_docs: None };
    ("application/json".into(), MediaType { schema: Some(schema), ..MediaType::default() })
}

fn described(status: Option<u16>, description: &str, content: Option<(String, MediaType)>) -> Described {
    let response = Response {
        description: description.into(),
        content: content.into_iter().collect(),
        ..Response::default()
    };
    vec![(status.map(openapi::StatusCode::Code), response)]
}

pub struct Json<T> {
    body: T,
    cookie: Option<Cookie<'static>>,
}

impl<T> Json<T> {
    /// Also sets or clears the session's cookie.
    pub fn with_cookie(self, cookie: Cookie<'static>) -> Self {
        Self { cookie: Some(cookie), ..self }
    }
}

pub const fn json<T>(body: T) -> Json<T> {
    Json { body, cookie: None }
}

impl<T: Serialize> Responder for Json<T> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        let mut response = HttpResponse::Ok();
        if let Some(cookie) = self.cookie {
            response.cookie(cookie);
        }
        response.json(self.body)
    }
}

impl<T: JsonSchema> OperationOutput for Json<T> {
    type Inner = T;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Described {
        described(Some(200), "It worked", Some(json_content::<T>(context)))
    }
}

/// A response that is not JSON, and whose status is `STATUS`.
pub struct Raw<const STATUS: u16 = 200>(pub HttpResponse);

impl Raw {
    pub fn text(content_type: &'static str, body: String) -> Self {
        Self(HttpResponse::Ok().content_type(content_type).body(body))
    }
}

impl<const STATUS: u16> Responder for Raw<STATUS> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        self.0
    }
}

impl<const STATUS: u16> OperationOutput for Raw<STATUS> {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Described {
        described(Some(STATUS), "It worked", None)
    }
}

impl ResponseError for Refused {
    fn status_code(&self) -> StatusCode {
        match self.0.code {
            RefusalCode::BadRequest => StatusCode::BAD_REQUEST,
            RefusalCode::Unauthorized => StatusCode::UNAUTHORIZED,
            RefusalCode::Forbidden | RefusalCode::SwitchedOff => StatusCode::FORBIDDEN,
            RefusalCode::NotFound => StatusCode::NOT_FOUND,
            RefusalCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            RefusalCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(wait) = self.0.retry_after_ms {
            response.insert_header((header::RETRY_AFTER, wait.div_ceil(1000)));
        }
        response.json(&self.0)
    }
}

impl OperationOutput for Refused {
    type Inner = Refusal;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Described {
        described(None, "It was refused", Some(json_content::<Refusal>(context)))
    }
}
