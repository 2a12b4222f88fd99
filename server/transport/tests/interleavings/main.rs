//! The queue and the writer under shuttle, which chooses how their threads interleave.
//!
//! The two modules are the crate's own source files, compiled here against a fake `tcp`.

#![cfg(test)]

#[path = "../../src/queue.rs"]
mod queue;
mod scheduling;
mod senders;
mod tcp;
#[path = "../../src/writing.rs"]
mod writing;

use std::sync::Arc;
use std::task::{Poll, Wake, ready};

use actix_codec::Decoder;
use actix_http::ws::{Codec, Frame};
use bytes::BytesMut;
use shuttle::sync::{Mutex, mpsc};
use shuttle::thread;

use crate::scheduling::{Task, draw, explore};
use crate::senders::{Ending, Outbox, TEXTS};
use crate::tcp::WriteHalf;
use crate::writing::Writer;

const PINGS: usize = 2;
const PONG: &[u8] = &[0x8a, 0];
const CLOSE: &[u8] = &[0x88, 0];

struct Socket {
    outbox: Mutex<Outbox>,
    connection: WriteHalf,
    task: Arc<Task>,
    unread_pings: Mutex<usize>,
}

impl Socket {
    /// Calls the queue as `pump` does, for an actor that answers pings and closes when the queue ends.
    /// Returns how many bytes the connection had taken when the end was reported.
    fn pump(&self) -> usize {
        let mut written_at_end = None;
        self.task.run(|context| {
            let mut frames = Vec::new();
            if self.outbox.lock().unwrap().queue.poll_end().is_ready() {
                assert_eq!(written_at_end.replace(self.connection.written()), None, "a second end");
                frames = CLOSE.to_vec();
            } else if written_at_end.is_none() && !self.outbox.lock().unwrap().queue.is_blocked() {
                frames = PONG.repeat(std::mem::take(&mut *self.unread_pings.lock().unwrap()));
            }
            ready!(self.outbox.lock().unwrap().queue.poll_write(&frames, context)).unwrap();
            written_at_end.map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// Has another task write for a moment and then hand the connection on, as when a socket moves between threads.
    fn hand_on(&self) {
        let writer = Arc::<Task>::default().run(|context| {
            let queue = &mut self.outbox.lock().unwrap().queue;
            ready!(queue.poll_write(&[], context)).unwrap();
            Poll::Ready(queue.detach())
        });
        self.outbox.lock().unwrap().queue.writer = writer;
    }

    fn ping(&self) {
        *self.unread_pings.lock().unwrap() += 1;
        self.task.wake_by_ref();
    }

    /// The client. Returns the texts up to the close frame.
    fn listen(&self, heard_all: &mpsc::Sender<()>) -> Vec<String> {
        let mut codec = Codec::new().client_mode();
        let mut read = BytesMut::new();
        let mut texts = Vec::new();
        let mut pongs = 0;
        loop {
            match codec.decode(&mut read).expect("frames are whole") {
                None => read.extend_from_slice(&self.connection.read()),
                Some(Frame::Text(text)) => texts.push(String::from_utf8(text.into()).unwrap()),
                Some(Frame::Pong(_)) => pongs += 1,
                Some(Frame::Close(None)) => return texts,
                Some(other) => panic!("{other:?} was never sent"),
            }
            if (texts.len(), pongs) == (TEXTS, PINGS) {
                // Only one of the endings waits for this.
                heard_all.send(()).ok();
            }
        }
    }
}

fn over_a_connection(ending: Ending) {
    // With the small unit, writes end inside headers. With the large one, more waits than one write gathers.
    let unit = [1, 4000][draw(0..2)];
    let socket = Socket {
        outbox: Mutex::default(),
        connection: WriteHalf::with_capacity(draw(3..40) * unit),
        task: Arc::default(),
        unread_pings: Mutex::new(0),
    };
    let (heard, written_at_end) = thread::scope(|scope| {
        let heard_all = senders::spawn(scope, &socket.outbox, unit, ending);
        scope.spawn(|| (0..PINGS).for_each(|_| socket.ping()));
        let pump = scope.spawn(|| {
            socket.outbox.lock().unwrap().queue.writer = Some(Writer::new(socket.connection.clone()));
            (0..draw(0..2)).for_each(|_| socket.hand_on());
            socket.pump()
        });
        (socket.listen(&heard_all), pump.join().unwrap())
    });
    let mut outbox = socket.outbox.lock().unwrap();
    assert_eq!(heard, outbox.expected);
    assert_eq!(
        socket.connection.written(),
        written_at_end + CLOSE.len(),
        "the end came before the last write"
    );
    assert!(outbox.queue.poll_end().is_pending(), "a second end");
}

fn without_a_connection(ending: Ending) {
    let outbox = Mutex::<Outbox>::default();
    let task = Arc::<Task>::default();
    let mut heard = Vec::new();
    thread::scope(|scope| {
        let heard_all = senders::spawn(scope, &outbox, 1, ending);
        while let Some(text) = task.run(|context| outbox.lock().unwrap().queue.poll_next(context)) {
            heard.push(text.to_string());
            if heard.len() == TEXTS {
                heard_all.send(()).ok();
            }
        }
    });
    assert_eq!(heard, outbox.lock().unwrap().expected);
}

#[test]
fn every_text_and_pong_arrives_with_no_close_to_wake_the_task() {
    explore(|| over_a_connection(Ending::CloseWhenIdle));
}

#[test]
fn a_close_at_any_moment_is_reported_once_after_all_that_was_added_is_written() {
    explore(|| over_a_connection(Ending::Close));
}

#[test]
fn an_eviction_at_any_moment_drops_just_the_waiting_texts_and_cuts_no_frame_short() {
    explore(|| over_a_connection(Ending::Evict));
}

#[test]
fn a_consumer_without_a_connection_gets_each_text_once_and_then_the_end() {
    explore(|| without_a_connection([Ending::CloseWhenIdle, Ending::Close, Ending::Evict][draw(0..3)]));
}
