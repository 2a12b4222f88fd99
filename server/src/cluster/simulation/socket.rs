//! A socket with its route, as in `cluster/owner_route.rs`, and its client, which checks every frame that it is shown.

use std::time::Instant;

use rand::RngExt;

use super::world::{Link, Location, Message, Request, World};
use crate::cluster::owner_route::FORWARD_TIMEOUT;
use crate::cluster::route::Step;

impl World {
    pub fn start_socket(&mut self, socket: usize) {
        let delay = self.draw(250..500);
        self.after(delay, self.sockets[socket].node, move |world| {
            if world.sockets[socket].is_player {
                world.send_tap(socket);
            }
            world.advance(socket);
        });
    }

    /// The client sends its unanswered tap again, or else a new one.
    fn send_tap(&mut self, socket: usize) {
        let new = self.is_tapping.then(|| self.next_id());
        let client = &mut self.sockets[socket];
        client.tap = client.tap.or(new);
        client.deadline = client.tap.map(|_| self.now + FORWARD_TIMEOUT);
        self.advance(socket);
    }

    /// The client has its answer, good or bad, and soon taps again.
    fn end_try(&mut self, socket: usize) {
        if self.sockets[socket].deadline.take().is_some() {
            let pause = self.draw(250..750);
            self.after(pause, self.sockets[socket].node, move |world| world.send_tap(socket));
        }
    }

    /// Takes the route's next step, unless the last is still under way.
    fn advance(&mut self, socket: usize) {
        let state = &mut self.sockets[socket];
        if state.awaited.is_some() {
            return;
        }
        let tap = state.deadline.and(state.tap);
        if tap.is_some() {
            state.route.hurry();
        }
        let (node, room) = (state.node, state.room);
        match state.route.step(self.now) {
            Step::WaitUntil(due) => self.at(due, Some(node), move |world| world.advance(socket)),
            Step::Locate => {
                let id = self.wait_for(socket, None);
                self.locate(node, room, Box::new(move |world, location| world.located(socket, id, location)));
            }
            Step::Refollow(link, _) => self.ask(link, Request::Refollow),
            Step::Ready(link) => tap.into_iter().for_each(|tap| self.ask(link, Request::Tap(tap))),
        }
    }

    /// Begins a wait that fails at its deadline, and returns its id.
    fn wait_for(&mut self, socket: usize, request: Option<Request>) -> u64 {
        let id = self.next_id();
        let state = &mut self.sockets[socket];
        state.awaited = Some((id, request));
        let deadline: Instant = state.deadline.unwrap_or(self.now + FORWARD_TIMEOUT).max(self.now);
        let node = state.node;
        self.at(deadline, Some(node), move |world| world.answered(socket, id, false));
        id
    }

    fn ask(&mut self, link: Link, request: Request) {
        let id = self.wait_for(link.socket, Some(request));
        self.send(link.from, link.to, Message::Request(link, id, request));
    }

    fn located(&mut self, socket: usize, id: u64, location: &Location) {
        let from = self.sockets[socket].node;
        let to = match *location {
            _ if self.sockets[socket].awaited != Some((id, None)) => return,
            Location::Here => from,
            Location::There(owner, lease_ends) => {
                self.nodes[from].peers.expect(&owner, lease_ends, self.now);
                owner
            }
            Location::Unavailable => return self.answered(socket, id, false),
        };
        let link = Link { id, socket, from, to };
        self.send(from, to, Message::Open(link));
        self.sockets[socket].route.located(link);
        self.answered(socket, id, true);
    }

    fn answered(&mut self, socket: usize, id: u64, is_accepted: bool) {
        let state = &mut self.sockets[socket];
        let Some((_, request)) = state.awaited.take_if(|(awaited, _)| *awaited == id) else { return };
        match (request, is_accepted) {
            (None, true) => {}
            (Some(Request::Refollow), true) => state.route.refollowed(true),
            (Some(Request::Tap(_)), _) => {
                state.acknowledged.extend(state.tap.take_if(|_| is_accepted));
                self.end_try(socket);
            }
            (_, false) => {
                self.close_link(socket);
                self.sockets[socket].route.failed(self.now, self.rng.random());
                self.end_try(socket);
            }
        }
        self.advance(socket);
    }

    fn close_link(&mut self, socket: usize) {
        if let Some(&link) = self.sockets[socket].route.target() {
            self.send(link.from, link.to, Message::Close(link));
        }
    }

    /// A message from an owner. It is dropped unless its link is still the socket's.
    pub fn hear(&mut self, link: Link, message: Message) {
        let socket = link.socket;
        let state = &mut self.sockets[socket];
        match message {
            _ if state.route.target() != Some(&link) => {}
            Message::Snapshot(_, length) => {
                assert!(
                    state.seen.replace(length) <= Some(length),
                    "socket {socket} was shown an old snapshot"
                );
            }
            Message::Event(_, seq) => {
                assert_eq!(
                    state.seen.replace(seq),
                    Some(seq - 1),
                    "socket {socket} missed or repeated an event"
                );
            }
            Message::Answer(_, id, is_accepted) => self.answered(socket, id, is_accepted),
            _ => {
                self.close_link(socket);
                self.sockets[socket].route.broke();
                match self.sockets[socket].awaited {
                    Some((id, _)) => self.answered(socket, id, false),
                    None => self.advance(socket),
                }
            }
        }
    }
}
