//! What lasts as long as a websocket's connection, on whichever thread its actor is.

use hunchless_engine::Millis;

use crate::admission::{ChargedTo, Permit, Resource, SocketLimit};
use crate::app::App;
use crate::games::Caller;
use crate::outbox::Registration;
use crate::runtime::{GaugeGuard, Refused};

/// Counts one more socket, or refuses it.
pub fn admit(app: &'static App, charged_to: ChargedTo) -> Result<Permit, Refused> {
    if app.cluster.is_some_and(|cluster| cluster.ownership.is_stranded()) {
        return Err(Refused::cut_off());
    }
    app.admission.quotas.take(Resource::Socket, Some(charged_to))
}

pub(super) struct Client {
    pub app: &'static App,
    pub caller: Caller,
    pub limit: SocketLimit,
    pub session_ends: Millis,
    _registration: Registration,
    _permit: Permit,
    _counted: GaugeGuard,
}

impl Client {
    pub fn admit(
        app: &'static App,
        caller: Caller,
        registration: Registration,
        session_ends: Millis,
    ) -> Result<Self, Refused> {
        Ok(Self {
            _permit: admit(app, caller.charged_to())?,
            app,
            limit: app.admission.rate_limits.for_socket(caller.address),
            caller,
            session_ends,
            _registration: registration,
            _counted: GaugeGuard::new(&app.gauges.sockets),
        })
    }

    /// Ends all that it follows, and tells those rooms.
    pub fn disconnect(&self) {
        self.app.games.disconnect(&self.caller);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.disconnect();
    }
}
