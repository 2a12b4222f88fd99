//! The socket actor. Only this and the transport know of actix-web-actors, so that it can be replaced in these alone.
//!
//! It runs one command at a time. That keeps a client's commands in order, and means that no
//! mailbox ever holds more than one message for each socket.

use std::collections::VecDeque;
use std::rc::Rc;
use std::str::Utf8Error;
use std::time::Duration;

use actix::{Actor, ActorContext, ActorFutureExt, AsyncContext, StreamHandler, WrapFuture};
use actix_http::ws::Item;
use actix_web::{HttpRequest, HttpResponse};
use actix_web_actors::ws::{self, CloseCode, ProtocolError};
use hunchless_engine::Millis;
use hunchless_schema::wire::{MAX_MESSAGE_BYTES, Message, Request};
use hunchless_transport::{Input, SocketActor, upgrade};

use super::decode::{Unreadable, decode};
use super::dispatch::dispatch;
use super::fragments::{Fragments, MessageError};
use crate::admission::{ChargedTo, Permit, RateLimit, Resource, SocketLimit};
use crate::app::App;
use crate::cluster::OwnerRoutes;
use crate::games::Caller;
use crate::outbox::{CloseReason, Registration, encode};
use crate::runtime::{GaugeGuard, Refused};

/// Commands that may wait behind the one that is running.
const MAX_WAITING: usize = 256;
/// A socket is closed once this many of its frames have been over the rate limit in one heartbeat.
const MAX_EXCESS: u32 = 5000;
/// How long a client has to confirm a close. Hanging up at once could reset the connection and lose the reason.
const LINGER: Duration = Duration::from_secs(1);

/// Counts one more socket, or refuses it.
pub fn admit(app: &'static App, charged_to: ChargedTo) -> Result<Permit, Refused> {
    if app.cluster.is_some_and(|cluster| cluster.ownership.is_stranded()) {
        return Err(Refused::cut_off());
    }
    app.admission.quotas.take(Resource::Socket, Some(charged_to))
}

pub fn accept(
    app: &'static App,
    caller: Caller,
    registration: Registration,
    session_ends: Millis,
    request: &HttpRequest,
) -> Result<HttpResponse, Refused> {
    let _in_flight = app.admission.drain.admit()?;
    let queue = caller.outbox.queue();
    let socket = Socket {
        _permit: admit(app, caller.charged_to())?,
        routes: Rc::default(),
        app,
        limit: app.admission.rate_limits.for_socket(caller.address),
        caller,
        fragments: Fragments::default(),
        waiting: VecDeque::new(),
        busy: false,
        closing: false,
        unanswered_pings: 0,
        excess: 0,
        session_ends,
        _registration: registration,
        _counted: GaugeGuard::new(&app.gauges.sockets),
    };
    upgrade::accept(request, |connection| {
        hunchless_transport::start(socket, queue, connection, MAX_MESSAGE_BYTES)
    })
    .map_err(Refused::bad_request)
}

struct Socket {
    app: &'static App,
    caller: Caller,
    routes: Rc<OwnerRoutes>,
    limit: SocketLimit,
    fragments: Fragments,
    waiting: VecDeque<Request>,
    busy: bool,
    closing: bool,
    unanswered_pings: u8,
    excess: u32,
    session_ends: Millis,
    _registration: Registration,
    _permit: Permit,
    _counted: GaugeGuard,
}

type Context = ws::WebsocketContext<Socket>;

impl Actor for Socket {
    type Context = Context;

