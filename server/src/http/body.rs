//! Middleware that reads each request's whole body before it is routed, within a size and a deadline.
//! actix-http has a deadline for a request's head, but none for its body.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::body::{self, BodyStream, BoxBody, SizedStream};
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use actix_web::{Error, HttpMessage, HttpResponse};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use crate::runtime::Refused;

const MAX_BYTES: usize = 4096;
/// For a design with every line written, or a puzzle file.
const MAX_BOARD_BYTES: usize = 256 * 1024;
const DEADLINE: Duration = Duration::from_secs(10);

pub async fn read_ahead(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let mut payload = request.take_payload();
    if matches!(payload, Payload::None) {
        return next.call(request).await;
    }
    let limit = if request.path().starts_with("/api/boards") { MAX_BOARD_BYTES } else { MAX_BYTES };
    let reading = body::to_bytes_limited(BodyStream::new(&mut payload), limit);
    let (status, cause) = match timeout(DEADLINE, reading).await {
        Ok(Ok(Ok(body))) => {
            request.set_payload(body.into());
            return next.call(request).await;
        }
        Ok(Ok(Err(cause))) => {
            (StatusCode::BAD_REQUEST, format!("the request's body cannot be read: {cause}"))
        }
        Ok(Err(_)) => (StatusCode::BAD_REQUEST, format!("a request's body has at most {limit} bytes")),
        Err(_) => (
            StatusCode::REQUEST_TIMEOUT,
            format!("a request's body must arrive within {} s", DEADLINE.as_secs()),
        ),
    };
    Ok(request.into_response(refuse_and_close(status, &cause, payload)?))
}

/// actix-http closes the connection only if the unread payload outlives the response's body. If a chunked one
/// is dropped sooner, it waits for the rest, without a deadline.
fn refuse_and_close(status: StatusCode, cause: &str, unread: Payload) -> Result<HttpResponse, Error> {
    let refusal = Bytes::from(serde_json::to_vec(&Refused::bad_request(cause).0)?);
    let length = refusal.len() as u64;
    let holding_payload = stream::iter([refusal]).map(move |bytes| {
        let _held = &unread;
        Ok::<_, Infallible>(bytes)
    });
    let mut response = HttpResponse::build(status);
    response.content_type("application/json").force_close();
    Ok(response.body(SizedStream::new(length, holding_payload)))
}
