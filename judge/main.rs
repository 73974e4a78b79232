//! The `judge` command.

/// Inputs are many small lists, and with glibc's allocator a third of the time went to making and freeing them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    judge::cli::main()
}
