//! The Cargo package that this program was built from, and the calls that use the same build.

use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

/// The part of `cargo metadata` that is needed.
#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
    workspace_default_members: Vec<String>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
    build_directory: Option<PathBuf>,
}

#[derive(Clone, Deserialize)]
struct Package {
    id: String,
    name: String,
    manifest_path: PathBuf,
    targets: Vec<Target>,
    features: std::collections::BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Target {
    kind: Vec<String>,
    name: String,
    src_path: PathBuf,
    #[serde(default, rename = "required-features")]
    required_features: Vec<String>,
}

impl Target {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

pub(super) struct Project {
    package: Package,
    /// The packages that a call with no `-p` is about, unless it may be typed in any folder.
    by_default: Option<Vec<Package>>,
    pub root: PathBuf,
    pub target_folder: PathBuf,
    /// The flags for this program's platform, target folder and profile.
    build_flags: Vec<String>,
    /// This program, unless it is a library's or a binary's unit tests.
    pub running: Option<Target>,
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}

impl Project {
    /// As Cargo sees it from `folder`, if Cargo started this program and its package is found there.
    pub fn seen_from(folder: &Path) -> Option<Project> {
        let package_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
        let mut cargo = Command::new(env::var_os("CARGO")?);
        cargo
            .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
            .current_dir(folder);
        let mut workspace: Workspace = serde_json::from_slice(&cargo.output().ok()?.stdout).ok()?;
        let is_own = |package: &&Package| package.manifest_path.parent() == Some(&package_folder);
        let package = workspace.packages.iter().find(is_own)?.clone();
        workspace.packages.retain(|it| workspace.workspace_default_members.contains(&it.id));

        let program = env::current_exe().and_then(fs::canonicalize).ok()?;
        let within = |folder: &Path| program.strip_prefix(folder.canonicalize().ok()?).ok();
        let (mut target_folder, mut build_flags) = (workspace.target_directory, Vec::new());
        let configured = workspace.build_directory.as_deref().and_then(within);
        let inside = configured.or(within(&target_folder)).or_else(|| {
            let is_top = |folder: &&Path| folder.join(".rustc_info.json").is_file();
            target_folder = program.ancestors().find(is_top)?.into();
            build_flags.extend(["--target-dir".into(), text(&target_folder)]);
            within(&target_folder)
        })?;
        let mut folders = inside.parent()?.iter().map(|it| text(it.as_ref())).peekable();
        let platform = folders.next_if(|folder| folder.matches('-').count() >= 2);
        build_flags.extend(platform.into_iter().flat_map(|platform| ["--target".into(), platform]));
        let (profile, kind) = match (folders.next()?, folders.next().as_deref()) {
            (profile, None) => (profile, "bin"),
            (profile, Some("examples")) => (profile, "example"),
            (profile, Some(_)) => (profile, "test"),
        };
        build_flags.extend(match &*profile {
            "debug" => Vec::new(),
            "release" => vec!["--release".into()],
            _ => vec!["--profile".into(), profile],
        });

        let stem = text(program.file_stem()?.as_ref());
        let name = if kind == "test" { stem.rsplit_once('-')?.0 } else { &stem };
        let is_running =
            |it: &&Target| it.is(kind) && it.name.replace('-', "_") == name.replace('-', "_");
        let running = package.targets.iter().find(is_running).cloned();
        // Otherwise the variables have only been inherited, by some other program.
        (running.is_some() || kind == "test").then_some(Project {
            by_default: Some(workspace.packages),
            root: workspace.workspace_root,
            package,
            target_folder,
            build_flags,
            running,
        })
    }

    /// With calls that work from any folder of the workspace.
    pub fn seen_from_anywhere(self) -> Project {
        Project { by_default: None, ..self }
    }

    pub fn package_folder(&self) -> &Path {
        self.package.manifest_path.parent().unwrap_or(&self.root)
    }

    /// The package's target of this kind whose source makes this call.
    pub fn target_calling(&self, kind: &str, call: &str) -> Option<&Target> {
        let calls =
            |it: &Target| fs::read_to_string(&it.src_path).is_ok_and(|it| it.contains(call));
        self.package.targets.iter().find(|target| target.is(kind) && calls(target))
    }

    /// The words that run a target, up to and with the `--` before its own arguments.
    pub fn call(&self, target: &Target) -> Vec<String> {
        let (kind, package) = (&target.kind[0], &self.package);
        let of_kind = |packages: &'_ [Package]| -> Vec<String> {
            let targets = packages.iter().flat_map(|package| &package.targets);
            targets.filter(|it| it.is(kind)).map(|it| it.name.clone()).collect()
        };
        let by_default = self.by_default.as_deref().filter(|packages| {
            packages.iter().any(|it| it.id == package.id)
                && of_kind(packages).iter().filter(|name| **name == target.name).count() == 1
        });
        let mut words = vec!["cargo".into(), if kind == "test" { "test" } else { "run" }.into()];
        words.extend(self.build_flags.clone());
        if by_default.is_none() {
            words.extend(["-p".into(), package.name.clone()]);
        }
        if kind != "bin" || of_kind(by_default.unwrap_or(std::slice::from_ref(package))).len() > 1 {
            words.extend([format!("--{kind}"), target.name.clone()]);
        }
        let is_default = |feature: &&String| {
            package.features.get("default").is_some_and(|it| it.contains(feature))
        };
        for feature in target.required_features.iter().filter(|it| !is_default(it)) {
            words.extend(["--features".into(), feature.clone()]);
        }
        words.push("--".into());
        words
    }
}
