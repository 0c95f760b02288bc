//! Limits the work and memory of a job, such as solving one position or checking one answer.
//!
//! Work is counted in steps instead of seconds, so a verdict is the same on every machine.

use super::limits;
use super::memory::MemoryGrant;
use super::stack::{is_too_deep, with_stack};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The result of anything that charges the budget.
pub type BudgetResult<T> = Result<T, Exhausted>;

/// Why a computation stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    /// The job used all its units of work.
    Work,
    /// The job needed more memory than it may hold.
    Memory,
    /// The job recursed more deeply than a browser allows.
    Depth,
    /// A number or a count grew past its fixed limit.
    NumberSize,
    /// No amount of work would do: a finite value was asked of a misère position or an infinite one.
    Undefined,
}

/// The work and memory that a job may use. Each job gets the full amounts, whatever earlier jobs have used.
#[derive(Clone, Debug)]
pub struct BudgetLimits {
    /// The limit on work, in the units of [`Budget::charge`].
    pub work: u64,
    /// The limit on memory, in bytes.
    pub memory: usize,
    /// A shared counter to which jobs add the work that they do, for a progress display.
    pub progress_counter: Option<Arc<AtomicU64>>,
}

impl Default for BudgetLimits {
    fn default() -> Self {
        Self::of(limits::DEFAULT_WORK)
    }
}

impl BudgetLimits {
    /// Limits with the given work, the default memory and no progress counter.
    pub fn of(work: u64) -> Self {
        Self { work, memory: limits::JOB_MEMORY, progress_counter: None }
    }

    /// The smaller limits for checking one student's answer.
    pub fn for_one_answer(&self) -> Self {
        Self { memory: limits::ANSWER_MEMORY, ..Self::of(self.work.div_ceil(limits::ANSWER_WORK_DIVISOR)) }
    }
}

/// The units of work between two updates of the progress counter.
const PROGRESS_INTERVAL: u64 = 1 << 20;
/// A generous estimate of the stack that is used between two nested calls of [`Budget::descend`].
const BYTES_PER_LEVEL: usize = 1024;

/// Tracks the work and memory that one job has used against its limits.
#[derive(Debug)]
pub struct Budget {
    /// The units of work charged so far.
    spent: u64,
    /// The limit is checked and the progress counter is updated only when `spent` would pass this total.
    checkpoint: u64,
    /// The most that `spent` may reach.
    limit: u64,
    /// The units of work that have already been added to `meter`.
    reported_work: u64,
    /// The shared counter for the progress display.
    meter: Option<Arc<AtomicU64>>,
    /// The bytes that are reserved.
    memory: usize,
    /// The most that `memory` may reach.
    memory_limit: usize,
    /// The job's part of the memory of the process.
    grant: MemoryGrant,
    /// The current depth of recursion.
    depth: usize,
    /// The greatest depth so far, for which memory has already been reserved.
    max_depth: usize,
}

impl Budget {
    pub fn new(budget_limits: &BudgetLimits) -> Self {
        Self {
            spent: 0,
            checkpoint: 0,
            limit: budget_limits.work,
            reported_work: 0,
            meter: budget_limits.progress_counter.clone(),
            memory: 0,
            memory_limit: budget_limits.memory,
            grant: MemoryGrant::default(),
            depth: 0,
            max_depth: 0,
        }
    }

    /// Charges `units` of work, or fails and charges nothing if that would pass the limit. A unit takes some tens of
    /// nanoseconds.
    #[inline]
    pub fn charge(&mut self, units: u64) -> BudgetResult<()> {
        let total = self.spent.saturating_add(units);
        if total > self.checkpoint {
            self.pass_checkpoint(total)?;
        }
        self.spent = total;
        Ok(())
    }

    /// The slow path of [`Self::charge`]: checks the limit, reports progress and sets the next checkpoint.
    #[cold]
    fn pass_checkpoint(&mut self, total: u64) -> BudgetResult<()> {
        if total > self.limit {
            return Err(Exhausted::Work);
        }
        if let Some(meter) = &self.meter {
            meter.fetch_add(total - self.reported_work, Ordering::Relaxed);
            self.reported_work = total;
        }
        self.checkpoint = total.saturating_add(PROGRESS_INTERVAL).min(self.limit);
        Ok(())
    }

    /// Accounts for memory that the job is about to allocate, or fails if too little is left.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> BudgetResult<()> {
        let total = self.memory.saturating_add(bytes);
        if total > self.memory_limit || !self.grant.cover(total) {
            return Err(Exhausted::Memory);
        }
        self.memory = total;
        Ok(())
    }

    /// Returns reserved memory to the budget.
    pub fn release(&mut self, bytes: usize) {
        self.memory = self.memory.saturating_sub(bytes);
    }

    /// Enters one level of recursion. Each new greatest depth reserves memory for its stack frames.
    #[inline]
    pub fn descend(&mut self) -> BudgetResult<()> {
        if self.depth == self.max_depth {
            if is_too_deep(self.depth) {
                return Err(Exhausted::Depth);
            }
            self.reserve(BYTES_PER_LEVEL)?;
            self.max_depth += 1;
        }
        self.depth += 1;
        Ok(())
    }

    /// Leaves the level of recursion that [`Self::descend`] entered.
    #[inline]
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// The units of work that are left.
    pub fn remaining(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Sets the limit so that exactly `units` of work are left. Returns the old limit, for [`Self::restore`].
    pub fn set_remaining(&mut self, units: u64) -> u64 {
        self.checkpoint = 0;
        std::mem::replace(&mut self.limit, self.spent.saturating_add(units))
    }

    /// Puts back the limit that [`Self::set_remaining`] returned.
    pub fn restore(&mut self, limit: u64) {
        self.checkpoint = 0;
        self.limit = limit;
    }
}

/// The memory that `count` things of `size` bytes take, or `usize::MAX` if it is more. A browser's `usize` has only 32
/// bits, so a plain cast could make a huge count look small.
pub fn bytes_of(count: u64, size: usize) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX).saturating_mul(size)
}

/// A type that owns a [`Budget`]. The provided methods run a closure on `self` under that budget.
pub trait Budgeted: Sized {
    fn budget(&mut self) -> &mut Budget;

    /// Runs one level of a recursion whose depth depends on the input. The depth is charged as memory, and the stack
    /// grows on the heap when necessary.
    #[inline]
    fn recurse<T>(&mut self, level: impl FnOnce(&mut Self) -> BudgetResult<T>) -> BudgetResult<T> {
        self.budget().descend()?;
        let result = with_stack(128 << 10, || level(self));
        self.budget().ascend();
        result
    }

    /// Runs `attempt` on at most `units` of the remaining work.
    fn with_work_limit<T>(
        &mut self,
        units: u64,
        attempt: impl FnOnce(&mut Self) -> BudgetResult<T>,
    ) -> BudgetResult<T> {
        let units = units.min(self.budget().remaining());
        self.with_extra_work(units, attempt)
    }

    /// Runs `attempt` with a limit of `units` of work, even if the budget has less than that left.
    fn with_extra_work<T>(
        &mut self,
        units: u64,
        attempt: impl FnOnce(&mut Self) -> BudgetResult<T>,
    ) -> BudgetResult<T> {
        let limit = self.budget().set_remaining(units);
        let result = attempt(self);
        self.budget().restore(limit);
        result
    }
}
