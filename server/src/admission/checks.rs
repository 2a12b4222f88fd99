//! All of admission control in one place, for the layers above to hold.

use std::time::Instant;

use super::drain::Drain;
use super::overload::LoadShedder;
use super::quotas::Quotas;
use super::rate_limits::RateLimits;
use super::switches::Switches;
use crate::runtime::Settings;

pub struct Admission {
    pub rate_limits: RateLimits,
    pub quotas: Quotas,
    pub overload: LoadShedder,
    pub drain: Drain,
    pub switches: Switches,
}

impl Admission {
    pub fn new(settings: &'static Settings, switches: Switches) -> Self {
        Self {
            rate_limits: RateLimits::new(settings.rate_limit_exempt.clone()),
            quotas: Quotas::new(settings),
            overload: LoadShedder::new(Instant::now()),
            drain: Drain::default(),
            switches,
        }
    }
}
