//! Connecting to NATS, and logging what it reports.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use futures_util::StreamExt;
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;

use crate::runtime::random_hex;

/// Replies come under the same prefix as all else, so that a NATS user needs no subjects but `hunchless.>`.
const INBOX: &str = "hunchless.inbox";

const NOT_URLS: &str = "--nats-url takes URLs such as nats://127.0.0.1:4222, with commas between";
const BAD_LOGIN: &str = "in --nats-url, percent-encode any of / ? # , @ % in a user, password or token, \
    such as %2F for /. Several URLs share the login of the first";

/// A connection to NATS, which reconnects by itself.
pub struct Nats(pub(super) Client);

impl Nats {
    /// `urls` is one URL or several, with commas between. Errors leave them out, since they may hold a password.
    pub async fn connect(urls: &str) -> Result<Self, String> {
        let servers = parse(urls)?;
        let plain = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match login(&servers[0]) {
            (Some(user), Some(password)) => {
                ConnectOptions::with_user_and_password(plain(user), plain(password))
            }
            (Some(token), None) => ConnectOptions::with_token(plain(token)),
            (None, _) => ConnectOptions::new(),
        };
        let recent = Mutex::new(Recent::default());
        let options = options
            .name("hunchless")
            .custom_inbox_prefix(INBOX)
            .ping_interval(Duration::from_secs(2))
            .reconnect_delay_callback(|_| Duration::from_millis(250))
            .event_callback(move |event| {
                log(&event, &mut recent.lock());
                std::future::ready(())
            });
        options.connect(servers).await.map(Self).map_err(|cause| format!("cannot connect to NATS: {cause}"))
    }

    /// How long a message to oneself takes, under a subject such as nodes use. None unless it comes within two seconds.
    pub async fn round_trip(&self) -> Option<Duration> {
        let subject = format!("hunchless.check.{}", random_hex::<8>());
        let echo = async {
            let mut subscription = self.0.subscribe(subject.clone()).await.ok()?;
            let began = Instant::now();
            self.0.publish(subject, "".into()).await.ok()?;
            subscription.next().await.map(|_| began.elapsed())
        };
        tokio::time::timeout(Duration::from_secs(2), echo).await.ok()?
    }
}

fn login(server: &ServerAddr) -> (Option<&str>, Option<&str>) {
    (server.username(), server.password())
}

/// At least one server. A login that is not percent-encoded may still parse, with a part of it as the host.
/// The rest of it then shows as an `@` after the host, or as the login of a further URL.
fn parse(urls: &str) -> Result<Vec<ServerAddr>, &'static str> {
    let servers: Result<Vec<ServerAddr>, _> = urls.split(',').map(|url| url.trim().parse()).collect();
    let servers = servers.map_err(|_| if urls.contains('@') { BAD_LOGIN } else { NOT_URLS })?;
    let is_split = |server: &ServerAddr| {
        let url = server.clone().into_inner();
        let has_other_login = login(server) != (None, None) && login(server) != login(&servers[0]);
        has_other_login || url[url::Position::AfterPort..].contains('@')
    };
    if servers.iter().any(is_split) { Err(BAD_LOGIN) } else { Ok(servers) }
}

fn log(event: &Event, recent: &mut Recent) {
    let report = event.to_string();
    if !recent.admit(&report, Instant::now()) {
        return;
    }
    match event {
        Event::Connected | Event::Draining | Event::Closed => {
            tracing::info!(?report, "the NATS connection changed")
        }
        _ => tracing::warn!(?report, "NATS has a problem"),
    }
}

/// The reports logged in the last minute, kept to de-duplicate those that come with each message or attempt.
#[derive(Default)]
struct Recent(HashMap<String, Instant>);

impl Recent {
    const WINDOW: Duration = Duration::from_secs(60);
    const MAX_REPORTS: usize = 20;

    fn admit(&mut self, report: &str, now: Instant) -> bool {
        self.0.retain(|_, logged| now.duration_since(*logged) < Self::WINDOW);
        let is_news = self.0.len() < Self::MAX_REPORTS && !self.0.contains_key(report);
        if is_news {
            self.0.insert(report.into(), now);
        }
        is_news
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_that_would_be_misread_is_refused() {
        for login in [
            "ann:4222/x",
            "ann:a/b",
            "ann:1?x",
            "ann:1#x",
            "ann:1,x",
            "ann:a@b/c",
            "ann:a@b,c",
            "to/ken",
            "to,ken",
        ] {
            assert_eq!(parse(&format!("nats://{login}@nats.example")).err(), Some(BAD_LOGIN), "{login}");
        }
        assert_eq!(parse("http://nats.example").err(), Some(NOT_URLS));
        for urls in ["nats://ann:a%2Fb@one/", "ann:a@b@one, two", "tls://token@one,tls://token@two"] {
            assert_eq!(parse(urls).unwrap()[0].host(), "one");
        }
    }

    #[test]
    fn a_report_is_logged_once_a_minute_and_only_so_many_are() {
        let mut recent = Recent::default();
        let start = Instant::now();
        let logged = (0..150).filter(|&second| recent.admit("denied", start + Duration::from_secs(second)));
        assert_eq!(logged.collect::<Vec<_>>(), [0, 60, 120]);
        let later = start + Duration::from_secs(600);
        assert_eq!((0..100).filter(|number| recent.admit(&number.to_string(), later)).count(), 20);
    }
}
