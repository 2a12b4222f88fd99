//! The extractors that say who may call a route.
//!
//! Every handler takes one of them first, or `Route::new` does not compile, and they are a handler's only way to
//! the [`App`]. So a new route cannot forget a check. actix polls a handler's extractors together, so a malformed
//! body may be refused before the session has been looked up.
//!
//! | Extractor | Rate limit | Session | If the method is not GET or HEAD |
//! |---|---|---|---|
//! | [`RequestContext`] | Yes | Optional | An `Origin` must be ours |
//! | [`Authenticated`] | Yes | Required | A cookie needs our `Origin` |
//! | [`Leaving`] | Yes | Required, but it may have ended | A cookie needs our `Origin` |
//! | [`Handshake`] | Yes | Required | A cookie needs our `Origin`, on GET too |
//! | [`OperatorRequest`] | No | The operator's token | |
//! | [`Unmetered`] | No | None | |

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::web::ThinData;
use actix_web::{FromRequest, HttpRequest};
use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use hunchless_engine::Millis;
use hunchless_schema::wire::{RefusalCode, SessionEnd};

use super::context::{RequestContext, no_session};
use super::headers::{bearer, client_address};
use crate::admission::{ChargedTo, RateLimit};
use crate::app::App;
use crate::games::Caller;
use crate::outbox::{Outbox, Registration};
use crate::runtime::Refused;
use crate::store::Account;

/// An extractor that has checked who is calling.
pub trait Access {}

impl Access for RequestContext {}
impl Access for Authenticated {}
impl Access for Leaving {}
impl Access for Handshake {}
impl Access for OperatorRequest {}
impl Access for Unmetered {}

/// The app as a listener's data. Its field is private, so that only the extractors can reach it.
#[derive(Clone)]
pub struct AppData(&'static App);

impl AppData {
    pub const fn new(app: &'static App) -> ThinData<Self> {
        ThinData(Self(app))
    }
}

fn app_of(request: &HttpRequest) -> &'static App {
    request.app_data::<ThinData<AppData>>().expect("every listener has the app").0.0
}

/// Documents that any one of these security schemes will do.
fn accept(operation: &mut Operation, schemes: &[&str]) {
    operation.security.extend(schemes.iter().map(|scheme| [(scheme.to_string(), Vec::new())].into()));
}

impl FromRequest for RequestContext {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::admit(app_of(request), request).and_then(|context| {
            if !request.method().is_safe() {
                context.check_origin()?;
            }
            Ok(context)
        }))
    }
}

impl OperationInput for RequestContext {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        accept(operation, &["token", "cookie"]);
        // An empty requirement says that none is needed.
        operation.security.push(Default::default());
    }
}

/// A request with a player's session.
pub struct Authenticated {
    pub app: &'static App,
    pub context: RequestContext,
    pub account: Account,
}

impl Authenticated {
    pub const fn charged_to(&self) -> ChargedTo {
        ChargedTo { account: self.account.id, address: self.context.address }
    }

    /// Counts this request against a further rate limit.
    pub fn spend(&self, limit: RateLimit) -> Result<(), Refused> {
        self.app.admission.rate_limits.spend(limit, self.charged_to())
    }
}

impl FromRequest for Authenticated {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let admitted = RequestContext::admit(app_of(request), request);
        async move {
            let context = admitted?;
            let account = context.required_session().await?.account;
            Ok(Self { app: context.app, context, account })
        }
        .boxed_local()
    }
}

impl OperationInput for Authenticated {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        accept(operation, &["token", "cookie"]);
    }
}

/// A request that ends its own session. Its retry comes with a session that has ended, and must get the same answer.
pub struct Leaving {
    pub context: RequestContext,
    /// The session's account, or why the session has ended.
    pub account: Result<Account, SessionEnd>,
}

impl FromRequest for Leaving {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let admitted = RequestContext::admit(app_of(request), request);
        async move {
            let context = admitted?;
            let account = match context.session().await? {
                Some(session) => Ok(session.account),
                None => Err(context.session_end().await?.ok_or_else(no_session)?),
            };
            context.check_csrf()?;
            Ok(Self { context, account })
        }
        .boxed_local()
    }
}

impl OperationInput for Leaving {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Authenticated::operation_input(context, operation);
    }
}

/// A request to open a player's websocket.
pub struct Handshake {
    pub context: RequestContext,
    pub caller: Caller,
    pub registration: Registration,
    pub session_ends: Millis,
}

impl FromRequest for Handshake {
    type Error = Refused;
    type Future = LocalBoxFuture<'static, Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let admitted = RequestContext::admit(app_of(request), request);
        async move {
            let context = admitted?;
            let outbox = Outbox::default();
            // Registered before the session is read, so that a sign-out cannot fall between the two.
            let registration = context.app.sockets.register(context.required_token()?.key(), outbox.clone());
            let session = context.required_session().await?;
            context.check_csrf()?;
            let caller = Caller { account: session.account.id, address: context.address, outbox };
            Ok(Self { context, caller, registration, session_ends: session.ends })
        }
        .boxed_local()
    }
}

impl OperationInput for Handshake {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Authenticated::operation_input(context, operation);
    }
}

/// A request with the operator's token.
pub struct OperatorRequest {
    pub app: &'static App,
    /// For the audit log.
    pub address: String,
}

impl FromRequest for OperatorRequest {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let app = app_of(request);
        ready(if bearer(request).is_some_and(|token| app.operator.token.is(token)) {
            Ok(Self { app, address: client_address(app.settings, request).to_string() })
        } else {
            Err(Refused::new(RefusalCode::Unauthorized, "this needs the operator's token"))
        })
    }
}

impl OperationInput for OperatorRequest {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        accept(operation, &["token"]);
    }
}

/// For what anyone may read at any rate: health checks, metrics, the status and the API's description.
pub struct Unmetered(pub &'static App);

impl FromRequest for Unmetered {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(app_of(request))))
    }
}

impl OperationInput for Unmetered {}
