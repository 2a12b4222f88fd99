//! The routes of boards that have a link. Playing one happens on the websocket.

use hunchless_engine::{LinkId, PlayId};
use hunchless_schema::wire::{
    BoardCreated, BoardLink, Closing, Design, Done, Ghosts, LinkResults, NewBoard, OwnBoards, Redesign,
    ResultRow, Upload,
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::admission::RateLimit;
use crate::games::parse_play_id;
use crate::http::access::Authenticated;
use crate::http::context::RequestContext;
use crate::http::extract::{Body, File, Path, Query};
use crate::http::responses::{Raw, Reply, json};
use crate::http::spreadsheet::{self, local_time, seconds, yes_or_no};
use crate::runtime::Refused;

#[derive(Deserialize, JsonSchema)]
pub struct BoardPath {
    #[schemars(with = "LinkId")]
    pub(super) board: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct RowPath {
    #[schemars(with = "LinkId")]
    board: String,
    #[schemars(with = "PlayId")]
    play: String,
}

pub async fn create(player: Authenticated, Body(new): Body<NewBoard>) -> Reply<BoardCreated> {
    Ok(json(BoardCreated { board: player.app.games.share_board(player.charged_to(), new).await? }))
}

pub async fn upload(
    player: Authenticated,
    Query(upload): Query<Upload>,
    File(file): File,
) -> Reply<BoardCreated> {
    Ok(json(BoardCreated {
        board: player.app.games.upload_board(player.charged_to(), upload, file.into()).await?,
    }))
}

pub async fn own(player: Authenticated) -> Reply<OwnBoards> {
    player.spend(RateLimit::Replay)?;
    Ok(json(player.app.games.own_boards(player.account.id).await?))
}

pub async fn show(context: RequestContext, Path(path): Path<BoardPath>) -> Reply<BoardLink> {
    Ok(json(context.app.games.open_link(&path.board, context.account_id().await?).await?))
}

pub async fn design(player: Authenticated, Path(path): Path<BoardPath>) -> Reply<Design> {
    Ok(json(player.app.games.design(&path.board, player.account.id).await?))
}

pub async fn redesign(
    player: Authenticated,
    Path(path): Path<BoardPath>,
    Body(asked): Body<Redesign>,
) -> Reply<Done> {
    player.app.games.redesign(player.charged_to(), &path.board, asked).await?;
    Ok(json(Done {}))
}

pub async fn set_closing(
    player: Authenticated,
    Path(path): Path<BoardPath>,
    Body(closing): Body<Closing>,
) -> Reply<Done> {
    player.spend(RateLimit::LinkChange)?;
    if closing.closes_at.is_some_and(|time| time.0 < 0 || Timestamp::from_millisecond(time.0).is_err()) {
        return Err(Refused::bad_request(
            "closes_at is milliseconds since 1970 began, before the year 9999 ends",
        ));
    }
    let link = player.app.games.own_link(&path.board, player.account.id).await?;
    player.app.store.set_closing(link.id, closing.closes_at).await?;
    Ok(json(Done {}))
}

pub async fn withdraw(player: Authenticated, Path(path): Path<BoardPath>) -> Reply<Done> {
    let link = player.app.games.own_link(&path.board, player.account.id).await?;
    player.app.store.withdraw_link(&link).await?;
    Ok(json(Done {}))
}

pub async fn ghosts(player: Authenticated, Path(path): Path<BoardPath>) -> Reply<Ghosts> {
    player.spend(RateLimit::Replay)?;
    Ok(json(player.app.games.ghosts(&path.board, player.account.id).await?))
}

pub async fn results(player: Authenticated, Path(path): Path<BoardPath>) -> Reply<LinkResults> {
    player.spend(RateLimit::Replay)?;
    let games = &player.app.games;
    Ok(json(games.results(games.link(&path.board).await?, player.account.id).await?))
}

pub async fn remove_row(player: Authenticated, Path(path): Path<RowPath>) -> Reply<Done> {
    player.spend(RateLimit::LinkChange)?;
    let link = player.app.games.own_link(&path.board, player.account.id).await?;
    let was_there = player.app.store.remove_entry(link.id, parse_play_id(&path.play)?).await?;
    if was_there { Ok(json(Done {})) } else { Err(Refused::not_found("row")) }
}

pub async fn results_csv(player: Authenticated, Path(path): Path<BoardPath>) -> Result<Raw, Refused> {
    player.spend(RateLimit::Replay)?;
    let (app, owner) = (player.app, player.account.id);
    let results = app.games.results(app.games.own_link(&path.board, owner).await?, owner).await?;
    let line = |row: ResultRow| {
        [
            row.name.into(),
            yes_or_no(row.solved),
            seconds(row.elapsed_ms),
            row.mistakes.to_string(),
            row.hints_used.to_string(),
            row.score.map(|score| score.to_string()).unwrap_or_default(),
            row.revealed.to_string(),
            local_time(row.started_at, &app.settings.timezone),
            yes_or_no(row.late),
            yes_or_no(row.seen_before),
        ]
    };
    let header = [
        "name",
        "solved",
        "seconds",
        "mistakes",
        "hints",
        "score",
        "squares",
        "started",
        "late",
        "seen_before",
    ];
    Ok(spreadsheet::download("results.csv", header, results.rows.into_iter().map(line)))
}
