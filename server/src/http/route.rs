//! A route, from which both the router and the OpenAPI document are made.

use actix_web::http::Method;
use actix_web::{FromRequest, Handler, Responder, guard, web};
use aide::generate::in_context;
use aide::openapi::{Operation, ReferenceOr};
use aide::{OperationInput, OperationOutput};

use super::access::Access;

/// The arguments of a handler, of which the first checks who is calling.
pub trait Checked {}

impl<A: Access> Checked for (A,) {}
impl<A: Access, B> Checked for (A, B) {}
impl<A: Access, B, C> Checked for (A, B, C) {}

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    summary: &'static str,
    service: actix_web::Route,
    describe: fn(&mut Operation),
}

/// What a route takes and gives is read from the types of its handler, so the document cannot drift from the code.
fn describe<Inputs: OperationInput, Output: OperationOutput>(operation: &mut Operation) {
    in_context(|context| {
        Inputs::operation_input(context, operation);
        for (status, response) in Output::inferred_responses(context, operation) {
            let responses = operation.responses.get_or_insert_default();
            match status {
                Some(status) => drop(responses.responses.insert(status, ReferenceOr::Item(response))),
                None => responses.default = Some(ReferenceOr::Item(response)),
            }
        }
    });
}

impl Route {
    pub fn new<F, Inputs>(method: Method, path: &'static str, handler: F, summary: &'static str) -> Self
    where
        F: Handler<Inputs, Output: Responder + OperationOutput + 'static>,
        Inputs: Checked + FromRequest + OperationInput + 'static,
    {
        // Monitors and balancers send HEAD. actix-http leaves the body out of the answer.
        let methods = guard::Any(guard::Method(method.clone()));
        let methods = if method == Method::GET { methods.or(guard::Head()) } else { methods };
        let service = web::route().guard(methods).to(handler);
        Self { method, path, summary, service, describe: describe::<Inputs, F::Output> }
    }

    pub fn serve(self, routes: &mut web::ServiceConfig) {
        routes.route(self.path, self.service);
    }

    pub fn operation(&self) -> Operation {
        let mut operation = Operation { summary: Some(self.summary.into()), ..Operation::default() };
        (self.describe)(&mut operation);
        operation
    }
}
