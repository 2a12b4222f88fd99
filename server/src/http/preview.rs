//! What a chat app shows for a link to one of the client's pages.

use std::time::Duration;

use actix_web::HttpRequest;
use html_escape::encode_quoted_attribute;
use hunchless_engine::RoomCode;
use tokio::time::timeout;

use super::context::RequestContext;
use crate::app::App;
use crate::store::Link;

/// The page matters more than its preview, so it waits no longer than this for the database.
const LOOKUP_DEADLINE: Duration = Duration::from_secs(1);

struct Preview {
    title: String,
    /// Takes the place of the page's own.
    description: Option<String>,
}

/// Neither a square, a clue nor a line.
fn of_board(link: Link) -> Preview {
    let board = &link.board.board;
    let title = link.board.labels().title.unwrap_or_else(|| match link.owner_name {
        Some(name) => format!("{name} has sent you a board"),
        None => "A board for you".into(),
    });
    let size = board.size().to_string().replace('x', " × ");
    let facts =
        format!("Level {}, {size}. Every clue is true, and you need no account to play.", board.level);
    Preview { title, description: Some(facts) }
}

async fn find(app: &'static App, request: &HttpRequest) -> Option<Preview> {
    let mut segments = request.path().split('/').skip(1);
    match (segments.next()?, segments.next()?) {
        // Any code gets its title, so this tells nobody whether a room exists.
        ("r", code) => Some(Preview {
            title: format!("Join room {}", code.parse::<RoomCode>().ok()?),
            description: None,
        }),
        ("b", id) => {
            RequestContext::admit(app, request).ok()?;
            timeout(LOOKUP_DEADLINE, app.games.link(id)).await.ok()?.ok().map(of_board)
        }
        _ => None,
    }
}

/// Replaces the `content` of the meta tag for `property`.
fn set_meta(html: &mut String, property: &str, content: &str) -> Option<()> {
    let tag = html.find(&format!("property=\"{property}\""))?;
    let start = tag + html[tag..].find("content=\"")? + "content=\"".len();
    let end = start + html[start..].find('"')?;
    html.replace_range(start..end, &encode_quoted_attribute(content));
    Some(())
}

pub async fn fill_in(app: &'static App, request: &HttpRequest, mut html: String) -> String {
    let site = app.settings.public_origin().unwrap_or_default();
    set_meta(&mut html, "og:image", &format!("{site}/preview.png"));
    let Some(Preview { title, description }) = find(app, request).await else { return html };
    let title = format!("{title} · Hunchless");
    set_meta(&mut html, "og:title", &title);
    if let Some(description) = description {
        set_meta(&mut html, "og:description", &description);
    }
    html.replacen("<title>Hunchless<", &format!("<title>{}<", encode_quoted_attribute(&title)), 1)
}
