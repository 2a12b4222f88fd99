//! The queue in front of the mail server: pacing, retries with exponential backoff, and deadlines.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, ready};
use lettre::Message;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::error::MailError;
use super::smtp::SmtpClient;
use crate::runtime::METRICS;

/// The time between two conversations.
const GAP: Duration = Duration::from_millis(20);
/// The same for `SLOW_SPELL` after a 4xx. It keeps under a provider's limit of five mails a second.
const SLOW_GAP: Duration = Duration::from_millis(220);
const SLOW_SPELL: Duration = Duration::from_secs(60);
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(8);
/// After this no conversation begins for a mail, whose code would have too little time left.
const GIVE_UP: Duration = Duration::from_secs(5 * 60);
/// How long the outcome of a probe stands.
const PROBE_LIFETIME: Duration = Duration::from_secs(5);
const MAX_AT_ONCE: usize = 32;
const MAX_QUEUED: usize = 2000;

/// The rest of the sending of a mail that is on its way. Dropping it cancels the mail.
pub type Delivery = LocalBoxFuture<'static, Result<(), MailError>>;

/// How far one mail has got.
#[derive(Default)]
struct Progress {
    handed_over: Cell<bool>,
    last_deferral: RefCell<Option<MailError>>,
}

impl Progress {
    /// What to blame when the mail runs out of time.
    fn hindrance(&self) -> MailError {
        self.last_deferral.take().unwrap_or(MailError::Silent)
    }
}

pub struct Relay {
    client: SmtpClient,
    places: Semaphore,
    connections: Semaphore,
    /// When the last conversation began. Mails wait for this lock in the order in which they came.
    last_turn: tokio::sync::Mutex<Instant>,
    slow_until: Mutex<Instant>,
    last_success: Mutex<Instant>,
    last_probe: tokio::sync::Mutex<Option<(Instant, Result<(), MailError>)>>,
}

impl Relay {
    pub fn new(client: SmtpClient) -> Self {
        let now = Instant::now();
        Self {
            client,
            places: Semaphore::new(MAX_QUEUED),
            connections: Semaphore::new(MAX_AT_ONCE),
            last_turn: now.into(),
            slow_until: now.into(),
            last_success: now.into(),
            last_probe: tokio::sync::Mutex::default(),
        }
    }

    async fn take_turn(&self) {
        let mut last_turn = self.last_turn.lock().await;
        let is_slow = Instant::now() < *self.slow_until.lock();
        sleep_until(*last_turn + if is_slow { SLOW_GAP } else { GAP }).await;
        *last_turn = Instant::now();
    }

    async fn try_until_taken(&self, message: &Message, progress: &Progress) -> Result<(), MailError> {
        let Ok(_place) = self.places.try_acquire() else {
            return Err(MailError::Failed("too many mails are waiting for the mail server".into()));
        };
        let give_up = Instant::now() + GIVE_UP;
        let mut backoff = FIRST_BACKOFF;
        loop {
            let turn = async {
                let connection = self.connections.acquire().await;
                self.take_turn().await;
                connection
            };
            let connection = timeout_at(give_up, turn).await.map_err(|_| progress.hindrance())?;
            match self.client.converse(Some(message), &progress.handed_over).await {
                Err(deferral @ MailError::Deferred(_)) => {
                    drop(progress.last_deferral.replace(Some(deferral)))
                }
                outcome => return outcome,
            }
            drop(connection);
            *self.slow_until.lock() = Instant::now() + SLOW_SPELL;
            if Instant::now() + backoff > give_up {
                return Err(progress.hindrance());
            }
            sleep(backoff).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    async fn deliver(&self, message: Message, progress: Rc<Progress>) -> Result<(), MailError> {
        self.try_until_taken(&message, &progress).await.inspect_err(MailError::report)?;
        *self.last_success.lock() = Instant::now();
        METRICS.mails.with_label_values(&["sent"]).inc();
        Ok(())
    }

    /// Sends `message`, and returns by `answer_by`. A mail that is not done by then
    /// is on its way if the server has all of it, or has been taking others meanwhile. Otherwise it is cancelled.
    pub async fn send(&'static self, message: Message, answer_by: Instant) -> Result<Delivery, MailError> {
        let began = Instant::now();
        let progress = Rc::<Progress>::default();
        let mut delivery = self.deliver(message, Rc::clone(&progress)).boxed_local();
        if let Ok(outcome) = timeout_at(answer_by, &mut delivery).await {
            return outcome.map(|()| ready(Ok(())).boxed_local());
        }
        if progress.handed_over.get() || *self.last_success.lock() > began {
            return Ok(delivery);
        }
        Err(progress.hindrance()).inspect_err(MailError::report)
    }

    /// Sends a mail that nobody is waiting to hear of. A failure goes to the log and the metrics.
    pub async fn send_unwatched(&self, message: Message) {
        drop(self.deliver(message, Rc::default()).await);
    }

    /// One conversation, with no queue and no retry.
    pub async fn try_once(&self, message: Option<&Message>) -> Result<(), MailError> {
        self.client.converse(message, &Cell::default()).await
    }

    /// Whether the mail server takes our login. It shares no queue and no pace with mails, so neither its
    /// outcome nor its time shows which mails have been sent.
    pub async fn probe(&self, answer_by: Instant) -> Result<(), MailError> {
        let shared_probe = async {
            let mut last = self.last_probe.lock().await;
            if let Some((_, outcome)) = last.as_ref().filter(|(ended, _)| ended.elapsed() < PROBE_LIFETIME) {
                return outcome.clone();
            }
            let outcome = match self.client.converse(None, &Cell::default()).await {
                Err(MailError::Deferred(_)) => Ok(()),
                outcome => outcome,
            };
            last.insert((Instant::now(), outcome)).1.clone()
        };
        timeout_at(answer_by, shared_probe)
            .await
            .unwrap_or(Err(MailError::Silent))
            .inspect_err(MailError::report)
    }
}
