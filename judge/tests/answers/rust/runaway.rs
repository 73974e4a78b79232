// expect: runtime-error input [0,0]
fn min_knight_moves(x: i32, y: i32) -> i32 {
    let trail = std::hint::black_box([x; 4096]);
    min_knight_moves(y, x) + std::hint::black_box(&trail)[0]
}
