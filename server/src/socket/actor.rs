//! The socket actor. Only this and the transport know of actix-web-actors, so that it can be replaced in these alone.
//!
//! It runs one command at a time. That keeps a client's commands in order, and means that no
//! mailbox ever holds more than one message for each socket.
//!
//! A socket begins on any game thread. When its player joins a room it moves to that room's: the actor stops, and
//! another takes over the connection there.

use std::collections::VecDeque;
use std::rc::Rc;
use std::str::Utf8Error;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, ActorContext, ActorFutureExt, AsyncContext, StreamHandler, WrapFuture};
use actix_http::ws::Item;
use actix_web::{HttpRequest, HttpResponse};
use actix_web_actors::ws::{self, CloseCode, ProtocolError};
use hunchless_engine::Millis;
use hunchless_schema::wire::{Command, MAX_MESSAGE_BYTES, Message, Request};
use hunchless_transport::upgrade::{self, Upgraded};
use hunchless_transport::{Input, SocketActor, Successor};

use super::client::Client;
use super::decode::{Unreadable, decode};
use super::dispatch::dispatch;
use super::fragments::{Fragments, MessageError};
use crate::admission::RateLimit;
use crate::app::App;
use crate::cluster::OwnerRoutes;
use crate::games::Caller;
use crate::outbox::{CloseReason, Registration, encode};
use crate::runtime::{Refused, Shard};
use crate::store::Unit;

/// Commands that may wait behind the one that is running.
const MAX_WAITING: usize = 256;
/// A socket is closed once this many of its frames have been over the rate limit in one heartbeat.
const MAX_EXCESS: u32 = 5000;
/// How long a client has to confirm a close. Hanging up at once could reset the connection and lose the reason.
const LINGER: Duration = Duration::from_secs(1);

pub fn accept(
    app: &'static App,
    caller: Caller,
    registration: Registration,
    session_ends: Millis,
    request: &HttpRequest,
) -> Result<HttpResponse, Refused> {
    let _in_flight = app.admission.drain.admit()?;
    let client = Arc::new(Client::admit(app, caller, registration, session_ends)?);
    upgrade::accept(request, move |connection| {
        start(app.threads.any(), client, Unhandled::default(), connection)
    })
    .map_err(Refused::bad_request)
}

fn start(shard: Shard, client: Arc<Client>, unhandled: Unhandled, connection: Upgraded) {
    client.app.threads.spawn(shard, move || {
        let queue = client.caller.outbox.queue();
        let socket = Socket {
            routes: Rc::default(),
            client,
            unhandled,
            busy: false,
            closing: false,
            unanswered_pings: 0,
            moving_to: None,
            successor: Successor::default(),
        };
        hunchless_transport::start(socket, queue, connection, MAX_MESSAGE_BYTES);
    });
}

/// What the client has sent and has had no answer to. It goes with the socket to another thread.
#[derive(Default)]
struct Unhandled {
    fragments: Fragments,
    waiting: VecDeque<Request>,
    /// Frames over the rate limit since the last heartbeat.
    excess: u32,
}

struct Socket {
    routes: Rc<OwnerRoutes>,
    client: Arc<Client>,
    unhandled: Unhandled,
    busy: bool,
    closing: bool,
    unanswered_pings: u8,
    moving_to: Option<Shard>,
    successor: Successor,
}

type Context = ws::WebsocketContext<Socket>;

impl Actor for Socket {
    type Context = Context;

    fn started(&mut self, context: &mut Context) {
        context.run_interval(self.client.app.settings.heartbeat, Self::heartbeat);
        // A socket that keeps moving between threads would never get as far as a heartbeat.
        self.dismiss_if_expired();
        self.run_next(context);
    }

    fn stopped(&mut self, _: &mut Context) {
        if let Some(shard) = self.moving_to.filter(|_| !self.closing) {
            let client = Arc::clone(&self.client);
            let unhandled = std::mem::take(&mut self.unhandled);
            self.successor.set(move |connection| start(shard, client, unhandled, connection));
        }
    }
}

impl Socket {
    fn leave(&mut self) {
        self.routes = Rc::default();
        self.client.disconnect();
    }

