//! What the functions of this folder share.

use std::net::IpAddr;

use super::changes::AccountChanges;
use crate::admission::Switches;
use crate::mail::Mailer;
use crate::runtime::{FairQueue, QueueLimits, Secret, Settings};
use crate::store::{AccountId, Store};

pub struct Accounts {
    pub(super) settings: &'static Settings,
    pub(super) store: &'static Store,
    pub(super) switches: &'static Switches,
    pub(super) changes: &'static AccountChanges,
    pub(super) secret: Secret,
    pub mailer: Mailer,
    pub(super) export_queue: FairQueue<AccountId>,
    /// By network. Codes are asked for and tried without a session, so that is all there is to tell requesters apart.
    pub(super) sign_in_queue: FairQueue<IpAddr>,
}

impl Accounts {
    pub fn new(
        settings: &'static Settings,
        store: &'static Store,
        switches: &'static Switches,
        changes: &'static AccountChanges,
        secret: Secret,
        mailer: Mailer,
    ) -> Self {
        Self {
            settings,
            store,
            switches,
            changes,
            secret,
            mailer,
            export_queue: FairQueue::new(QueueLimits { running: 2, per_player: 16, total: 512 }),
            sign_in_queue: FairQueue::new(QueueLimits { running: 2, per_player: 1024, total: 4096 }),
        }
    }
}
