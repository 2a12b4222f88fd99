//! A node as an owner, as in `ownership/owner.rs` and `cluster/proxy.rs`: its lease, its claims, and its rooms.

use std::collections::VecDeque;
use std::time::Instant;

use super::world::{Link, Located, Location, Message, Proxy, Request, Room, World};
use crate::cluster::peers::TICK;
use crate::ownership::{Health, Plan, Term};
use crate::store::Renewal;

impl World {
    pub fn keep_lease(&mut self, node: usize) {
        let again = move |world: &mut Self| world.after(TICK, node, move |world| world.keep_lease(node));
        let begun = self.now;
        let is_reachable = self.nodes[node].peers.is_reachable(begun);
        match self.nodes[node].lease.plan(Health { is_reachable, can_commit: true, is_draining: false }) {
            Plan::Renew => self.query(
                node,
                move |database, now| database.renew(node, now),
                move |world, renewal| {
                    if let Some(renewal) = renewal {
                        world.take_renewal(node, renewal, begun);
                    }
                    again(world);
                },
            ),
            Plan::Resign => {
                self.nodes[node].lease.resign();
                self.query(
                    node,
                    move |database, _| database.leases[node] = None,
                    move |world, _| {
                        world.lose_all(node);
                        again(world);
                    },
                );
            }
            Plan::Rest => again(self),
        }
    }

    pub fn take_renewal(&mut self, node: usize, renewal: Renewal, begun: Instant) {
        if !self.nodes[node].lease.note_renewal(renewal, begun, self.now) {
            self.lose_all(node);
        }
    }

    pub fn lose_all(&mut self, node: usize) {
        while let Some(&room) = self.nodes[node].owned.keys().next() {
            self.lose(node, room);
        }
    }

    fn lose(&mut self, node: usize, room: usize) {
        self.trace(format_args!("node {node} loses room {room}"));
        self.nodes[node].owned.remove(&room);
        let serving = self.proxies_of(node, room, |proxy| proxy.early.is_none());
        self.end_proxies(node, |link| serving.contains(&link));
    }

    fn proxies_of(&self, node: usize, room: usize, is_wanted: impl Fn(&Proxy) -> bool) -> Vec<Link> {
        let proxies = self.nodes[node].proxies.iter();
        let wanted =
            proxies.filter(|(link, proxy)| self.sockets[link.socket].room == room && is_wanted(proxy));
        wanted.map(|(&link, _)| link).collect()
    }

    pub fn locate(&mut self, node: usize, room: usize, located: Located) {
        if self.nodes[node].owned.contains_key(&room) {
            return located(self, &Location::Here);
        }
        let Some(term) = self.nodes[node].lease.term(self.now) else {
            return located(self, &Location::Unavailable);
        };
        let waiting = self.nodes[node].claiming.entry(room).or_default();
        waiting.push(located);
        if waiting.len() == 1 {
            self.claim(node, room, term);
        }
    }

    fn claim(&mut self, node: usize, room: usize, term: Term) {
        let end = move |world: &mut Self, location| {
            for located in world.nodes[node].claiming.remove(&room).unwrap_or_default() {
                located(world, &location);
            }
        };
        let swapped = move |world: &mut Self, epoch, has_won| match has_won {
            Some(true) if world.nodes[node].lease.term(world.now) == Some(term) => {
                world.trace(format_args!("node {node} owns room {room} at epoch {epoch}"));
                world.nodes[node].owned.insert(room, Room { epoch, told: 0, mailbox: VecDeque::new() });
                end(world, Location::Here);
            }
            Some(false) => world.claim(node, room, term),
            _ => end(world, Location::Unavailable),
        };
        self.query(
            node,
            move |database, now| database.read_owner(room, node, now),
            move |world, read| match read {
                Some(Ok(seen)) => {
                    let answered = move |world: &mut Self, has_won| swapped(world, seen + 1, has_won);
                    world.query(node, move |database, _| database.claim(room, node, seen), answered);
                }
                Some(Err((owner, lease_ends))) => end(world, Location::There(owner, lease_ends)),
                None => end(world, Location::Unavailable),
            },
        );
    }

    pub fn open_proxy(&mut self, link: Link) {
        self.nodes[link.to].proxies.insert(link, Proxy { early: Some(Vec::new()), is_following: false });
        let located = move |world: &mut Self, location: &Location| {
            if !matches!(location, Location::Here) {
                return world.end_proxies(link.to, |other| other == link);
            }
            let early = world.nodes[link.to].proxies.get_mut(&link).and_then(|proxy| proxy.early.take());
            early.into_iter().flatten().for_each(|(id, request)| world.take_request(link, id, request));
        };
        self.locate(link.to, self.sockets[link.socket].room, Box::new(located));
    }

    pub fn end_proxies(&mut self, node: usize, is_ended: impl Fn(Link) -> bool) {
        let ended: Vec<_> = self.nodes[node].proxies.extract_if(.., |&link, _| is_ended(link)).collect();
        ended.into_iter().for_each(|(link, _)| self.send(node, link.from, Message::Ended(link)));
    }

    pub fn take_request(&mut self, link: Link, id: u64, request: Request) {
        let (node, room) = (link.to, self.sockets[link.socket].room);
        match self.nodes[node].proxies.get_mut(&link) {
            None => self.send(node, link.from, Message::Ended(link)),
            Some(Proxy { early: Some(early), .. }) => early.push((id, request)),
            Some(_) => {
                let mailbox =
                    &mut self.nodes[node].owned.get_mut(&room).expect("its proxies end with it").mailbox;
                mailbox.push_back(Some((link, id, request)));
                if mailbox.len() == 1 {
                    self.handle_next(node, room);
                }
            }
        }
    }

    fn handle_next(&mut self, node: usize, room: usize) {
        let Room { epoch, ref mailbox, .. } = self.nodes[node].owned[&room];
        let Some(&message) = mailbox.front() else { return };
        let tap = if let Some((_, _, Request::Tap(tap))) = message { Some(tap) } else { None };
        self.query(
            node,
            move |database, _| database.append(room, epoch, tap),
            move |world, outcome| {
                let Some(actor) = world.nodes[node].owned.get_mut(&room).filter(|actor| actor.epoch == epoch)
                else {
                    return;
                };
                actor.mailbox.pop_front();
                match outcome {
                    Some(Some(length)) => world.publish(node, room, length),
                    Some(None) => return world.lose(node, room),
                    // The commit may have landed.
                    None => actor.mailbox.push_front(None),
                }
                if let Some((link, id, request)) = message {
                    world.answer(link, id, request, outcome.flatten());
                }
                world.handle_next(node, room);
            },
        );
    }

    fn publish(&mut self, node: usize, room: usize, length: usize) {
        let actor = self.nodes[node].owned.get_mut(&room).expect("it has just committed");
        let told = std::mem::replace(&mut actor.told, length);
        for link in self.proxies_of(node, room, |proxy| proxy.is_following) {
            (told + 1..=length).for_each(|seq| self.send(node, link.from, Message::Event(link, seq)));
        }
    }

    /// `length` is that of the log, if the request has succeeded.
    fn answer(&mut self, link: Link, id: u64, request: Request, length: Option<usize>) {
        let Some(proxy) = self.nodes[link.to].proxies.get_mut(&link) else { return };
        if let (Request::Refollow, Some(length)) = (request, length) {
            proxy.is_following = true;
            self.send(link.to, link.from, Message::Snapshot(link, length));
        }
        self.send(link.to, link.from, Message::Answer(link, id, length.is_some()));
    }
}