    /// Returns whether the session has expired.
    fn dismiss_if_expired(&self) -> bool {
        let has_expired = self.client.app.trusted_clock.now() >= self.client.session_ends;
        if has_expired {
            self.client.caller.outbox.dismiss(CloseReason::SignedOut);
        }
        has_expired
    }

    fn heartbeat(&mut self, context: &mut Context) {
        self.unhandled.excess = 0;
        if self.dismiss_if_expired() {
            return;
        }
        if self.unanswered_pings >= 2 && self.client.caller.outbox.is_closed() {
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
            self.unhandled.waiting.clear();
            context.close(Some((code, reason).into()));
            context.run_later(LINGER, |_, context| context.stop());
        }
    }

    /// Closes a socket whose outbox has been closed, with the reason for that.
    fn close_for_outbox(&mut self, context: &mut Context) {
        let (code, reason) = match self.client.caller.outbox.close_reason() {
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
        let spent = self.client.limit.spend().and_then(|()| {
            self.client.app.admission.rate_limits.spend(RateLimit::Command, self.client.caller.charged_to())
        });
        self.unhandled.excess += u32::from(spent.is_err());
        if self.unhandled.excess > MAX_EXCESS {
            self.close(CloseCode::Policy, "far too many messages", context);
        }
        spent
    }

    fn receive(&mut self, text: &str, context: &mut Context) {
        let (id, refused) = match (self.spend(context), decode(text)) {
            (_, Err(Unreadable { id, cause })) => (id, Refused::bad_request(cause)),
            (Ok(()), Ok(request)) if !self.busy => return self.run(request, context),
            (Ok(()), Ok(request)) if self.unhandled.waiting.len() < MAX_WAITING => {
                return self.unhandled.waiting.push_back(request);
            }
            (spent, Ok(request)) => {
                let backlog = || Refused::rate_limited("unanswered commands", Duration::from_millis(250));
                (Some(request.id.as_str().into()), spent.err().unwrap_or_else(backlog))
            }
        };
        self.client.caller.outbox.send(encode(&Message::Refused { id, refusal: refused.0 }));
    }

    /// The thread to move to before `command`. Spectators stay where they are, so that a crowd's writes are spread
    /// over all the threads. So does a socket with routes, since those cannot move.
    fn better_thread(&self, command: &Command) -> Option<Shard> {
        let Command::Join { room, spectate: false, .. } = command else { return None };
        let shard = Unit::Room(room.parse().ok()?).shard();
        (!self.client.app.threads.is_current(shard) && self.routes.is_idle()).then_some(shard)
    }

    /// Runs a command, and then those that have been waiting for it.
    fn run(&mut self, request: Request, context: &mut Context) {
        if !self.client.caller.outbox.await_answer() {
            return;
        }
        self.busy = true;
        self.moving_to = self.better_thread(&request.command);
        if self.moving_to.is_some() {
            self.unhandled.waiting.push_front(request);
            return context.stop();
        }
        let client = Arc::clone(&self.client);
        let routes = Rc::clone(&self.routes);
        let id = request.id.clone();
        let answering = async move {
            let Client { app, caller, .. } = &*client;
            let (outcome, _in_flight) =
                app.admission.drain.run(|| dispatch(app, caller, &routes, request)).await;
            let answer = match outcome {
                Ok(accepted) => Message::Ok { id, accepted },
                Err(refused) => Message::Refused { id: Some(id.as_str().into()), refusal: refused.0 },
            };
            // Through the outbox, so that it follows whatever the command caused.
            caller.outbox.answer(encode(&answer));
        };
        context.spawn(answering.into_actor(self).map(|(), socket, context| socket.run_next(context)));
    }

    fn run_next(&mut self, context: &mut Context) {
        self.busy = false;
        match self.unhandled.waiting.pop_front() {
            Some(next) => self.run(next, context),
            None => self.unhandled.waiting.shrink_to_fit(),
        }
    }
}

impl SocketActor for Socket {
    fn queue_ended(&mut self, context: &mut Context) {
        self.close_for_outbox(context);
    }

    fn successor(&self) -> Successor {
        self.successor.clone()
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
                self.unhandled.fragments.add(&part).unwrap_or_else(|error| self.close_for(error, context));
            }
            Ok(ws::Message::Continuation(Item::Last(part))) => match self.unhandled.fragments.finish(&part) {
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
