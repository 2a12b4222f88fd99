//! What happens to frames, and to the actor, when the client takes less than it is sent.

use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use actix::{Actor, ActorContext, AsyncContext, Handler, StreamHandler};
use actix_web_actors::ws;
use hunchless_transport::upgrade::Upgraded;
use hunchless_transport::{Input, Queue, SocketActor};
use parking_lot::Mutex;
use socket2::SockRef;
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::tungstenite::{Message, WebSocket};

const TIMEOUT: Duration = Duration::from_secs(30);

struct Socket(mpsc::Sender<actix::Addr<Socket>>);

impl Actor for Socket {
    type Context = ws::WebsocketContext<Self>;

    fn started(&mut self, context: &mut Self::Context) {
        self.0.send(context.address()).expect("the test is waiting");
    }
}

impl StreamHandler<Input> for Socket {
    fn handle(&mut self, _: Input, _: &mut Self::Context) {}
}

impl SocketActor for Socket {
    fn queue_ended(&mut self, context: &mut Self::Context) {
        context.close(None);
        context.stop();
    }
}

/// Has the actor send a frame that needs no reply, and then say so.
#[derive(actix::Message)]
#[rtype(result = "()")]
struct Pong(mpsc::Sender<()>);

impl Handler<Pong> for Socket {
    type Result = ();

    fn handle(&mut self, Pong(done): Pong, context: &mut Self::Context) {
        context.pong(b"");
        done.send(()).expect("the test is waiting");
    }
}

struct Connection {
    queue: Arc<Mutex<Queue>>,
    actor: actix::Addr<Socket>,
    client: WebSocket<TcpStream>,
}

/// The socket's task runs on a thread of its own, so the test's writes race with it as a play's would.
fn connect() -> std::io::Result<Connection> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let client = TcpStream::connect(listener.local_addr()?)?;
    let (server, _) = listener.accept()?;
    client.set_read_timeout(Some(TIMEOUT))?;
    server.set_nonblocking(true)?;
    SockRef::from(&server).set_send_buffer_size(64 * 1024)?;
    let queue = Arc::<Mutex<Queue>>::default();
    let (started, actor) = mpsc::channel();
    let shared = Arc::clone(&queue);
    std::thread::spawn(move || {
        actix::System::new().block_on(async {
            let connection = tokio::net::TcpStream::from_std(server).expect("this is inside a runtime");
            hunchless_transport::start(
                Socket(started),
                shared,
                Upgraded::new(connection, Default::default()).expect("the socket is open"),
                1024,
            );
            std::future::pending::<()>().await;
        });
    });
    let actor = actor.recv_timeout(TIMEOUT).map_err(std::io::Error::other)?;
    Ok(Connection { queue, actor, client: WebSocket::from_raw_socket(client, Role::Client, None) })
}

fn text(number: usize) -> String {
    format!("{number} {}", "x".repeat(number * 7919 % 5000))
}

/// All texts up to the close.
fn heard(client: &mut WebSocket<TcpStream>) -> Vec<String> {
    let frames = std::iter::from_fn(|| Some(client.read().expect("frames are whole, and end with a close")));
    let texts = frames.take_while(|frame| !frame.is_close()).filter(Message::is_text);
    texts.map(|frame| frame.to_string()).collect()
}

/// Sends numbered texts until some have to wait, and returns how many there were.
fn fill(queue: &Mutex<Queue>) -> usize {
    let fits = |number: &usize| {
        let mut queue = queue.lock();
        queue.send_now(&[text(*number).into()]);
        queue.bytes() < 4_000_000
    };
    (0..).take_while(fits).count() + 1
}

#[test]
fn texts_arrive_whole_and_in_order_however_they_are_sent_and_whenever_the_client_reads() {
    let Connection { queue, mut client, .. } = connect().unwrap();
    let unread = fill(&queue);
    let reading = std::thread::spawn(move || heard(&mut client));
    for number in unread..unread + 5000 {
        match number % 7 {
            0 => queue.lock().push(text(number).into()),
            _ => queue.lock().send_now(&[text(number).into()]),
        }
    }
    queue.lock().close();
    assert!(reading.join().unwrap().into_iter().eq((0..unread + 5000).map(text)));
}

#[test]
fn a_text_for_an_idle_connection_never_waits() {
    let Connection { queue, mut client, .. } = connect().unwrap();
    let mut held = queue.lock();
    held.send_now(&["at once".into()]);
    assert_eq!(client.read().unwrap(), "at once".into());
}

#[test]
fn the_actor_runs_while_the_connection_is_full_and_clearing_the_queue_cuts_no_frame_short() {
    let Connection { queue, actor, mut client } = connect().unwrap();
    let sent = fill(&queue);
    let (done, ponged) = mpsc::channel();
    for _ in 0..3 {
        actor.do_send(Pong(done.clone()));
        ponged.recv_timeout(TIMEOUT).unwrap();
    }
    queue.lock().clear();
    queue.lock().close();
    let heard = heard(&mut client);
    assert!((1..sent).contains(&heard.len()));
    assert!(heard.into_iter().enumerate().all(|(number, heard)| heard == text(number)));
}
