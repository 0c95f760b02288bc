//! Shows that a long search is alive. It appears only on a terminal, and only after a second.

use indicatif::{HumanCount, ProgressBar};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(125);

#[derive(Default)]
pub struct Meter(Option<Watched>);

#[derive(Clone, Default)]
struct Watched {
    work: Arc<AtomicU64>,
    /// The spinner, and the work at which it was last drawn or cleared.
    shown: Arc<Mutex<(Option<ProgressBar>, u64)>>,
}

impl Meter {
    pub fn start(budget: u64) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let watched = Watched::default();
        let watcher = watched.clone();
        let spawned = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(DELAY);
            loop {
                watcher.draw(budget);
                std::thread::sleep(TICK);
            }
        });
        Self(spawned.ok().map(|_| watched))
    }

    pub fn counter(&self) -> Option<Arc<AtomicU64>> {
        self.0.as_ref().map(|watched| watched.work.clone())
    }

    /// Takes the spinner away before other output. It comes back if more work is done.
    pub fn clear(&self) {
        if let Some((watched, Ok(mut shown))) = self.0.as_ref().map(|watched| (watched, watched.shown.lock())) {
            shown.0.take().inspect(|spinner| spinner.finish_and_clear());
            shown.1 = watched.work.load(Ordering::Relaxed);
        }
    }
}

impl Watched {
    fn draw(&self, budget: u64) {
        let Ok(mut shown) = self.shown.lock() else { return };
        let work = self.work.load(Ordering::Relaxed);
        if std::mem::replace(&mut shown.1, work) < work {
            let spinner = shown.0.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!(
                "searching: {} units of work so far; each job may use {}",
                HumanCount(work),
                HumanCount(budget)
            ));
            spinner.tick();
        }
    }
}
