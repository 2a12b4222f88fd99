//! Reads `--smtp-url`. No error quotes any of it, since a misplaced piece may be part of the password.

use std::str::FromStr;

use lettre::transport::smtp::authentication::Credentials;
use percent_encoding::percent_decode_str;
use url::{Host, Url};

const FORMS: &str = "give smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST:PORT or smtp://HOST:PORT";
const ENCODE: &str = "percent-encode the user and the password: write / ? # and % as %2F %3F %23 and %25";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tls {
    /// TLS from the first byte.
    Implicit,
    /// STARTTLS, and no mail without it.
    Required,
    /// STARTTLS if the server offers it.
    Opportunistic,
    None,
}

pub struct SmtpUrl {
    /// A name, or an IP address without brackets.
    pub host: String,
    pub port: u16,
    pub tls: Tls,
    pub login: Option<Credentials>,
}

pub fn is_loopback(host: &Host<impl AsRef<str>>) -> bool {
    match host {
        Host::Domain(name) => name.as_ref() == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    }
}

fn login(url: &Url) -> Result<Option<Credentials>, &'static str> {
    let decode = |text| percent_decode_str(text).decode_utf8().map(String::from).map_err(|_| ENCODE);
    match (url.username(), url.password()) {
        ("", None) => Ok(None),
        ("", Some(_)) | (_, None) => Err("a login needs both parts, as USER:PASSWORD@HOST"),
        (user, Some(password)) => Ok(Some(Credentials::new(decode(user)?, decode(password)?))),
    }
}

impl FromStr for SmtpUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (_, rest) = text.split_once("://").ok_or(FORMS)?;
        // Any of these would end the authority early, and make a host of the user.
        if rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(['/', '?', '#'])) {
            return Err(ENCODE);
        }
        let url = Url::parse(text.trim()).map_err(|_| FORMS)?;
        if !matches!(url.path(), "" | "/") || url.fragment().is_some() {
            return Err("it takes no path after the host and port");
        }
        let asks_for_tls = match url.query() {
            None | Some("") => false,
            Some("tls=required") => true,
            Some(_) => return Err("its only parameter is ?tls=required; a login gets TLS without it"),
        };
        let host = Host::parse(url.host_str().ok_or(FORMS)?).map_err(|_| FORMS)?;
        let login = login(&url)?;
        let (tls, usual_port) = match url.scheme() {
            "smtps" => (Tls::Implicit, 465),
            "smtp" if asks_for_tls => (Tls::Required, 587),
            "smtp" if login.is_none() => (Tls::None, 25),
            "smtp" if is_loopback(&host) => (Tls::Opportunistic, 25),
            "smtp" => (Tls::Required, 25),
            _ => return Err(FORMS),
        };
        let host = match host {
            Host::Ipv6(address) => address.to_string(),
            other => other.to_string(),
        };
        Ok(Self { host, port: url.port().unwrap_or(usual_port), tls, login })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_needs_tls_everywhere_but_on_loopback() {
        for (text, host, port, tls) in [
            ("smtp://u:p@mail.example.org:587", "mail.example.org", 587, Tls::Required),
            ("smtp://u:p@192.0.2.1", "192.0.2.1", 25, Tls::Required),
            ("smtp://u:p@localhost.example.org", "localhost.example.org", 25, Tls::Required),
            ("smtp://u:p@LocalHost:2525/", "localhost", 2525, Tls::Opportunistic),
            ("smtp://u:p@127.0.0.1", "127.0.0.1", 25, Tls::Opportunistic),
            ("smtp://u:p@[::1]", "::1", 25, Tls::Opportunistic),
            ("smtp://u:p@127.0.0.1?tls=required", "127.0.0.1", 587, Tls::Required),
            (" SMTPS://u:p@mail.example.org\r\n", "mail.example.org", 465, Tls::Implicit),
            ("smtp://relay.example.org", "relay.example.org", 25, Tls::None),
        ] {
            let url: SmtpUrl = text.parse().unwrap();
            assert_eq!((url.host.as_str(), url.port, url.tls), (host, port, tls), "{text}");
        }
    }

    #[test]
    fn a_user_may_be_an_email_address_and_a_password_is_decoded() {
        let url: SmtpUrl = "smtps://ann@example.org:a%2Fb:c@d@mail.example.org".parse().unwrap();
        assert_eq!(url.host, "mail.example.org");
        assert_eq!(url.login, Some(Credentials::new("ann@example.org".into(), "a/b:c@d".into())));
    }

    #[test]
    fn what_could_be_misread_is_refused_with_its_cause() {
        for (text, cause) in [
            ("smtp://user:2525/secret@host", "percent-encode"),
            ("smtp://user:2525?secret@host", "percent-encode"),
            ("smtp://user:se#cret@host", "percent-encode"),
            ("smtp://ann@example.org:25/secret@host", "percent-encode"),
            ("smtp://user:%ff@host", "percent-encode"),
            ("smtp://user:secret@host?starttls=true", "only parameter"),
            ("smtp://user:secret@host?tls=required&x=1", "only parameter"),
            ("smtp://user:secret@host/name", "no path"),
            ("smtp://secret@host", "both parts"),
            ("smtp://user:secret", "smtps://"),
            ("smtp://", "smtps://"),
            ("host:25", "smtps://"),
            ("https://host", "smtps://"),
        ] {
            assert!(text.parse::<SmtpUrl>().is_err_and(|error| error.contains(cause)), "{text}");
        }
    }
}
