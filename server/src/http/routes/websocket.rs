//! The websocket handshake.

use crate::http::access::Handshake;
use crate::http::responses::Raw;
use crate::runtime::Refused;
use crate::socket;

pub async fn connect(handshake: Handshake) -> Result<Raw<101>, Refused> {
    let Handshake { context, caller, registration, session_ends } = handshake;
    socket::accept(context.app, caller, registration, session_ends, &context.request).map(Raw)
}
