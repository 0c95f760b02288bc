//! A spinner that shows that a long search is still running. It appears only on a terminal, and only after a second.

use indicatif::{HumanCount, ProgressBar};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// The time before the spinner first appears.
const DELAY: Duration = Duration::from_secs(1);
/// The time between redraws.
const TICK: Duration = Duration::from_millis(125);

/// The handle to the spinner. It holds `None`, and does nothing, when standard error is not a terminal.
pub struct Spinner(Option<Progress>);

/// The state that is shared with the thread that draws the spinner.
#[derive(Clone, Default)]
struct Progress {
    /// The units of work done so far, which the engines add to.
    work: Arc<AtomicU64>,
    shown: Arc<Mutex<ShownProgress>>,
}

/// What is on the terminal now.
#[derive(Default)]
struct ShownProgress {
    /// `None` while the spinner is hidden.
    spinner: Option<ProgressBar>,
    /// The work that had been done when the spinner was last drawn or cleared.
    work: u64,
}

impl Spinner {
    /// Starts the thread that draws the spinner. `budget` is only shown in its message.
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

    /// The counter to which engines add their work, or `None` if there is no spinner.
    pub fn counter(&self) -> Option<Arc<AtomicU64>> {
        self.0.as_ref().map(|progress| progress.work.clone())
    }

    /// Takes the spinner away before other output. It comes back if more work is done.
    pub fn clear(&self) {
        let Some(progress) = &self.0 else { return };
        let Ok(mut shown) = progress.shown.lock() else { return };
        if let Some(spinner) = shown.spinner.take() {
            spinner.finish_and_clear();
        }
        shown.work = progress.work.load(Ordering::Relaxed);
    }
}

impl Progress {
    /// Redraws the spinner if more work has been done since it was last drawn or cleared.
    fn draw(&self, budget: u64) {
        let Ok(mut shown) = self.shown.lock() else { return };
        let work = self.work.load(Ordering::Relaxed);
        if std::mem::replace(&mut shown.work, work) < work {
            let spinner = shown.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!(
                "searching: {} units of work so far; each job may use {}",
                HumanCount(work),
                HumanCount(budget)
            ));
            spinner.tick();
        }
    }
}
