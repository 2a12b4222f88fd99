//! The threads that add to a queue and end it, and the record of what must therefore arrive.

use shuttle::sync::{Mutex, mpsc};
use shuttle::thread;

use crate::queue::Queue;
use crate::scheduling::draw;

const PRODUCERS: usize = 3;
const TEXTS_EACH: usize = 3;
pub const TEXTS: usize = PRODUCERS * TEXTS_EACH;

#[derive(Default)]
pub struct Outbox {
    pub queue: Queue,
    /// The texts that were added and not dropped, in the order in which their producers held the lock.
    pub expected: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Only when the client has heard everything. A close wakes the consumer, which would hide a lost wake-up.
    CloseWhenIdle,
    Close,
    Evict,
}

/// Starts the producers, and the thread that ends the queue. Texts have up to seven `unit`s of padding.
/// The result is for the client to say that it has heard everything.
pub fn spawn<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    outbox: &'scope Mutex<Outbox>,
    unit: usize,
    ending: Ending,
) -> mpsc::Sender<()> {
    for producer in 0..PRODUCERS {
        scope.spawn(move || {
            for number in 0..TEXTS_EACH {
                add(
                    &mut outbox.lock().unwrap(),
                    format!("{producer}.{number}{}", "x".repeat(draw(0..8) * unit)),
                );
            }
        });
    }
    let (heard_all, idle) = mpsc::channel();
    scope.spawn(move || {
        if ending == Ending::CloseWhenIdle {
            idle.recv().unwrap();
        }
        // Without a head start for the others, most schedules would end before the connection is full.
        (0..draw(0..TEXTS)).for_each(|_| drop(outbox.lock().unwrap()));
        let mut outbox = outbox.lock().unwrap();
        if ending == Ending::Evict {
            drop_waiting(&mut outbox);
        }
        outbox.queue.close();
    });
    heard_all
}

fn add(outbox: &mut Outbox, text: String) {
    if outbox.queue.is_closed() {
        return;
    }
    outbox.expected.push(text.clone());
    if draw(0..2) == 0 { outbox.queue.push(text.into()) } else { outbox.queue.send_now(&[text.into()]) }
}

fn drop_waiting(outbox: &mut Outbox) {
    let mut waiting = outbox.queue.bytes();
    while waiting > 0 {
        let dropped = outbox.expected.pop().expect("no more bytes wait than were added");
        waiting = waiting.checked_sub(dropped.len()).expect("only whole texts wait");
    }
    outbox.queue.clear();
}
