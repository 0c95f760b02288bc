//! The progress bar for marking. It appears only on a terminal, and only after a second.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::IsTerminal;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);

pub struct Bar {
    /// `None` when standard error is not a terminal.
    start: Option<Instant>,
    judged: AtomicU64,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        Self { start: std::io::stderr().is_terminal().then(Instant::now), judged: 0.into(), shown: OnceLock::new() }
    }

    /// Counts one more answer as judged, out of `total`.
    pub fn advance(&self, total: usize) {
        let Some(start) = self.start else { return };
        let judged = self.judged.fetch_add(1, Ordering::Relaxed) + 1;
        if start.elapsed() > DELAY {
            let show = || {
                let style =
                    ProgressStyle::with_template("judging {wide_bar} {human_pos}/{human_len} different answers");
                let style = style.expect("the template is valid");
                ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear)
            };
            self.shown.get_or_init(show).set_position(judged);
        }
    }
}
