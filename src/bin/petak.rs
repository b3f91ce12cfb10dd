//! The `petak` command.

fn main() -> std::process::ExitCode {
    petak::run_command(std::env::args_os())
}
