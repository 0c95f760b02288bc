//! Tests what happens when memory or disk space runs out, or a run is interrupted.

mod faults;
mod limits;
