//! The bare relay, an upper bound for our stack: actix actors that number each tap and broadcast it to its
//! room. Nothing is parsed, judged or stored. It uses the server's own transport, so that the bound applies
//! to the server.

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use actix::{Actor, ActorContext, Addr, Context, Handler, StreamHandler};
use actix_web::{App, HttpRequest, web};
use actix_web_actors::ws;
use bytestring::ByteString;
use hunchless_schema::wire::MAX_MESSAGE_BYTES;
use hunchless_transport::{Input, Queue, SocketActor, upgrade};
use parking_lot::Mutex;

type Member = Arc<Mutex<Queue>>;

#[derive(Default)]
struct Room {
    members: Vec<Member>,
    seq: u32,
}

struct Socket(Addr<Room>);

#[derive(actix::Message)]
#[rtype(result = "()")]
struct Join(Member);

#[derive(actix::Message)]
#[rtype(result = "()")]
struct Tap(ByteString);

/// The event that a relay broadcasts for a tap.
pub(super) fn numbered(tap: &str, seq: u32) -> ByteString {
    let fields = tap.trim_start_matches('{');
    format!(r#"{{"type":"revealed","seq":{seq},{fields}"#).into()
}

impl Actor for Room {
    type Context = Context<Self>;
}

impl Handler<Join> for Room {
    type Result = ();

    fn handle(&mut self, Join(member): Join, _: &mut Context<Self>) {
        member.lock().push("{}".into());
        self.members.push(member);
    }
}

impl Handler<Tap> for Room {
    type Result = ();

    fn handle(&mut self, Tap(tap): Tap, _: &mut Context<Self>) {
        self.seq += 1;
        let event = numbered(&tap, self.seq);
        let mut has_closed_member = false;
        for member in &self.members {
            let mut queue = member.lock();
            queue.send_now(std::slice::from_ref(&event));
            has_closed_member |= queue.is_closed();
        }
        if has_closed_member {
            self.members.retain(|member| !member.lock().is_closed());
        }
    }
}

impl Actor for Socket {
    type Context = ws::WebsocketContext<Self>;
}

impl StreamHandler<Input> for Socket {
    fn handle(&mut self, input: Input, context: &mut Self::Context) {
        match input {
            Ok(ws::Message::Text(tap)) => self.0.do_send(Tap(tap)),
            _ => context.stop(),
        }
    }
}

impl SocketActor for Socket {
    fn queue_ended(&mut self, context: &mut Self::Context) {
        context.stop();
    }
}

type Rooms = web::Data<Mutex<HashMap<String, Addr<Room>>>>;

pub fn serve(port: u16) -> std::io::Result<()> {
    let rooms = Rooms::default();
    let enter = async |rooms: Rooms, name: web::Path<String>, request: HttpRequest| {
        let room = rooms.lock().entry(name.into_inner()).or_insert_with(Room::start_default).clone();
        let member = Member::default();
        room.do_send(Join(Arc::clone(&member)));
        upgrade::accept(&request, |connection| {
            hunchless_transport::start(Socket(room), member, connection, MAX_MESSAGE_BYTES)
        })
        .map_err(actix_web::Error::from)
    };
    let site = move || App::new().app_data(rooms.clone()).route("/{room}", web::get().to(enter));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    let server = upgrade::serve(listener, site, |stream| stream.set_nodelay(true).ok())?;
    actix::System::new().block_on(async { server.run().await })
}
