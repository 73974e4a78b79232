//! Rebuilds the crate when an embedded problem changes.

fn main() {
    println!("cargo::rerun-if-changed=problems");
}
