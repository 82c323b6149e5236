//! Every fast path against a naive twin. One binary, so that it links once.

mod capture;
mod far;
mod knight;
mod leapers;
mod limits;
mod naive;
mod pieces;
mod puzzle_twin;
mod puzzles;
mod riders;
mod text;
mod walls;
