//! The limits on signing in, each for any hour. They are kept in the database, so they hold across restarts
//! and nodes. `docs/accounts.md` works out the odds that they leave a guesser.

use std::net::IpAddr;

use crate::accounts::service::Accounts;
use crate::admission::rate_limit_key;
use crate::runtime::Refused;
use crate::store::{AccountId, HourlyLimit, MailLimits, SignInDenial, StoreError};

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
pub struct Requester {
    pub address: IpAddr,
    /// Whose session came with the request, if any.
    pub account: Option<AccountId>,
}

fn limit(accounts: &Accounts, what: &'static str, whose: &str, max: u32) -> HourlyLimit {
    HourlyLimit { what, subject: accounts.secret.hash(&format!("hit {what} {whose}")), max }
}

impl Requester {
    /// Runs a write in the turn of the requester's network, so that a flood of codes holds up no other write.
    pub(super) async fn in_turn<T>(
        self,
        accounts: &Accounts,
        write: impl Future<Output = Result<Result<T, SignInDenial>, StoreError>>,
    ) -> Result<T, Refused> {
        let _turn = accounts.sign_in_queue.take(rate_limit_key(self.address)).await?;
        Ok(write.await??)
    }

    /// The keyed hash of the requester's network. It differs for each mailbox, so that it links none to another.
    pub(super) fn network(self, accounts: &Accounts, email: &str) -> String {
        accounts.secret.hash(&format!("network {} {email}", rate_limit_key(self.address)))
    }

    fn own_limits(
        self,
        accounts: &Accounts,
        what: &'static str,
        per_player: u32,
        per_network: u32,
    ) -> Vec<HourlyLimit> {
        let player =
            self.account.map(|account| limit(accounts, what, &format!("player {account}"), per_player));
        let network = limit(accounts, what, &rate_limit_key(self.address).to_string(), per_network);
        player.into_iter().chain([network]).collect()
    }

    pub(super) fn mail_limits(self, accounts: &Accounts, email: &str) -> Option<MailLimits> {
        if accounts.settings.is_exempt(self.address) {
            return None;
        }
        Some(MailLimits {
            requester: self.own_limits(
                accounts,
                "codes asked for",
                REQUESTS_PER_PLAYER,
                REQUESTS_PER_NETWORK,
            ),
            mailbox: limit(accounts, "codes for this email address", email, MAILS_PER_MAILBOX),
            server: limit(accounts, "mails from this server", "", accounts.settings.mail_budget),
            replacements: limit(accounts, "replacements", email, MAILS_PER_MAILBOX - 1),
        })
    }

    pub(super) fn wrong_code_limits(self, accounts: &Accounts) -> Vec<HourlyLimit> {
        if accounts.settings.is_exempt(self.address) {
            return Vec::new();
        }
        self.own_limits(accounts, "wrong codes", WRONG_PER_PLAYER, WRONG_PER_NETWORK)
    }

    pub(super) fn guess_limits(self, accounts: &Accounts, email: &str) -> Vec<HourlyLimit> {
        if accounts.settings.is_exempt(self.address) {
            return Vec::new();
        }
        vec![
            limit(accounts, "guesses", email, GUESSES_PER_MAILBOX),
            limit(accounts, "guesses", &self.network(accounts, email), GUESSES_PER_MAILBOX_AND_NETWORK),
        ]
    }
}
