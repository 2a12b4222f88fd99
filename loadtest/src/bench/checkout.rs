//! Finds the source tree, and builds and installs what the benchmarks need from it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::{Error, Result};

#[derive(clap::Args)]
pub struct BinaryOption {
    /// Measure this binary, instead of building the checkout's
    #[arg(long, env = "HUNCHLESS_BINARY", value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl BinaryOption {
    pub const fn is_given(&self) -> bool {
        self.binary.is_some()
    }
}

pub struct Checkout {
    pub(super) root: PathBuf,
    pub(crate) server: PathBuf,
}

pub(super) struct BrowserEngine {
    pub wasm: PathBuf,
    pub bindings: PathBuf,
}

/// Runs `command` and returns its standard output. Its standard error is passed through.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => Err(Error::Setup(format!("{program} failed ({})", output.status))),
        Err(cause) => Err(Error::Setup(format!("cannot run {program}: {cause}"))),
    }
}

/// The root of the checkout that contains the current directory.
fn root() -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("loadtest/colyseus/package.json").is_file());
    root.map(Path::to_owned).ok_or_else(|| Error::Setup("run this in a checkout of Hunchless".into()))
}

impl Checkout {
    pub fn prepare(option: &BinaryOption) -> Result<Self> {
        let server = option.binary.clone().map_or_else(|| Self::build("hunchless"), Ok)?;
        Ok(Self { root: root()?, server })
    }

    /// Builds the release binary of `package`, and returns its path.
    pub fn build(package: &str) -> Result<PathBuf> {
        #[derive(Deserialize)]
        struct CargoMessage {
            executable: PathBuf,
        }

        let flags =
            ["build", "--release", "--locked", "--message-format=json-render-diagnostics", "--package"];
        let mut cargo = Command::new("cargo");
        // `cargo run` sets these. Some build scripts watch them, so the whole server would be built again.
        let is_of_this_package =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_of_this_package))
        {
            cargo.env_remove(name);
        }
        let messages = run(cargo.args(flags).arg(package).current_dir(root()?))?;
        let built = messages.lines().rev().find_map(|line| serde_json::from_str::<CargoMessage>(line).ok());
        Ok(built.ok_or_else(|| Error::Setup(format!("cargo built no {package}")))?.executable)
    }

    /// The folder that has `initdb`, `postgres` and `psql`.
    pub(crate) fn postgres_programs(&self) -> Result<PathBuf> {
        let initdb = run(&mut Command::new(self.root.join(".ci/find-initdb")));
        let initdb = initdb.map_err(|_| Error::Setup("Postgres is not installed".into()))?;
        Ok(Path::new(initdb.trim()).canonicalize()?.with_file_name(""))
    }

    /// Installs the npm packages of the Colyseus peer, and returns the path of a Node binary that can run it.
    pub(super) fn install_colyseus(&self) -> Result<PathBuf> {
        let node = run(&mut Command::new(self.root.join("loadtest/install-colyseus.sh")))?;
        Ok(node.trim().into())
    }

    /// The built client's solver, which the Colyseus peer runs too.
    pub(super) fn browser_engine(&self) -> Result<BrowserEngine> {
        let dist = self.root.join("client-web/dist");
        let files = dist.join("assets").read_dir()?.flatten();
        let mut wasm = files.filter(|file| file.file_name().to_string_lossy().starts_with("engine_bg"));
        let wasm =
            wasm.next().ok_or_else(|| Error::Setup("the built client has no solver; run make web".into()))?;
        Ok(BrowserEngine { wasm: wasm.path(), bindings: dist.join("engine.mjs") })
    }
}
