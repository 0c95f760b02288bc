//! A spinner that shows that a long search is still running. It appears only on a terminal, and only after a second.

use indicatif::{HumanCount, ProgressBar};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(125);

/// It holds `None` when standard error is not a terminal.
pub struct Spinner(Option<Progress>);

#[derive(Clone, Default)]
struct Progress {
    /// The units of work done so far, which the engines add to.
    work: Arc<AtomicU64>,
    /// The spinner, and the work at which it was last drawn or cleared.
    shown: Arc<Mutex<(Option<ProgressBar>, u64)>>,
}

impl Spinner {
    pub fn start(budget: u64) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let progress = Progress::default();
        let shared = progress.clone();
        std::thread::spawn(move || {
            std::thread::sleep(DELAY);
            loop {
                shared.draw(budget);
                std::thread::sleep(TICK);
            }
        });
        Self(Some(progress))
    }

    pub fn counter(&self) -> Option<Arc<AtomicU64>> {
        self.0.as_ref().map(|progress| progress.work.clone())
    }

    /// Takes the spinner away before other output. It comes back if more work is done.
    pub fn clear(&self) {
        if let Some((progress, Ok(mut shown))) = self.0.as_ref().map(|progress| (progress, progress.shown.lock())) {
            shown.0.take().inspect(|spinner| spinner.finish_and_clear());
            shown.1 = progress.work.load(Ordering::Relaxed);
        }
    }
}

impl Progress {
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
