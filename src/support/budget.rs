//! The work budget. It counts steps, not seconds, so a verdict is the same on every machine.

use super::limits;
use super::stack::with_stack;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The result of anything that charges the budget.
pub type BudgetResult<T> = Result<T, Exhausted>;

/// Why a computation stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Work,
    Memory,
    NumberSize,
}

/// What each job may spend. Every job starts afresh, whatever else the run has solved.
#[derive(Clone, Debug)]
pub struct BudgetLimits {
    pub work: u64,
    /// In bytes.
    pub memory: usize,
    /// Counts the work done, for a progress display.
    pub meter: Option<Arc<AtomicU64>>,
}

impl Default for BudgetLimits {
    fn default() -> Self {
        Self::of(limits::DEFAULT_WORK)
    }
}

impl BudgetLimits {
    pub fn of(work: u64) -> Self {
        Self { work, memory: limits::JOB_MEMORY, meter: None }
    }

    /// The share that one student's answer gets.
    pub fn for_one_answer(&self) -> Self {
        Self { memory: limits::ANSWER_MEMORY, ..Self::of(self.work.div_ceil(limits::ANSWER_WORK_DIVISOR)) }
    }
}

const METER_STEP: u64 = 1 << 20;
/// Generous for the frames between two calls of [`Budget::descend`].
const BYTES_PER_LEVEL: usize = 1024;

/// What one job has spent.
#[derive(Debug)]
pub struct Budget {
    spent: u64,
    /// The next total at which to look at the limit and the meter.
    checkpoint: u64,
    limit: u64,
    metered: u64,
    meter: Option<Arc<AtomicU64>>,
    /// Bytes that may still be reserved.
    room: usize,
    depth: usize,
    deepest: usize,
}

impl Budget {
    pub fn new(budget_limits: &BudgetLimits) -> Self {
        Self {
            spent: 0,
            checkpoint: 0,
            limit: budget_limits.work,
            metered: 0,
            meter: budget_limits.meter.clone(),
            room: budget_limits.memory,
            depth: 0,
            deepest: 0,
        }
    }

    /// Pays for `units` of work, each some tens of nanoseconds. A refused charge costs nothing.
    #[inline]
    pub fn charge(&mut self, units: u64) -> BudgetResult<()> {
        let total = self.spent.saturating_add(units);
        if total > self.checkpoint {
            self.pass_checkpoint(total)?;
        }
        self.spent = total;
        Ok(())
    }

    #[cold]
    fn pass_checkpoint(&mut self, total: u64) -> BudgetResult<()> {
        if total > self.limit {
            return Err(Exhausted::Work);
        }
        if let Some(meter) = &self.meter {
            meter.fetch_add(total - self.metered, Ordering::Relaxed);
            self.metered = total;
        }
        self.checkpoint = total.saturating_add(METER_STEP).min(self.limit);
        Ok(())
    }

    /// Accounts for memory that the job is about to hold.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> BudgetResult<()> {
        self.room = self.room.checked_sub(bytes).ok_or(Exhausted::Memory)?;
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        self.room += bytes;
    }

    /// Enters one level of recursion; the deepest level reached is paid for as memory.
    #[inline]
    pub fn descend(&mut self) -> BudgetResult<()> {
        if self.depth == self.deepest {
            self.reserve(BYTES_PER_LEVEL)?;
            self.deepest += 1;
        }
        self.depth += 1;
        Ok(())
    }

    #[inline]
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    pub fn remaining(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Allows exactly `units` more work, and returns the limit to give to [`Budget::restore`].
    pub fn allow(&mut self, units: u64) -> u64 {
        self.checkpoint = 0;
        std::mem::replace(&mut self.limit, self.spent.saturating_add(units))
    }

    pub fn restore(&mut self, limit: u64) {
        self.checkpoint = 0;
        self.limit = limit;
    }
}

/// Anything that holds the budget of a job.
pub trait Budgeted: Sized {
    fn budget(&mut self) -> &mut Budget;

    /// Runs one level of a recursion whose depth the input decides. The stack grows on the heap.
    #[inline]
    fn recurse<T>(&mut self, level: impl FnOnce(&mut Self) -> BudgetResult<T>) -> BudgetResult<T> {
        self.budget().descend()?;
        let result = with_stack(128 << 10, || level(self));
        self.budget().ascend();
        result
    }

    /// Runs `attempt` on at most `units` of the remaining work.
    fn within<T>(&mut self, units: u64, attempt: impl FnOnce(&mut Self) -> BudgetResult<T>) -> BudgetResult<T> {
        let units = units.min(self.budget().remaining());
        self.on_reserve(units, attempt)
    }

    /// Runs `attempt` on `units` of work, even if the budget has run out.
    fn on_reserve<T>(&mut self, units: u64, attempt: impl FnOnce(&mut Self) -> BudgetResult<T>) -> BudgetResult<T> {
        let limit = self.budget().allow(units);
        let result = attempt(self);
        self.budget().restore(limit);
        result
    }
}
