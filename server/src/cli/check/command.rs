//! The order of the checks. One that fails stops only those that depend on it.

use super::finding::{Finding, Findings};
use super::{database, listeners, public_address, services};
use crate::cli::output::Failure;
use crate::cli::serve_options;
use crate::mail::Email;

#[derive(clap::Args)]
#[group(id = "check")]
pub struct Options {
    /// Also send a test mail to this address
    #[arg(long, value_name = "ADDRESS")]
    send_to: Option<Email>,
    #[command(flatten)]
    serve: serve_options::Options,
}

pub fn run(Options { send_to, serve }: &Options) -> Result<(), Failure> {
    let mut findings = Findings::default();
    let settings = serve.settings();
    findings.add(
        "settings",
        settings.as_ref().map_or_else(Finding::refusal, |_| Finding::ok("Each is well formed")),
    );
    match serve.database.parse() {
        Ok(parsed) => database::check(&mut findings, serve, &parsed, settings.as_ref().ok()),
        Err(cause) => findings.add("database", Finding::refusal(cause)),
    }
    actix::System::new().block_on(async {
        findings.add("mail", services::mail(serve, send_to.as_ref()).await);
        findings.add("NATS", services::nats(serve).await);
        let (finding, listener) = listeners::players(serve).await;
        findings.add("players' port", finding);
        findings.add("admin port", listeners::admin(serve).await);
        public_address::check(&mut findings, serve, listener.as_ref()).await;
    });
    match findings.failures {
        0 => Ok(()),
        1 => Err("1 check failed".into()),
        several => Err(format!("{several} checks failed").into()),
    }
}
