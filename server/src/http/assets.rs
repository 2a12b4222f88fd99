//! Serves the browser client.

use actix_web::http::{Method, header};
use actix_web::{HttpRequest, HttpResponse};

use crate::client;
use crate::refused::Refused;

/// Serves a file of the client, or its page for any address that the client may have a screen for.
pub async fn serve(request: HttpRequest, page: &str) -> Result<HttpResponse, Refused> {
    let path = request.path().trim_start_matches('/');
    // Files under assets/ have their content's hash in their name.
    let is_asset = path.starts_with("assets/");
    let is_screen =
        !["assets/", "flags/", "api/"].iter().any(|folder| path.starts_with(folder)) && path != "metrics";
    let readable = matches!(*request.method(), Method::GET | Method::HEAD);
    // Each listener has one page, and not the other's.
    let file = client::file(path)
        .filter(|_| !path.ends_with(".html"))
        .or_else(|| client::file(page).filter(|_| is_screen));
    let file = file.filter(|_| readable).ok_or_else(|| Refused::not_found("page or route"))?;
    let caching = if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" };
    let mut response = HttpResponse::Ok();
    response.content_type(file.metadata.mimetype()).insert_header((header::CACHE_CONTROL, caching));
    Ok(response.body(file.data))
}
