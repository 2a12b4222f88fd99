//! `hunchless serve`: opens the ports and the database, and runs until stopped.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use actix_web::dev::Server;
use futures_util::future::{OptionFuture, join_all, try_join_all};
use tokio::time::timeout;
use url::Url;

use super::lan;
use super::output::Failure;
use crate::app::{App, drain, start_jobs, stop_request};
use crate::cluster::Nats;
use crate::http;
use crate::ownership::{renew_exclusive_lease, take_first_lease};
use crate::runtime::GameThreads;
use crate::store::{Database, LeaseHolder, open_store};

pub use super::serve_options::Options;

/// How long a stop waits for a write that the next start can do without.
const LAST_WRITE: Duration = Duration::from_millis(500);

fn bind(address: &str, flag: &str) -> Result<(TcpListener, SocketAddr), Failure> {
    let listener = http::bind(address.trim()).map_err(|cause| {
        format!("cannot listen on {address}: {cause}. Choose another address with {flag}")
    })?;
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}

/// The address of a listener as phones on the local network see it.
fn lan_url(bound: SocketAddr) -> Result<Url, Failure> {
    if bound.ip().is_loopback() {
        return Err(format!(
            "phones cannot reach {bound}; with --lan, leave out --listen or give it 0.0.0.0:PORT"
        )
        .into());
    }
    let host = if bound.ip().is_unspecified() { lan::address()?.into() } else { bound.ip() };
    Ok(format!("http://{}", SocketAddr::new(host, bound.port())).parse()?)
}

pub fn run(mut options: Options) -> Result<(), Failure> {
    options.logging.start();
    let (players, address) = bind(options.listen_address(), "--listen")?;
    if options.lan && options.public_url.is_none() {
        options.public_url = Some(lan_url(address)?);
    }
    let (operators, admin) = bind(&options.admin_listen, "--admin-listen")?;
    let settings = options.settings()?;
    let database = options.database.parse()?;
    let mailer = options.mailer(address)?;
    if options.nats_url.is_some() && matches!(database, Database::Sqlite(_)) {
        return Err("--nats-url needs a postgres:// --database, which all the nodes share".into());
    }
    let cannot_open = |error| options.backups.folder.explain("open", &database, &error);
    let _lock = database.lock().map_err(cannot_open)?;
    let backup_dir = settings.backups.as_ref().map(|backups| &*backups.folder);
    let (store, event_writer) =
        open_store(&database, options.database_pool, backup_dir).map_err(cannot_open)?;
    let shown = settings.public_origin().unwrap_or(format!("http://{address}"));
    actix::System::new().block_on(async {
        let nats = OptionFuture::from(options.nats_url.as_deref().map(Nats::connect)).await.transpose()?;
        let started = App::build(settings, GameThreads::start(), store, event_writer, mailer, nats).await;
        let app = started.map_err(|error| options.backups.folder.explain("use", &database, &error))?;
        let holder = match (&database, &app.cluster) {
            (Database::Sqlite(_), _) => None,
            (Database::Postgres(_), Some(_)) => Some(LeaseHolder::Node(&app.node)),
            (Database::Postgres(_), None) => Some(LeaseHolder::Alone(&app.node)),
        };
        if let Some(holder) = holder {
            take_first_lease(app.store, holder)
                .await
                .map_err(|cause| format!("cannot use {database}: {cause}"))?;
        }
        let running = serve(app, players, operators).await?;
        println!("Hunchless is ready at {shown}");
        if options.lan {
            print!("{}", lan::qr_code(&shown)?);
        }
        let places = format!("Metrics are at http://{admin}/metrics. Games are kept in {database}.");
        tracing::info!(node = %app.node, "Listening on {address}. {places}");
        tracing::info!("It takes up to {} sockets.", app.settings.node_limits.max_sockets);
        if let Some(alone @ LeaseHolder::Alone(_)) = holder {
            tokio::select! {
                stopped = running => stopped?,
                ousted = renew_exclusive_lease(app.store, &app.node) => {
                    return Err(format!("stopped using {database}: {ousted}").into());
                }
            }
            drop(timeout(LAST_WRITE, app.store.end_lease(alone)).await);
        } else {
            running.await?;
        }
        app.threads.stop();
        drop(
            timeout(LAST_WRITE, app.store.set_clock_mark(app.trusted_clock.mark(), app.uptime.outages()))
                .await,
        );
        app.store.close().map_err(|cause| format!("cannot close {database}: {cause}").into())
    })
}

/// Starts the jobs and the listeners, and returns a future that ends once the server has been stopped and has drained.
async fn serve(
    app: &'static App,
    players: TcpListener,
    operators: TcpListener,
) -> Result<impl Future<Output = std::io::Result<()>>, Failure> {
    let stop_request = stop_request()?;
    start_jobs(app).await?;
    let servers = [http::serve_players(app, players)?, http::serve_operators(app, operators)?];
    let handles = servers.each_ref().map(Server::handle);
    actix::spawn(async move {
        stop_request.await;
        drain(app).await;
        join_all(handles.iter().map(|handle| handle.stop(true))).await;
    });
    Ok(async { try_join_all(servers).await.map(drop) })
}
