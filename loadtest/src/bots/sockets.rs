//! The websockets of one party, read as one stream.
//!
//! Each socket has a waker of its own, so only those with something to read are polled. Unlike `SelectAll`
//! over split streams, this allocates nothing per frame, and leaves each socket free to be written to.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use futures_util::task::AtomicWaker;
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::connector::Socket;
use crate::Result;

#[derive(Default)]
struct ReadyQueue {
    /// The members whose sockets may have a frame.
    members: Mutex<VecDeque<usize>>,
    task: AtomicWaker,
}

struct MemberWaker {
    member: usize,
    ready: Arc<ReadyQueue>,
}

impl Wake for MemberWaker {
    fn wake(self: Arc<Self>) {
        self.ready.members.lock().push_back(self.member);
        self.ready.task.wake();
    }
}

#[derive(Default)]
pub(super) struct Sockets {
    by_member: Vec<(Socket, Waker)>,
    ready: Arc<ReadyQueue>,
}

impl Sockets {
    /// Adds the socket of the next member.
    pub fn push(&mut self, socket: Socket) {
        let waker = MemberWaker { member: self.by_member.len(), ready: Arc::clone(&self.ready) };
        let waker = Waker::from(Arc::new(waker));
        waker.wake_by_ref();
        self.by_member.push((socket, waker));
    }

    pub async fn send(&mut self, member: usize, frame: Message) -> Result<()> {
        Ok(self.by_member[member].0.send(frame).await?)
    }

    /// Polls for the next frame, and the member who received it. A socket that has closed is an error.
    pub fn poll_frame(&mut self, context: &Context<'_>) -> Poll<Result<(usize, Message)>> {
        self.ready.task.register(context.waker());
        // A socket may wake itself when the task has used up its budget, so each gets one turn per call.
        let turns = self.ready.members.lock().len();
        for _ in 0..turns {
            let Some(member) = self.ready.members.lock().pop_front() else { break };
            let (socket, waker) = &mut self.by_member[member];
            if let Poll::Ready(frame) = socket.poll_next_unpin(&mut Context::from_waker(waker)) {
                self.ready.members.lock().push_back(member);
                return Poll::Ready(Ok((member, frame.unwrap_or(Err(Error::ConnectionClosed))?)));
            }
        }
        Poll::Pending
    }
}
