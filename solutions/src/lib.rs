//! Reference solutions for knight moves, grid reachability and the knight's tour.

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

pub mod grid_target;
pub mod knight_moves;
pub mod knights_tour;
