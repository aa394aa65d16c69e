"""Compiles the release's Rust blocks and examples as one program, with a module for each."""

import json
import re
import subprocess
from pathlib import Path

from release import TODAY, blocks, examples

# The tutorial's blocks are the parts of examples/ice.rs.
BLOCKS = {it: code for it, code in blocks("rust").items() if "tutorial.md" not in it}
EXAMPLES = examples("examples/*.rs")

ENTRY = "\npub fn entry() -> std::process::ExitCode { std::process::Termination::report(main()) }\n"


def block_as_program(code: str) -> str:
    """Shows the hidden lines and adds a `main`, as rustdoc does."""
    code = re.sub(r"^\s*#( |$)", "", code, flags=re.MULTILINE)
    return f"fn main() -> impl std::process::Termination {{ {code} }}"


def example_as_program(code: str) -> str:
    """Makes `main` run the example's tests first."""
    tests = "".join(f"{name}().unwrap(); " for name in re.findall(r"#\[test\]\nfn (\w+)", code))
    return re.sub(r"fn main\(.*\{", lambda main: main[0] + tests, code.replace("#[test]", ""))


def debug_build() -> tuple[Path, Path]:
    """Today's library and command line."""
    # With an example, Cargo picks the features that `cargo test` does, so it reuses that build.
    command = "cargo build --bin statewise --example hill_climbing --message-format"
    messages = subprocess.check_output([*command.split(), "json-render-diagnostics"], cwd=TODAY)
    files = {
        message["target"]["kind"][0]: Path(message["filenames"][0])
        for message in map(json.loads, messages.splitlines())
        if message["reason"] == "compiler-artifact" and message["target"]["name"] == "statewise"
    }
    return files["lib"], files["bin"]


def compile_program(library: Path, folder: Path) -> Path:
    """The program runs the block or example whose place is in the variable `PLACE`."""
    programs = {place: block_as_program(code) for place, code in BLOCKS.items()}
    programs |= {place: example_as_program(code) for place, code in EXAMPLES.items()}
    modules, arms = "", ""
    for place, code in programs.items():
        module = re.sub(r"\W", "_", place)
        (folder / f"{module}.rs").write_text(code + ENTRY, encoding="utf-8")
        modules += f"mod {module};\n"
        arms += f'"{place}" => {module}::entry(),\n'
    (folder / "main.rs").write_text(
        f"{modules}fn main() -> std::process::ExitCode {{\n"
        f'match std::env::var("PLACE").unwrap().as_str() {{\n{arms}_ => unreachable!() }} }}'
    )
    options = ["--edition=2024", "--cap-lints=allow", f"--extern=statewise={library}"]
    options += [f"-Ldependency={library.parent / 'deps'}", f"-Ldependency={library.parent}"]
    subprocess.run(
        ["rustc", *options, "--out-dir", folder, folder / "main.rs"], cwd=TODAY, check=True
    )
    return folder / "main"
