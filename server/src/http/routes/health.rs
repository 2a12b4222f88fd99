//! The health checks, which both listeners answer.

use actix_web::http::Method;

use crate::http::access::Unmetered;
use crate::http::responses::Raw;
use crate::http::route::Route;

const TEXT: &str = "text/plain; charset=utf-8";

pub fn health_routes() -> [Route; 2] {
    let alive = async |_: Unmetered| Raw::text(TEXT, "alive\n".into());
    let ready = async |Unmetered(app)| app.check_ready().await.map(|()| Raw::text(TEXT, "ready\n".into()));
    [
        Route::new(Method::GET, "/healthz", alive, "Whether the process is alive"),
        Route::new(Method::GET, "/readyz", ready, "Whether it is ready for players"),
    ]
}