    fn started(&mut self, context: &mut Context) {
        context.run_interval(self.app.settings.heartbeat, Self::heartbeat);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Socket {
    fn leave(&mut self) {
        self.routes = Rc::default();
        self.app.games.disconnect(&self.caller);
    }

    fn heartbeat(&mut self, context: &mut Context) {
        self.excess = 0;
        if self.app.trusted_clock.now() >= self.session_ends {
            self.caller.outbox.dismiss(CloseReason::SignedOut);
        } else if self.unanswered_pings >= 2 && self.caller.outbox.is_closed() {
            self.close_for_outbox(context);
        } else if self.unanswered_pings >= 2 {
            self.close(CloseCode::Away, "no answer to pings", context);
        } else if !self.closing {
            self.unanswered_pings += 1;
            context.ping(b"");
        }
    }

    fn close(&mut self, code: CloseCode, reason: &str, context: &mut Context) {
        if !std::mem::replace(&mut self.closing, true) {
            self.leave();
            self.waiting.clear();
            context.close(Some((code, reason).into()));
            context.run_later(LINGER, |_, context| context.stop());
        }
    }

    /// Closes a socket whose outbox has been closed, with the reason for that.
    fn close_for_outbox(&mut self, context: &mut Context) {
        let (code, reason) = match self.caller.outbox.close_reason() {
            CloseReason::FellBehind => {
                (CloseCode::Again, "you fell too far behind; connect again and resume")
            }
            CloseReason::Restarting => {
                (CloseCode::Restart, "the server is restarting; connect again and resume")
            }
            CloseReason::SignedOut => (CloseCode::Other(4401), "this session has ended"),
        };
        self.close(code, reason, context);
    }

    fn close_for(&mut self, error: MessageError, context: &mut Context) {
        match error {
            MessageError::TooLarge => self.close(
                CloseCode::Size,
                &format!("a message has at most {MAX_MESSAGE_BYTES} bytes"),
                context,
            ),
            MessageError::NotUtf8 => self.close(CloseCode::Invalid, "text must be UTF-8", context),
        }
    }

    /// Counts one frame against the limits of this socket, its player and its address.
    fn spend(&mut self, context: &mut Context) -> Result<(), Refused> {
        let spent = self.limit.spend().and_then(|()| {
            self.app.admission.rate_limits.spend(RateLimit::Command, self.caller.charged_to())
        });
        self.excess += u32::from(spent.is_err());
        if self.excess > MAX_EXCESS {
            self.close(CloseCode::Policy, "far too many messages", context);
        }
        spent
    }

    fn receive(&mut self, text: &str, context: &mut Context) {
        let (id, refused) = match (self.spend(context), decode(text)) {
            (_, Err(Unreadable { id, cause })) => (id, Refused::bad_request(cause)),
            (Ok(()), Ok(request)) if !self.busy => return self.run(request, context),
            (Ok(()), Ok(request)) if self.waiting.len() < MAX_WAITING => {
                return self.waiting.push_back(request);
            }
            (spent, Ok(request)) => {
                let backlog = || Refused::rate_limited("unanswered commands", Duration::from_millis(250));
                (Some(request.id.as_str().into()), spent.err().unwrap_or_else(backlog))
            }
        };
        self.caller.outbox.send(encode(&Message::Refused { id, refusal: refused.0 }));
    }

    /// Runs a command, and then those that have been waiting for it.
    fn run(&mut self, request: Request, context: &mut Context) {
        if self.caller.outbox.is_closed() {
            return;
        }
        self.busy = true;
        self.caller.outbox.await_answer();
        let app = self.app;
        let caller = self.caller.clone();
        let routes = Rc::clone(&self.routes);
        let id = request.id.clone();
        let answering = async move {
            let (outcome, _in_flight) =
                app.admission.drain.run(|| dispatch(app, &caller, &routes, request)).await;
            let answer = match outcome {
                Ok(accepted) => Message::Ok { id, accepted },
                Err(refused) => Message::Refused { id: Some(id.as_str().into()), refusal: refused.0 },
            };
            // Through the outbox, so that it follows whatever the command caused.
            caller.outbox.answer(encode(&answer));
        };
        context.spawn(answering.into_actor(self).map(|(), socket, context| {
            socket.busy = false;
            match socket.waiting.pop_front() {
                Some(next) => socket.run(next, context),
                None => socket.waiting.shrink_to_fit(),
            }
        }));
    }
}

impl SocketActor for Socket {
    fn queue_ended(&mut self, context: &mut Context) {
        self.close_for_outbox(context);
    }
}

impl StreamHandler<Input> for Socket {
    fn handle(&mut self, frame: Input, context: &mut Context) {
        self.unanswered_pings = 0;
        match frame {
            Ok(ws::Message::Close(reason)) => {
                if !std::mem::replace(&mut self.closing, true) {
                    self.leave();
                    context.close(reason);
                }
                context.stop();
            }
            // The decoder skips such a frame and reads on. After any other error it cannot.
            Err(ProtocolError::Overflow) if !self.closing => self.close_for(MessageError::TooLarge, context),
            Err(error) => {
                match error {
                    ProtocolError::Io(cause)
                        if cause.get_ref().is_some_and(|cause| cause.is::<Utf8Error>()) =>
                    {
                        self.close_for(MessageError::NotUtf8, context);
                    }
                    _ => self.close(CloseCode::Protocol, "not a valid websocket frame", context),
                }
                context.stop();
            }
            Ok(_) if self.closing => {}
            Ok(ws::Message::Text(text)) => self.receive(&text, context),
            Ok(ws::Message::Binary(_) | ws::Message::Continuation(Item::FirstBinary(_))) => {
                self.close(CloseCode::Unsupported, "messages must be text, not binary", context);
            }
            Ok(ws::Message::Continuation(Item::FirstText(part) | Item::Continue(part))) => {
                self.fragments.add(&part).unwrap_or_else(|error| self.close_for(error, context));
            }
            Ok(ws::Message::Continuation(Item::Last(part))) => match self.fragments.finish(&part) {
                Ok(text) => self.receive(&text, context),
                Err(error) => self.close_for(error, context),
            },
            Ok(ws::Message::Ping(payload)) => {
                if self.spend(context).is_ok() {
                    context.pong(&payload);
                }
            }
            Ok(ws::Message::Pong(_)) => drop(self.spend(context)),
            // No frame decodes to this.
            Ok(ws::Message::Nop) => {}
        }
    }
}
