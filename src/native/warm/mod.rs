//! Warm runs: a fork of a started interpreter, or a fresh class loader in a started JVM.
//!
//! Starting costs 20 to 250 ms where a small board costs one. A warm run is only a shortcut: one
//! that takes long, grows large or does anything unusual is given up, and made in the ordinary way.

mod host;
mod server;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(super) use host::Host;

use super::launch::Program;
use super::run::Stop;
use crate::program::{Job, Limits, Outcome};
use server::Server;

/// Beside a run of this length, a start costs little.
const PATIENCE: Duration = Duration::from_millis(500);

/// A run that is given up wastes its time and its server. So many are borne, and one more for
/// each `HITS_PER_MISS` that succeed.
const FREE_MISSES: usize = 2;
const HITS_PER_MISS: usize = 16;

/// The servers of one program.
pub(super) struct Pool<'a> {
    program: &'a Program,
    host: &'a Host,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_started: bool,
    idle: Vec<Server>,
    hits: usize,
    misses: usize,
}

impl<'a> Pool<'a> {
    pub fn new(program: &'a Program, host: &'a Host) -> Self {
        Self { program, host, state: Mutex::default() }
    }

    /// At the first call, starts `count` servers without waiting for them, and gives true.
    pub fn start_once(&self, hash_seed: u32, count: usize) -> bool {
        let mut state = self.state();
        if std::mem::replace(&mut state.is_started, true) {
            return false;
        }
        state
            .idle
            .extend((0..count).flat_map(|_| Server::start(self.program, self.host, hash_seed)));
        true
    }

    /// `None` if this needs a cold run.
    pub fn run(&self, job: Job, stop: Stop) -> Option<Outcome> {
        let idle = {
            let mut state = self.state();
            if state.misses > FREE_MISSES + state.hits / HITS_PER_MISS {
                state.idle.clear();
                return None;
            }
            let fitting = state.idle.iter().rposition(|server| server.hash_seed == job.hash_seed);
            fitting.map(|index| state.idle.remove(index))
        };
        let server = idle.or_else(|| Server::start(self.program, self.host, job.hash_seed));
        let limits = Limits { cpu: PATIENCE.min(job.limits.cpu / 2), ..job.limits };
        let served = server.and_then(|mut server| {
            let run = server.run(self.program, job, &limits, stop)?;
            Some((server, run))
        });
        let mut state = self.state();
        let Some((server, run)) = served else {
            state.misses += usize::from(!stop());
            return None;
        };
        state.hits += 1;
        state.idle.push(server);
        Some(run)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
