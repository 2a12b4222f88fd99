//! actix-web's `Json`, `Query` and `Path`, wrapped so that they refuse in our format and describe themselves to aide.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::{Operation, RequestBody};
use aide::operation::{ParamLocation, add_parameters, parameters_from_schema, set_body};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, TryFutureExt};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::responses::json_content;
use crate::runtime::Refused;

/// A request's body. Any content type is read as JSON.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + 'static> FromRequest for Body<T> {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        web::JsonBody::new(request, payload, None, false)
            .map_ok(Self)
            .map_err(Refused::bad_request)
            .boxed_local()
    }
}

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [json_content::<T>(context)].into();
        set_body(context, operation, RequestBody { content, required: true, ..RequestBody::default() });
    }
}

/// A request's body as it came.
pub struct File(pub web::Bytes);

impl FromRequest for File {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        web::Bytes::from_request(request, payload).map_ok(Self).map_err(Refused::bad_request).boxed_local()
    }
}

impl OperationInput for File {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [("application/octet-stream".into(), Default::default())].into();
        set_body(context, operation, RequestBody { content, required: true, ..RequestBody::default() });
    }
}

/// Describes each field of `T` as a parameter.
fn describe_parameters<T: JsonSchema>(
    context: &mut GenContext,
    operation: &mut Operation,
    location: ParamLocation,
) {
    let schema = T::json_schema(&mut context.schema);
    let parameters = parameters_from_schema(context, schema, location);
    add_parameters(context, operation, parameters);
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let query = web::Query::<T>::from_query(request.query_string());
        ready(query.map(|query| Self(query.into_inner())).map_err(Refused::bad_request))
    }
}

impl<T: JsonSchema> OperationInput for Query<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        describe_parameters::<T>(context, operation, ParamLocation::Query);
    }
}

/// `T` is a struct with a field for each `{parameter}` of the route. The fields are text, so that the handler can
/// say what is not found, and `#[schemars(with)]` gives the type that the text must have.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Path<T> {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let path = web::Path::<T>::from_request(request, payload).into_inner();
        ready(path.map(|path| Self(path.into_inner())).map_err(Refused::bad_request))
    }
}

impl<T: JsonSchema> OperationInput for Path<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        describe_parameters::<T>(context, operation, ParamLocation::Path);
    }
}
