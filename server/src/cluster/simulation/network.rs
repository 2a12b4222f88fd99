//! A model of NATS, and a node's end of it: stamps, heartbeats, and what a gap or a silence breaks.

use std::time::Duration;

use rand::RngExt;

use super::world::{Fault, Message, World};
use crate::cluster::peers::{Arrival, TICK};

/// The longest that a message takes without a fault.
const LATENCY_MS: u64 = 4;

impl World {
    pub fn start_node(&mut self, node: usize) {
        let (first_tick, first_renewal) = (self.draw(0..200), self.draw(0..200));
        self.after(first_tick, node, move |world| world.tick(node));
        self.after(first_renewal, node, move |world| world.keep_lease(node));
    }

    fn tick(&mut self, node: usize) {
        if self.nodes[node].lease.has_lapsed(self.now) {
            self.lose_all(node);
        }
        for silent in self.nodes[node].peers.take_silent(self.now) {
            self.disconnect(node, silent);
        }
        for peer in self.nodes[node].peers.known() {
            self.send(node, peer, Message::Heartbeat);
        }
        self.carry(node, node, move |world| world.nodes[node].peers.note_echo(world.now));
        self.after(TICK, node, move |world| world.tick(node));
    }

    pub fn send(&mut self, from: usize, to: usize, message: Message) {
        if from == to {
            return self.after(Duration::ZERO, to, move |world| world.deliver(message));
        }
        let stamp = self.nodes[from].peers.stamp(&to, self.now);
        self.carry(from, to, move |world| match world.nodes[to].peers.receive(&from, stamp, world.now) {
            Arrival::InOrder => world.deliver(message),
            Arrival::AfterGap => {
                world.disconnect(to, from);
                world.deliver(message);
            }
            Arrival::Stale => {}
        });
    }

    /// Has `arrive` happen on `to`: once and in order, unless a fault says otherwise.
    fn carry(&mut self, from: usize, to: usize, arrive: impl FnOnce(&mut Self) + Copy + 'static) {
        let mut strikes = |fault, chance| {
            self.suffers(from, fault).or(self.suffers(to, fault)).is_some() && self.rng.random_bool(chance)
        };
        if strikes(Fault::CutOff, 1.0) || strikes(Fault::LosesMessages, 0.3) {
            return;
        }
        let (is_repeated, is_delayed) =
            (strikes(Fault::RepeatsMessages, 0.5), strikes(Fault::DelaysMessages, 0.3));
        if is_repeated || is_delayed {
            let delay = self.draw(LATENCY_MS..3000);
            self.after(delay, to, arrive);
        }
        if !is_delayed {
            let arrival = (self.now + self.draw(0..LATENCY_MS)).max(self.nodes[from].last_arrival);
            self.nodes[from].last_arrival = arrival;
            self.at(arrival, Some(to), arrive);
        }
    }

    fn deliver(&mut self, message: Message) {
        if !matches!(message, Message::Heartbeat) {
            self.trace(format_args!("{message:?}"));
        }
        match message {
            Message::Heartbeat => {}
            Message::Open(link) => self.open_proxy(link),
            Message::Request(link, id, request) => self.take_request(link, id, request),
            Message::Close(link) => self.end_proxies(link.to, |other| other == link),
            Message::Snapshot(link, _)
            | Message::Event(link, _)
            | Message::Answer(link, ..)
            | Message::Ended(link) => {
                self.hear(link, message);
            }
        }
    }

    fn disconnect(&mut self, node: usize, peer: usize) {
        self.trace(format_args!("node {node} breaks its links with node {peer}"));
        self.end_proxies(node, |link| link.from == peer);
        let links = self.sockets.iter().filter_map(|socket| socket.route.target().copied());
        for link in links.filter(|link| (link.from, link.to) == (node, peer)).collect::<Vec<_>>() {
            self.hear(link, Message::Ended(link));
        }
    }
}
