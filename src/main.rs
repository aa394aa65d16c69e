//! The `statewise` program: the bundled problems, under every command.

fn main() -> std::process::ExitCode {
    statewise::cli::Cli::bundled().run()
}
