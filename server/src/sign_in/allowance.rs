//! The limits on signing in, each for any hour. They are kept in the database, so they hold across restarts
//! and nodes. `docs/accounts.md` works out the odds that they leave a guesser.

use std::net::IpAddr;

use crate::app::App;
use crate::limits::household;
use crate::refused::Refused;
use crate::store::{AccountId, Denial, MailQuotas, Quota, StoreError};

const REQUESTS_PER_PLAYER: u32 = 10;
/// Enough for a school, and less than the half of the default mail budget that is open to anyone.
const REQUESTS_PER_NETWORK: u32 = 450;
const MAILS_PER_MAILBOX: u32 = 5;
const WRONG_PER_PLAYER: u32 = 20;
const WRONG_PER_NETWORK: u32 = 200;
const GUESSES_PER_MAILBOX: u32 = 25;
/// Less than all of a mailbox's guesses, so that one network cannot use up the owner's.
const GUESSES_PER_MAILBOX_AND_NETWORK: u32 = 15;

/// Who asks for a code, or tries one.
#[derive(Clone, Copy)]
pub struct Asker {
    pub address: IpAddr,
    /// Whose session came with the request, if any.
    pub account: Option<AccountId>,
}

fn quota(app: &App, what: &'static str, whose: &str, limit: u32) -> Quota {
    Quota { what, subject: app.secret.hash(&format!("hit {what} {whose}")), limit }
}

impl Asker {
    /// Runs a write in the turn of the asker's network, so that a flood of codes holds up no other write.
    pub(super) async fn in_turn<T>(
        self,
        app: &App,
        write: impl Future<Output = Result<Result<T, Denial>, StoreError>>,
    ) -> Result<T, Refused> {
        let _turn = app.sign_ins.take(household(self.address)).await?;
        Ok(write.await??)
    }

    /// The keyed hash of the asker's network. It differs for each mailbox, so that it links none to another.
    pub(super) fn network(self, app: &App, email: &str) -> String {
        app.secret.hash(&format!("network {} {email}", household(self.address)))
    }

    fn own_quotas(self, app: &App, what: &'static str, per_player: u32, per_network: u32) -> Vec<Quota> {
        let player = self.account.map(|account| quota(app, what, &format!("player {account}"), per_player));
        let network = quota(app, what, &household(self.address).to_string(), per_network);
        player.into_iter().chain([network]).collect()
    }

    pub(super) fn mail_quotas(self, app: &App, email: &str) -> Option<MailQuotas> {
        if app.limits.is_exempt(self.address) {
            return None;
        }
        Some(MailQuotas {
            asker: self.own_quotas(app, "codes asked for", REQUESTS_PER_PLAYER, REQUESTS_PER_NETWORK),
            mailbox: quota(app, "codes for this email address", email, MAILS_PER_MAILBOX),
            server: quota(app, "mails from this server", "", app.settings.mail_budget),
            replacements: quota(app, "replacements", email, MAILS_PER_MAILBOX - 1),
        })
    }

    pub(super) fn wrong_code_quotas(self, app: &App) -> Vec<Quota> {
        if app.limits.is_exempt(self.address) {
            return Vec::new();
        }
        self.own_quotas(app, "wrong codes", WRONG_PER_PLAYER, WRONG_PER_NETWORK)
    }

    pub(super) fn guess_quotas(self, app: &App, email: &str) -> Vec<Quota> {
        if app.limits.is_exempt(self.address) {
            return Vec::new();
        }
        vec![
            quota(app, "guesses", email, GUESSES_PER_MAILBOX),
            quota(app, "guesses", &self.network(app, email), GUESSES_PER_MAILBOX_AND_NETWORK),
        ]
    }
}
