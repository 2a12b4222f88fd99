//! Who is making a request: from which address, from which site, and with whose session.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;
use hunchless_schema::wire::RefusalCode;

use crate::admission::{ChargedTo, RateLimit};
use crate::app::App;
use crate::runtime::Refused;
use crate::store::{Account, Lookup, SESSION_MS, Session, Token};

pub const COOKIE: &str = "hunchless_session";

fn signed_out() -> Refused {
    Refused::new(RefusalCode::Unauthorized, "there is no session; sign in or become a guest")
}

pub struct RequestContext<'a> {
    app: &'static App,
    request: &'a HttpRequest,
    pub address: IpAddr,
}

impl<'a> RequestContext<'a> {
    /// Counts the request against its session and its address.
    pub fn admit(app: &'static App, request: &'a HttpRequest) -> Result<Self, Refused> {
        let visitor = Self { app, request, address: address(app, request) };
        let token = visitor.required_token().ok();
        app.limits.spend_as_visitor(RateLimit::Request, token.as_ref(), visitor.address)?;
        Ok(visitor)
    }

    /// Counts `action` against this visitor's account and address.
    pub fn spend(&self, action: RateLimit, account: &Account) -> Result<(), Refused> {
        self.app.limits.spend(action, ChargedTo { account: account.id, address: self.address })
    }

    fn header(&self, name: header::HeaderName) -> Option<&'a str> {
        self.request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
    }

    /// Refuses a request that a page of another site made.
    pub fn check_origin(&self) -> Result<(), Refused> {
        let Some(origin) = self.header(header::ORIGIN) else { return Ok(()) };
        let public = self.app.settings.public_origin();
        let same_host = origin.split_once("://").zip(self.header(header::HOST));
        if public.as_deref() == Some(origin)
            || same_host.is_some_and(|((_, from), to)| from.eq_ignore_ascii_case(to))
        {
            return Ok(());
        }
        Err(Refused::forbidden("this request comes from another site; behind a proxy, set --public-url"))
    }

    pub fn cookie_token(&self) -> Option<Token> {
        self.request.cookie(COOKIE).map(|cookie| Token(cookie.value().into()))
    }

    pub fn required_token(&self) -> Result<Token, Refused> {
        bearer(self.request)
            .map(|token| Token(token.into()))
            .or_else(|| self.cookie_token())
            .ok_or_else(signed_out)
    }

    pub async fn session(&self) -> Result<Option<Session>, Refused> {
        let Ok(token) = self.required_token() else { return Ok(None) };
        let purpose = if self.request.head().upgrade() { Lookup::Handshake } else { Lookup::Request };
        Ok(self.app.store.session(token.key(), purpose, self.app.trusted_clock.now()).await?)
    }

    pub async fn account(&self) -> Result<Option<Account>, Refused> {
        Ok(self.session().await?.map(|session| session.account))
    }

    pub async fn required_session(&self) -> Result<Session, Refused> {
        self.session().await?.ok_or_else(signed_out)
    }

    /// The session for a request that changes something. A browser sends its cookie unasked, so a
    /// cookie counts only beside the origin of our own pages.
    pub async fn acting_session(&self) -> Result<Session, Refused> {
        let session = self.required_session().await?;
        if bearer(self.request).is_none() {
            self.header(header::ORIGIN)
                .ok_or_else(|| Refused::forbidden("a request with a cookie needs an Origin"))?;
            self.check_origin()?;
        }
        Ok(session)
    }

    pub async fn acting_account(&self) -> Result<Account, Refused> {
        Ok(self.acting_session().await?.account)
    }

    /// The cookie that holds `token`, or without one the cookie that clears it.
    pub fn session_cookie(&self, token: Option<&Token>) -> Cookie<'static> {
        let public_https = self.app.settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
        // A browser on plain http would drop a secure cookie, so its own page has the last word.
        let page = self.header(header::ORIGIN).or(self.header(header::REFERER));
        let secure = page.map_or(public_https, |page| page.starts_with("https:"));
        Cookie::build(COOKIE, token.map_or(String::new(), |token| token.0.clone()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure)
            .max_age(Duration::milliseconds(token.map_or(0, |_| SESSION_MS.cast_signed())))
            .finish()
    }
}

pub fn bearer(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The last address on the way here that is not a trusted proxy. Anyone can write the earlier ones.
pub fn address(app: &App, request: &HttpRequest) -> IpAddr {
    let mut address =
        request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    let lines = request.headers().get_all("x-forwarded-for").map(|line| line.to_str().unwrap_or_default());
    for hop in lines.flat_map(|line| line.split(',')).map(str::trim).collect::<Vec<_>>().into_iter().rev() {
        let earlier = hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip()));
        match earlier {
            Ok(earlier) if app.settings.trusted_proxies.iter().any(|proxy| proxy.contains(&address)) => {
                address = earlier.to_canonical();
            }
            _ => break,
        }
    }
    address
}
