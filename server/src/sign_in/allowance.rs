//! The limits on signing in. They are kept in the database, so they hold across restarts and nodes.

use std::net::IpAddr;

use crate::app::App;
use crate::clock;
use crate::limits::household;
use crate::mail::Email;
use crate::refused::Refused;

#[derive(Clone, Copy)]
pub(super) enum Allowance<'a> {
    Requests(IpAddr),
    Tries(IpAddr),
    Mailbox(&'a Email),
    /// The first half of the server's mail budget.
    MailForAnyone,
    /// The whole of it.
    MailForAccounts,
}

impl Allowance<'_> {
    /// What it is called, what its hits are stored under, and how many there may be in any hour.
    fn terms(self, app: &App) -> (&'static str, String, u32) {
        let budget = app.settings.mail_budget;
        let (name, whose, limit) = match self {
            Self::Requests(address) => ("codes asked for", household(address).to_string(), 60),
            Self::Tries(address) => ("codes tried", household(address).to_string(), 60),
            Self::Mailbox(email) => ("codes for this email address", email.as_str().into(), 5),
            Self::MailForAnyone => ("mails from this server", String::new(), budget.div_ceil(2)),
            Self::MailForAccounts => ("mails from this server", String::new(), budget),
        };
        (name, app.secret.hash(&format!("hit {name} {whose}")), limit)
    }

    pub async fn spend(self, app: &App, asker: IpAddr) -> Result<(), Refused> {
        if app.limits.is_exempt(asker) {
            return Ok(());
        }
        let (name, subject, limit) = self.terms(app);
        app.store.hit(subject, limit, clock::now()).await?.map_err(|wait| Refused::rate_limited(name, wait))
    }

    pub async fn refund(self, app: &App, asker: IpAddr) -> Result<(), Refused> {
        if app.limits.is_exempt(asker) { Ok(()) } else { Ok(app.store.forget_hit(self.terms(app).1).await?) }
    }
}
