//! Reads one text message as a command, or says what is wrong with it.

use hunchless_schema::wire::Request;
use serde::Deserialize;

/// A message that is no command, with its id if it has one to answer to.
pub struct Unreadable {
    pub id: Option<String>,
    pub cause: String,
}

pub fn decode(text: &str) -> Result<Request, Unreadable> {
    #[derive(Deserialize)]
    struct OnlyId {
        id: String,
    }

    serde_json::from_str(text).map_err(|cause| {
        let what = if cause.is_data() { "that is not a valid command" } else { "that is not valid JSON" };
        let id = serde_json::from_str(text).ok().map(|OnlyId { id }| id);
        // The cause quotes the message, in which one byte may be spelled as six.
        Unreadable { id, cause: format!("{what}: {:.200}", cause.to_string()) }
    })
}
