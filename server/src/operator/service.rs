//! What the functions of this folder read.

use super::token::OperatorToken;
use crate::accounts::AccountChanges;
use crate::admission::Admission;
use crate::backups::Backups;
use crate::cluster::Cluster;
use crate::games::Games;
use crate::runtime::Gauges;
use crate::store::{NodeId, Store};

pub struct Operator {
    pub token: OperatorToken,
    pub node: NodeId,
    pub store: &'static Store,
    pub backups: &'static Backups,
    pub admission: &'static Admission,
    pub games: &'static Games,
    pub cluster: Option<&'static Cluster>,
    pub account_changes: &'static AccountChanges,
    pub gauges: &'static Gauges,
}
