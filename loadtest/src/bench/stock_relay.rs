//! The bare relay on actix-web's own server and `ws::start`, to show what our transport is worth.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use actix::{Actor, ActorContext, Addr, AsyncContext, Context, Handler, StreamHandler};
use actix_web::{App, HttpRequest, HttpServer, web};
use actix_web_actors::ws;
use bytestring::ByteString;
use parking_lot::Mutex;

use super::relay::numbered;

#[derive(Default)]
struct Room {
    members: Vec<Addr<Socket>>,
    seq: u32,
}

struct Socket(Addr<Room>);

#[derive(actix::Message)]
#[rtype(result = "()")]
enum RoomMessage {
    Join(Addr<Socket>),
    Leave(Addr<Socket>),
    Tap(ByteString),
}

#[derive(actix::Message)]
#[rtype(result = "()")]
struct Event(ByteString);

impl Actor for Room {
    type Context = Context<Self>;
}

impl Handler<RoomMessage> for Room {
    type Result = ();

    fn handle(&mut self, message: RoomMessage, _: &mut Context<Self>) {
        match message {
            RoomMessage::Join(member) => {
                member.do_send(Event("{}".into()));
                self.members.push(member);
            }
            RoomMessage::Leave(member) => self.members.retain(|other| *other != member),
            RoomMessage::Tap(tap) => {
                self.seq += 1;
                let event = numbered(&tap, self.seq);
                for member in &self.members {
                    member.do_send(Event(event.clone()));
                }
            }
        }
    }
}

impl Actor for Socket {
    type Context = ws::WebsocketContext<Self>;

    fn started(&mut self, context: &mut Self::Context) {
        self.0.do_send(RoomMessage::Join(context.address()));
    }

    fn stopped(&mut self, context: &mut Self::Context) {
        self.0.do_send(RoomMessage::Leave(context.address()));
    }
}

impl Handler<Event> for Socket {
    type Result = ();

    fn handle(&mut self, Event(event): Event, context: &mut Self::Context) {
        context.text(event);
    }
}

impl StreamHandler<Result<ws::Message, ws::ProtocolError>> for Socket {
    fn handle(&mut self, frame: Result<ws::Message, ws::ProtocolError>, context: &mut Self::Context) {
        match frame {
            Ok(ws::Message::Text(tap)) => self.0.do_send(RoomMessage::Tap(tap)),
            Ok(ws::Message::Ping(payload)) => context.pong(&payload),
            _ => context.stop(),
        }
    }
}

type Rooms = web::Data<Mutex<HashMap<String, Addr<Room>>>>;

pub fn serve(port: u16) -> std::io::Result<()> {
    let rooms = Rooms::default();
    let enter = async |rooms: Rooms, name: web::Path<String>, request: HttpRequest, frames: web::Payload| {
        let room = rooms.lock().entry(name.into_inner()).or_insert_with(Room::start_default).clone();
        ws::start(Socket(room), &request, frames)
    };
    let server =
        HttpServer::new(move || App::new().app_data(rooms.clone()).route("/{room}", web::get().to(enter)));
    let server = server.tcp_nodelay(true).bind((Ipv4Addr::LOCALHOST, port))?;
    actix::System::new().block_on(async { server.run().await })
}
