// expect: runtime-error line 5 input [0,0]
mod knight {
    fn min_knight_moves(x: i32, y: i32) -> i32 {
        let wrapped = i32::MAX + std::hint::black_box(1);
        vec![wrapped; (x.abs() + y.abs()) as usize][0]
    }
}
