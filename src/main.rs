//! The `knights-tour` command.

fn main() -> std::process::ExitCode {
    knights_tour::run_command()
}
