//! Limits the guessing of room codes.
//!
//! A command that names a room is charged before the room is looked for, and refunded if the code was right. Were it
//! charged afterwards, a right guess would get through a spent allowance. The socket's own node charges, since a
//! room's owner never hears of the wrong guesses.

use hunchless_schema::wire::{Accepted, Reason, RefusalCode};

use crate::admission::RateLimit;
use crate::app::App;
use crate::games::{Caller, parse_room_code};
use crate::runtime::Refused;

/// Runs `command`, which names the room `typed`. Once the allowance is spent, only the room's members get through.
pub async fn limit_guesses(
    app: &App,
    caller: &Caller,
    typed: &str,
    command: impl Future<Output = Result<Accepted, Refused>>,
) -> Result<Accepted, Refused> {
    let charge = match app.admission.rate_limits.charge(RateLimit::WrongCode, caller.charged_to()) {
        Ok(charge) => charge,
        Err(_) if is_member(app, caller, typed).await? => return command.await,
        Err(exceeded) => return Err(exceeded.into()),
    };
    let answer = command.await;
    if !answer.as_ref().is_err_and(suggests_no_room) {
        charge.refund();
    }
    answer
}

async fn is_member(app: &App, caller: &Caller, typed: &str) -> Result<bool, Refused> {
    let Ok(code) = parse_room_code(typed) else { return Ok(false) };
    Ok(app.store.is_member(code, caller.account).await?)
}

/// A quota on rooms counts too: it refuses every code but those of the rooms in use.
fn suggests_no_room(refused: &Refused) -> bool {
    refused.is(RefusalCode::NotFound)
        || matches!(refused.0.reason, Some(Reason::TooManyOpen | Reason::AddressFull | Reason::ServerFull))
}
