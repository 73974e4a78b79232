//! The built-in code of `knight-moves-board`.

use judge_cases::Value;
use judge_solutions::knight_moves_board::{self, Board, mistakes};

use super::adapter::{answers, ints};
use super::{Answer, Illustrator, LONGEST_PATH, Picture};

pub const ANSWERS: &[Answer] = answers! {
    min_knight_moves_on_board(m, n, sr, sc, tr, tc):
    "knight-moves-board:bfs" => knight_moves_board::bfs,
    "knight-moves-board:bidirectional-bfs" => knight_moves_board::bidirectional_bfs,
    "knight-moves-board:closed-form" => knight_moves_board::closed_form,
    "knight-moves-board:edges-ignored" => mistakes::edges_ignored,
    "knight-moves-board:corner-exception-only" => mistakes::corner_exception_only,
    "knight-moves-board:unreachable-not-reported" => mistakes::unreachable_not_reported,
    "knight-moves-board:goal-only-on-neighbours" => mistakes::goal_only_on_neighbours,
    "knight-moves-board:bounds-inclusive" => mistakes::bounds_inclusive,
    "knight-moves-board:wrong-stride" => mistakes::wrong_stride,
    "knight-moves-board:start-moved-to-corner" => mistakes::start_moved_to_corner,
};

pub const ILLUSTRATORS: &[Illustrator] = &[Illustrator {
    name: "knight-moves-board:path",
    source: include_str!("knight_moves_board.rs"),
    call: shortest_path,
}];

fn shortest_path(input: &[Value], _output: Option<&Value>) -> Option<Picture> {
    let [m, n, sr, sc, tr, tc] = ints(input)?;
    let squares = Board::new(m, n).ok()?.path((sr, sc), (tr, tc)).ok()??;
    let path: Vec<_> = squares.take(LONGEST_PATH + 1).map(|(r, c)| (r.into(), c.into())).collect();
    (path.len() <= LONGEST_PATH).then(|| Picture { path, board: Some((m.into(), n.into())), first_bad_step: None })
}
