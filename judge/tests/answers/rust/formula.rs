pub fn moves(a: i32, b: i32) -> i32 {
    let least = ((a.max(b) + 1) / 2).max((a + b + 2) / 3);
    match (a + b, a) {
        (1, _) => 3,
        (4, 2) => 4,
        _ => least + (least + a + b) % 2,
    }
}
