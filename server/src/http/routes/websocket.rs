//! The websocket handshake.

use hunchless_schema::wire::Done;

use crate::admission::ChargedTo;
use crate::http::access::{Authenticated, Handshake};
use crate::http::responses::{Raw, Reply, json};
use crate::runtime::Refused;
use crate::socket;

pub async fn connect(handshake: Handshake) -> Result<Raw<101>, Refused> {
    let Handshake { context, caller, registration, session_ends } = handshake;
    socket::accept(context.app, caller, registration, session_ends, &context.request).map(Raw)
}

/// A browser hides from its page why a handshake was refused, so the page asks here.
pub async fn check(Authenticated { app, context, account }: Authenticated) -> Reply<Done> {
    let _in_flight = app.admission.drain.admit()?;
    drop(socket::admit(app, ChargedTo { account: account.id, address: context.address })?);
    Ok(json(Done {}))
}
