//! Serves the browser client: compressed, and cached for as long as is safe.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use actix_web::http::header::{self, AcceptEncoding, ETag, Encoding, EntityTag, IfNoneMatch};
use actix_web::http::{Method, StatusCode};
use actix_web::web::{self, Bytes};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::read::GzEncoder;
use parking_lot::Mutex;
use rust_embed::EmbeddedFile;

use super::{client, preview};
use crate::app::App;
use crate::runtime::Refused;

/// By the hash of a file, of which the client has a fixed number.
static GZIPPED: Mutex<BTreeMap<[u8; 32], Bytes>> = Mutex::new(BTreeMap::new());

/// Serves a file of the client, or its page for any address that the client may have a screen for.
pub async fn serve(app: &'static App, request: HttpRequest, page: &str) -> Result<HttpResponse, Refused> {
    let path = request.path().trim_start_matches('/');
    let is_screen = !["assets/", "avatars/", "flags/", "api/"].iter().any(|folder| path.starts_with(folder))
        && path != "metrics";
    if matches!(*request.method(), Method::GET | Method::HEAD) {
        // Each listener has one page, and not the other's.
        if let Some(file) = client::file(path).filter(|_| !path.ends_with(".html")) {
            return send_file(&request, file).await;
        }
        if let Some(file) = client::file(page).filter(|_| is_screen) {
            let html = preview::fill_in(app, &request, String::from_utf8_lossy(&file.data).into()).await;
            let mut response = HttpResponse::Ok();
            if path.starts_with("b/") {
                // A board's link is for those who were given it, and not for a search engine.
                response.insert_header(("X-Robots-Tag", "noindex"));
            }
            return Ok(response
                .content_type("text/html")
                .insert_header((header::CACHE_CONTROL, "no-cache"))
                .body(html));
        }
    }
    Err(Refused::not_found("page or route"))
}

async fn send_file(
    request: &HttpRequest,
    EmbeddedFile { data, metadata }: EmbeddedFile,
) -> Result<HttpResponse, Refused> {
    let hash = metadata.sha256_hash();
    let kind = metadata.mimetype();
    let tag = EntityTag::new_weak(hex::encode(&hash[..12]));
    // Files under assets/ have their content's hash in their name.
    let caching = if request.path().starts_with("/assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let mut response = HttpResponse::Ok();
    response
        .insert_header((header::CACHE_CONTROL, caching))
        .insert_header((header::VARY, "Accept-Encoding"))
        .insert_header(ETag(tag.clone()));
    if matches!(request.get_header(), Some(IfNoneMatch::Items(held)) if held.iter().any(|held| held.weak_eq(&tag)))
    {
        return Ok(response.status(StatusCode::NOT_MODIFIED).finish());
    }
    response.content_type(kind);
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen =
        request.get_header::<AcceptEncoding>().and_then(|accepted| accepted.negotiate(offered.iter()));
    if chosen != Some(Encoding::gzip()) || ["image/png", "font/woff2"].contains(&kind) {
        return Ok(response.body(data));
    }
    Ok(response.insert_header((header::CONTENT_ENCODING, "gzip")).body(gzipped(hash, data).await?))
}

async fn gzipped(hash: [u8; 32], data: Cow<'static, [u8]>) -> Result<Bytes, Refused> {
    if let Some(kept) = GZIPPED.lock().get(&hash) {
        return Ok(kept.clone());
    }
    let compress = move || {
        let mut packed = Vec::new();
        GzEncoder::new(&*data, Compression::best()).read_to_end(&mut packed).expect("memory can be read");
        Bytes::from(packed)
    };
    let packed = web::block(compress).await.map_err(Refused::unavailable)?;
    Ok(GZIPPED.lock().entry(hash).or_insert(packed).clone())
}
