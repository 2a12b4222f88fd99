//! The lines of chat that a room keeps in memory, and who may read each.

use std::collections::VecDeque;

use hunchless_engine::room::TeamId;

use crate::store::ChatEntry;

/// The lines that someone who joins is shown: so many of the room's, and so many of their team's.
pub(super) const CHAT_KEPT: usize = 50;

/// Oldest first. A team's lines are those of the latest round.
#[derive(Default)]
pub(super) struct Chat(VecDeque<ChatEntry>);

impl Chat {
    pub fn push(&mut self, line: ChatEntry) {
        let alike = || (0..self.0.len()).filter(|&index| self.0[index].team == line.team);
        if let Some(oldest) = alike().next().filter(|_| alike().count() >= CHAT_KEPT) {
            self.0.remove(oldest);
        }
        self.0.push_back(line);
    }

    /// Forgets what was said within teams, whose numbers will stand for other people. True if there was any.
    pub fn forget_teams(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain(|line| line.team.is_none());
        self.0.len() < before
    }

    /// What someone in `team` may read.
    pub fn read_by(&self, team: Option<TeamId>) -> impl Iterator<Item = &ChatEntry> {
        self.0.iter().filter(move |line| line.team.is_none() || line.team == team)
    }
}

impl From<Vec<ChatEntry>> for Chat {
    fn from(mut lines: Vec<ChatEntry>) -> Self {
        lines.sort_by_key(|line| line.number);
        let mut chat = Self::default();
        lines.into_iter().for_each(|line| chat.push(line));
        chat
    }
}
