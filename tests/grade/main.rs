//! `grade` on real programs. The tests that need a compiler or Landlock are left to `.ci/run`.
#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod class;
mod habits;
mod marks;
mod moodle;
mod processes;
#[cfg(target_os = "linux")]
mod recipes;
#[cfg(target_os = "linux")]
mod sandbox;
mod selection;
#[cfg(target_os = "linux")]
mod tools;
