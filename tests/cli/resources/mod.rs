//! What happens when memory or the disk runs out, or a run is interrupted.

mod faults;
mod limits;
