//! The files that a confined process may reach, as Landlock rules.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};

/// The Landlock version that we ask for. An older kernel enforces the part that it knows, and
/// `calls` refuses the rest.
const NEWEST: ABI = ABI::V6;

/// How the names in `/etc` that tools need begin. The rest is not granted, since root's secrets are
/// there too.
const SETTINGS: [&str; 10] = [
    "ld.so",
    "java",
    "python",
    "clang",
    "localtime",
    "terminfo",
    "passwd",
    "nsswitch",
    "os-release",
    "crypto-policies",
];

/// Other paths that every tool may read. Nix and Guix keep all their programs in one folder.
const FACTS: [&str; 10] = [
    "/nix/store",
    "/gnu/store",
    "/etc/ssl/openssl.cnf",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// The devices that may be written. The last two are the process's own terminal.
const DEVICES: [&str; 3] = ["/dev/null", "/dev/tty", "/proc/self/fd/0"];

/// From here on, this process reads only `readable` and the system's settings, and writes only in
/// `own`.
pub fn restrict(own: &Path, readable: &[PathBuf]) -> Result<()> {
    let read = AccessFs::from_read(NEWEST);
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    // With no links, pipes or devices, nothing in its folder can mislead us when we clear it.
    let make = AccessFs::MakeReg | AccessFs::MakeDir | AccessFs::Refer;
    let remove = AccessFs::RemoveFile | AccessFs::RemoveDir;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(settings().iter().chain(readable), read))?
        .add_rules(path_beneath_rules(DEVICES, read | write | AccessFs::IoctlDev))?
        .add_rules(path_beneath_rules([own], read | write | make | remove))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this system has no Landlock, which needs Linux 5.13 or later and must be switched on"
    );
    Ok(())
}

fn settings() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = FACTS.map(PathBuf::from).into();
    for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS.iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes())) {
            paths.push(entry.path());
        }
    }
    paths
}
