//! `noughts._native`: the other crates, for Python. The package in `python/noughts` wraps this,
//! and `_native.pyi` there must be kept in step with it.

mod analyse;
mod arguments;
mod arrays;
mod audit;
mod batch;
mod game;
mod player;
mod policy;
mod program;
mod rating;
mod solve;
mod sparring;
mod values;
mod waiting;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        analyse::analyse,
        arrays::symmetries,
        audit::{audit, audit_sample},
        batch::SelfPlay,
        game::Game,
        player::Player,
        policy::choose_many,
        program::{play_against, run, train},
        rating::rating,
        solve::solve,
        sparring::Sparring,
        values::solve_many,
    };
}
