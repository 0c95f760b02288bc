//! Tests of the repository itself: the layout of the source, and the examples and links in the manual.

mod imports;
mod layering;
mod manual;
