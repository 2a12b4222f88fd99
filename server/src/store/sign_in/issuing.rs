//! Decides whether a request for a code gets a mail, and stores the code before it is sent.
//!
//! Nothing here reads the accounts. So no counter, and no later reply, depends on who has one.

use hunchless_engine::Millis;

use super::denial::SignInDenial;
use super::hits::{self, HourlyLimit, LimitReached, Receipt};
use super::mailed::{self, CODE_LIFETIME_MS, LONG_LIFETIME_MS, MailId, Row};
use crate::store::db::{Connection, Store, StoreError};

pub struct MailLimits {
    /// Limits on the requests of the requester and their network.
    pub requester: Vec<HourlyLimit>,
    pub mailbox: HourlyLimit,
    /// The mail budget.
    pub server: HourlyLimit,
    /// Mails that stand in for the renewal of a used code. No reply depends on this count.
    pub replacements: HourlyLimit,
}

pub struct MailRequest {
    pub mailbox: String,
    pub network: String,
    pub short_hash: String,
    pub long_hash: String,
    /// None for a network that is exempt.
    pub limits: Option<MailLimits>,
}

/// A stored code that is yet to be mailed.
#[derive(Clone)]
pub struct Issued {
    mail: MailId,
    receipt: Receipt,
}

pub struct Issue {
    /// The code to mail, if there is one.
    pub fresh: Option<Issued>,
    /// The mailbox may have no more mail, so its newest code has been renewed for the requester. If that one was
    /// used there is a fresh one all the same, which the reply must not show.
    pub is_renewal: bool,
    /// Half of the mail budget is spent, so the code is to be mailed only if the address has an account.
    pub existing_only: bool,
}

impl MailRequest {
    fn decide(
        &self,
        connection: &mut Connection,
        now: Millis,
    ) -> Result<Result<Issue, SignInDenial>, StoreError> {
        hits::lock(connection, &self.mailbox)?;
        let Some(limits) = &self.limits else {
            let fresh = Some(self.store(connection, &[], now)?);
            return Ok(Ok(Issue { fresh, is_renewal: false, existing_only: false }));
        };
        let mailbox = hits::usage(connection, &limits.mailbox, now)?;
        // Every request takes this lock, so it guards the requester's limits too.
        hits::lock(connection, &limits.server.subject)?;
        if let Some(exceeded) = hits::exceeded(connection, &limits.requester, now)? {
            return Ok(Err(SignInDenial::TooMany(exceeded)));
        }
        let spent = hits::usage(connection, &limits.server, now)?.count;
        let existing_only = spent >= limits.server.max.div_ceil(2).into();
        let is_repeat = mailbox.count > 0;
        let is_mailbox_full = mailbox.count >= limits.mailbox.max.into();
        // The last quarter is left for first requests, which no stranger can crowd out since they are not counted.
        let is_budget_spent = spent >= (limits.server.max * 3).div_ceil(4).into();

        let is_renewal = is_mailbox_full || (is_repeat && is_budget_spent);
        let fresh = if is_renewal {
            if let Err(denial) = self.renew(connection, is_mailbox_full, mailbox.when_spent, now)? {
                return Ok(Err(denial));
            }
            if is_mailbox_full { None } else { self.replace_if_used(connection, &limits.replacements, now)? }
        } else {
            let mut counted = vec![limits.mailbox.clone()];
            if is_repeat || !existing_only {
                counted.push(limits.server.clone());
            }
            Some(self.store(connection, &counted, now)?)
        };
        hits::record(connection, &limits.requester, now)?;
        Ok(Ok(Issue { fresh, is_renewal, existing_only }))
    }

    fn store(
        &self,
        connection: &mut Connection,
        counted: &[HourlyLimit],
        now: Millis,
    ) -> Result<Issued, StoreError> {
        let row = Row {
            mailbox: self.mailbox.clone(),
            number: 0,
            network: self.network.clone(),
            short_hash: self.short_hash.clone(),
            long_hash: self.long_hash.clone(),
            own_tries: 0,
            other_tries: 0,
            used: 0,
            short_expires_at: now.plus(CODE_LIFETIME_MS).0,
            expires_at: now.plus(LONG_LIFETIME_MS).0,
        };
        let mail = row.mail();
        mailed::push(connection, row)?;
        Ok(Issued { mail, receipt: hits::record(connection, counted, now)? })
    }

    /// A used code is of no use to its owner, so a stranger who has spent the budget would lock them out.
    fn replace_if_used(
        &self,
        connection: &mut Connection,
        limit: &HourlyLimit,
        now: Millis,
    ) -> Result<Option<Issued>, StoreError> {
        let limits = std::slice::from_ref(limit);
        let is_used =
            mailed::newest(connection, &self.mailbox, None, now)?.is_some_and(|newest| newest.used != 0);
        if !is_used || hits::exceeded(connection, limits, now)?.is_some() {
            return Ok(None);
        }
        self.store(connection, limits, now).map(Some)
    }

    /// Gives the newest mail's short code fresh time and tries for this network. A full mailbox does so
    /// only for a network that has not had that code yet.
    fn renew(
        &self,
        connection: &mut Connection,
        is_mailbox_full: bool,
        exceeded: LimitReached,
        now: Millis,
    ) -> Result<Result<(), SignInDenial>, StoreError> {
        let Some(newest) = mailed::newest(connection, &self.mailbox, None, now)? else {
            return Ok(Err(SignInDenial::TooMany(exceeded)));
        };
        let own = mailed::newest(connection, &self.mailbox, Some(&self.network), now)?;
        if is_mailbox_full && own.is_some_and(|own| own.long_hash == newest.long_hash) {
            return Ok(Err(SignInDenial::AlreadyMailed(exceeded)));
        }
        let renewed = Row {
            network: self.network.clone(),
            own_tries: 0,
            short_expires_at: now.plus(CODE_LIFETIME_MS).0,
            ..newest
        };
        mailed::push(connection, renewed).map(Ok)
    }
}

impl Store {
    pub async fn issue_code(
        &self,
        request: MailRequest,
        now: Millis,
    ) -> Result<Result<Issue, SignInDenial>, StoreError> {
        self.write(move |connection| request.decide(connection, now)).await
    }

    /// Takes back a code that was not mailed. The last one works again, and only the requester's limits stay spent.
    pub async fn withdraw_code(&self, issued: Issued) -> Result<(), StoreError> {
        self.write(move |connection| {
            issued.mail.forget(connection)?;
            hits::refund(connection, &issued.receipt)
        })
        .await
    }
}
