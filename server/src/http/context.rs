//! A request that has been counted against the rate limit: its address, its origin and its session.

use std::net::IpAddr;

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;
use hunchless_schema::wire::{RefusalCode, SessionEnd};

use super::headers::{bearer, client_address};
use crate::admission::RateLimit;
use crate::app::App;
use crate::runtime::Refused;
use crate::store::{AccountId, Lookup, SESSION_MS, Session, SessionToken};

pub const COOKIE: &str = "hunchless_session";

pub fn no_session() -> Refused {
    Refused::new(RefusalCode::Unauthorized, "there is no session; sign in or become a guest")
}

pub struct RequestContext {
    pub app: &'static App,
    pub request: HttpRequest,
    pub address: IpAddr,
}

impl RequestContext {
    /// Counts the request against its session and its address.
    pub(super) fn admit(app: &'static App, request: &HttpRequest) -> Result<Self, Refused> {
        let context = Self { app, request: request.clone(), address: client_address(app.settings, request) };
        let token = context.required_token().ok();
        app.admission.rate_limits.spend_by_token(RateLimit::Request, token.as_ref(), context.address)?;
        Ok(context)
    }

    fn header(&self, name: header::HeaderName) -> Option<&str> {
        self.request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
    }

    /// Refuses a request that a page of another site made.
    pub(super) fn check_origin(&self) -> Result<(), Refused> {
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

    pub fn cookie_token(&self) -> Option<SessionToken> {
        self.request.cookie(COOKIE).map(|cookie| SessionToken(cookie.value().into()))
    }

    pub fn required_token(&self) -> Result<SessionToken, Refused> {
        bearer(&self.request)
            .map(|token| SessionToken(token.into()))
            .or_else(|| self.cookie_token())
            .ok_or_else(no_session)
    }

    /// The check against cross-site request forgery (CSRF), for a request that acts in a player's name. A browser
    /// sends its cookie unasked, so a cookie counts only beside the origin of our own pages.
    pub(super) fn check_csrf(&self) -> Result<(), Refused> {
        if bearer(&self.request).is_some() {
            return Ok(());
        }
        self.header(header::ORIGIN)
            .ok_or_else(|| Refused::forbidden("a request with a cookie needs an Origin"))?;
        self.check_origin()
    }

    pub async fn session(&self) -> Result<Option<Session>, Refused> {
        let Ok(token) = self.required_token() else { return Ok(None) };
        let purpose = if self.request.head().upgrade() { Lookup::Handshake } else { Lookup::Request };
        let App { sessions, store, trusted_clock, .. } = self.app;
        Ok(sessions.find(store, token.key(), purpose, trusted_clock.now()).await?)
    }

    /// Unless the method is GET or HEAD, this also makes the CSRF check.
    pub async fn required_session(&self) -> Result<Session, Refused> {
        let session = self.session().await?.ok_or_else(no_session)?;
        if !self.request.method().is_safe() {
            self.check_csrf()?;
        }
        Ok(session)
    }

    /// Why the request's session has ended, if that is on record.
    pub async fn session_end(&self) -> Result<Option<SessionEnd>, Refused> {
        let Ok(token) = self.required_token() else { return Ok(None) };
        Ok(self.app.store.session_end(token.key()).await?)
    }

    pub async fn account_id(&self) -> Result<Option<AccountId>, Refused> {
        Ok(self.session().await?.map(|session| session.account.id))
    }

    /// The cookie that holds `token`, or without one the cookie that clears it.
    pub fn session_cookie(&self, token: Option<&SessionToken>) -> Cookie<'static> {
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
