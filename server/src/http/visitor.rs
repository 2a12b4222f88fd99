//! Who is making a request: from which address, from which site, and with whose session.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;
use hunchless_schema::wire::RefusalCode;

use crate::app::App;
use crate::clock;
use crate::limits::Action;
use crate::refused::Refused;
use crate::store::Account;

const COOKIE: &str = "hunchless_session";
/// The longest that browsers keep a cookie.
pub const SESSION: Duration = Duration::days(400);

pub struct Visitor<'a> {
    app: &'static App,
    request: &'a HttpRequest,
    pub address: IpAddr,
}

impl<'a> Visitor<'a> {
    /// Counts the request against its address.
    pub fn admit(app: &'static App, request: &'a HttpRequest) -> Result<Self, Refused> {
        let address = address(app, request);
        app.limits.spend(Action::Request, address)?;
        Ok(Self { app, request, address })
    }

    fn header(&self, name: header::HeaderName) -> Option<&'a str> {
        self.request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
    }

    fn bearer(&self) -> Option<&'a str> {
        let (scheme, token) = self.header(header::AUTHORIZATION)?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    }

    /// Refuses a request that a page of another site made.
    pub fn check_origin(&self) -> Result<(), Refused> {
        let Some(origin) = self.header(header::ORIGIN) else { return Ok(()) };
        let public = self.app.settings.public_url.as_ref().map(|url| url.origin().ascii_serialization());
        let same_host = origin.split_once("://").zip(self.header(header::HOST));
        if public.as_deref() == Some(origin)
            || same_host.is_some_and(|((_, from), to)| from.eq_ignore_ascii_case(to))
        {
            return Ok(());
        }
        Err(Refused::forbidden("this request comes from another site; behind a proxy, set --public-url"))
    }

    pub async fn account(&self) -> Result<Option<Account>, Refused> {
        let cookie = self.request.cookie(COOKIE);
        let Some(token) = self.bearer().or(cookie.as_ref().map(Cookie::value)) else { return Ok(None) };
        Ok(self.app.store.signed_in(token, clock::now()).await?)
    }

    pub async fn required_account(&self) -> Result<Account, Refused> {
        let signed_out =
            || Refused::new(RefusalCode::Unauthorized, "there is no session; sign in or become a guest");
        self.account().await?.ok_or_else(signed_out)
    }

    /// The account for a request that changes something. A browser sends its cookie unasked, so a
    /// cookie counts only beside the origin of our own pages.
    pub async fn acting_account(&self) -> Result<Account, Refused> {
        let account = self.required_account().await?;
        if self.bearer().is_none() {
            self.header(header::ORIGIN)
                .ok_or_else(|| Refused::forbidden("a request with a cookie needs an Origin"))?;
            self.check_origin()?;
        }
        Ok(account)
    }

    pub fn session_cookie(&self, token: String) -> Cookie<'static> {
        let public_https = self.app.settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
        // A browser on plain http would drop a secure cookie, so its own origin has the last word.
        let secure = self.header(header::ORIGIN).map_or(public_https, |origin| origin.starts_with("https:"));
        Cookie::build(COOKIE, token)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure)
            .max_age(SESSION)
            .finish()
    }
}

/// The last address on the way here that is not a trusted proxy. Anyone can write the earlier ones.
fn address(app: &App, request: &HttpRequest) -> IpAddr {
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
