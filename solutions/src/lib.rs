//! Reference solutions for knight moves, grid reachability and the knight's tour.
