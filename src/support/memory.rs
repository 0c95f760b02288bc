//! Shares the memory of the process among the jobs that run at the same time.
//!
//! Every job may use its whole allowance, so that no result depends on the number of threads. But only one thread at a
//! time may go beyond a small common pool, and the others wait for their turn. A job must not wait for other threads
//! while it has its turn, since they may be waiting too.

use super::limits;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::ThreadId;

/// The memory that a job may use without asking.
const FREE_BYTES: usize = 1 << 20;
/// A job asks for this much more than it needs, so that it asks rarely.
const STEP_BYTES: usize = 4 << 20;

/// What all jobs have taken.
struct Pool {
    /// The bytes that have been taken from the common pool.
    taken: usize,
    /// The thread whose turn it is, and how many of its jobs share the turn.
    turn: Option<(ThreadId, usize)>,
}

static POOL: Mutex<Pool> = Mutex::new(Pool { taken: 0, turn: None });
static POOL_HAS_CHANGED: Condvar = Condvar::new();

fn pool() -> MutexGuard<'static, Pool> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The memory that one job has been granted. Dropping it gives the memory back.
#[derive(Debug)]
pub struct MemoryGrant {
    bytes: usize,
    /// The part of `bytes` that came from the common pool.
    from_pool: usize,
    has_turn: bool,
}

impl Default for MemoryGrant {
    fn default() -> Self {
        Self { bytes: FREE_BYTES, from_pool: 0, has_turn: false }
    }
}

impl MemoryGrant {
    /// Makes the grant at least `bytes`, and waits if it must. Returns `false` if the system has too little memory.
    #[inline]
    pub fn cover(&mut self, bytes: usize) -> bool {
        bytes <= self.bytes || self.grow(bytes + STEP_BYTES)
    }

    #[cold]
    fn grow(&mut self, bytes: usize) -> bool {
        let more = bytes - self.bytes;
        let mut pool = pool();
        while !self.has_turn {
            if pool.taken + more <= limits::SHARED_MEMORY {
                (pool.taken, self.from_pool) = (pool.taken + more, self.from_pool + more);
                break;
            }
            let thread = std::thread::current().id();
            match pool.turn.unwrap_or((thread, 0)) {
                (holder, jobs) if holder == thread => (pool.turn, self.has_turn) = (Some((thread, jobs + 1)), true),
                _ => pool = POOL_HAS_CHANGED.wait(pool).unwrap_or_else(PoisonError::into_inner),
            }
        }
        drop(pool);
        // A table that doubles in size needs a good part of what has been reserved for it so far, all at once.
        let is_granted = system_has(more + self.bytes / 3);
        self.bytes = if is_granted { bytes } else { self.bytes };
        is_granted
    }
}

impl Drop for MemoryGrant {
    fn drop(&mut self) {
        if self.from_pool == 0 && !self.has_turn {
            return;
        }
        let mut pool = pool();
        pool.taken -= self.from_pool;
        if self.has_turn {
            pool.turn = pool.turn.map(|(thread, jobs)| (thread, jobs - 1)).filter(|&(_, jobs)| jobs > 0);
        }
        POOL_HAS_CHANGED.notify_all();
    }
}

/// Whether the system would give the process this many more bytes, and some to spare for stacks and for the rest.
#[cfg(not(target_family = "wasm"))]
fn system_has(bytes: usize) -> bool {
    memmap2::MmapMut::map_anon(bytes + (32 << 20)).is_ok()
}

/// A browser cannot be asked.
#[cfg(target_family = "wasm")]
fn system_has(_bytes: usize) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn large_jobs_take_turns_and_each_gets_all_that_it_asks_for() {
        let running = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| {
                    let [mut outer, mut inner] = [MemoryGrant::default(), MemoryGrant::default()];
                    assert!((0..=100).all(|step| outer.cover(step * (limits::ANSWER_MEMORY / 100))));
                    assert!(inner.cover(limits::ANSWER_MEMORY));
                    assert_eq!(running.fetch_add(1, Ordering::SeqCst), 0);
                    (0..1000).for_each(|_| std::thread::yield_now());
                    running.fetch_sub(1, Ordering::SeqCst);
                });
            }
        });
    }
}
