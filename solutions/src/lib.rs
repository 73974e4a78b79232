//! Reference solutions for knight moves, grid reachability and the knight's tour, and the code of the judge's catalogue.
//!
//! The catalogue's code is the judge's own, and `judge show` prints it. Each of the other problems is a module. Its own functions take any arguments and report failure as a value:
//!
//! ```
//! use judge_solutions::{grid_target, knight_moves, knight_moves_board::Board, knights_tour};
//!
//! assert_eq!(knight_moves::distance(1_000_000_000_000, 0), 500_000_000_000);
//! assert_eq!(Board::new(8, 8)?.distance((0, 0), (1, 1))?, Some(4));
//! assert_eq!(grid_target::path((1, 2), (5, 4)), Some(vec![(1, 2), (1, 4), (5, 4)]));
//! assert_eq!(knights_tour::tour(100, 100, 7, 9)?[7][9], 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Its submodules are the named solutions, such as [`knight_moves::bfs`]. Each is one file that needs only the standard
//! library and has the problem's own signature, so it can be handed in as an answer as it stands. Like an answer it
//! trusts its arguments: it never panics within its stated constraints, and outside them it may panic or be wrong.

/// Declares a `source` module that holds the text of the named sibling files.
macro_rules! sources {
    ($($file:ident),+ $(,)?) => {
        #[doc(hidden)]
        #[expect(non_upper_case_globals, reason = "each constant is named after its module")]
        pub mod source {
            $(pub const $file: &str = include_str!(concat!(stringify!($file), ".rs"));)+
        }
    };
}

#[doc(hidden)]
pub mod api;
mod descent;
pub mod grid_target;
#[doc(hidden)]
pub mod inputs;
pub mod knight_moves;
pub mod knight_moves_board;
pub mod knights_tour;
#[doc(hidden)]
pub mod nodes;

/// The interview problems: a module for each topic, and in it a file for each problem. `build.rs` finds them.
#[doc(hidden)]
#[allow(clippy::ptr_arg, clippy::new_without_default, reason = "they have LeetCode's signatures")]
#[allow(clippy::needless_range_loop, reason = "an index is often what the idea is about")]
#[allow(clippy::module_inception, reason = "a problem may have its topic's name")]
pub mod catalogue {
    include!(concat!(env!("OUT_DIR"), "/modules.rs"));
}

include!(concat!(env!("OUT_DIR"), "/macros.rs"));
