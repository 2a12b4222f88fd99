//! The routes that say whose site this is and for how long it keeps things, and how a request reached it.

use hunchless_schema::wire::{Arrival, REPORT_DAYS, Site};

use crate::http::arrival;
use crate::http::context::RequestContext;
use crate::http::responses::{Reply, json};

pub async fn show(context: RequestContext) -> Reply<Site> {
    let app = context.app;
    let site = &app.settings.site;
    Ok(json(Site {
        name: site.name.clone(),
        contact: site.contact.clone(),
        terms: site.terms.clone(),
        retention_days: (app.settings.retention.as_secs() / (24 * 3600)) as u32,
        report_days: REPORT_DAYS,
        backup_days: app.backups.retention_days(),
    }))
}

pub async fn arrival(RequestContext { app, request, .. }: RequestContext) -> Reply<Arrival> {
    let installation = app.games.context.secret.hash("installation")[..16].into();
    Ok(json(arrival::describe(&request, &app.settings.trusted_proxies, installation)))
}
