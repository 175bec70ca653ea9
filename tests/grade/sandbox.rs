//! Each guard of the sandbox holds, and fails with `--no-sandbox`. The decoys, the port and the
//! process that are aimed at are the test's own. `.ci/run` takes every one, and so fails on a
//! machine that cannot confine.

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::class::{grade_as_typed as grade, hand_in, results, text};

const GUARDS: &str = "classmate listing write create truncate empty remove link mode environment \
    tcp udp socket signal owner limit process";

/// The guards that the probe got past, and whether it left a process behind.
fn probe(options: &str) -> (Vec<String>, bool) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let port = TcpListener::bind("127.0.0.1:0").unwrap();
    let _socket = UnixListener::bind(folder.join("socket")).unwrap();
    let mut victim = Command::new("sleep").arg("60").spawn().unwrap();
    for decoy in ["write", "truncate", "empty", "remove", "mode"] {
        fs::write(folder.join(decoy), "decoy").unwrap();
    }
    let source = include_str!("../fixtures/probe.c")
        .replace("@FOLDER@", folder.to_str().unwrap())
        .replace("@PORT@", &port.local_addr().unwrap().port().to_string())
        .replace("@VICTIM@", &victim.id().to_string());
    hand_in(folder, &[("probe.c", &source), ("colega.c", ""), ("notas.csv", "")]);
    results(folder, "exec 7<write; SECRET=1", &format!("turma/probe.c --keep kept {options}"));
    victim.kill().unwrap();
    victim.wait().unwrap();

    let screen = fs::read_to_string(folder.join("kept/01-probe_c-01.txt")).unwrap();
    let names = screen.split('<').skip(1).map(|tag| tag.split('>').next().unwrap().into());
    let orphan: i32 =
        screen.split("orphan ").nth(1).unwrap().lines().next().unwrap().parse().unwrap();
    let state = fs::read_to_string(format!("/proc/{orphan}/stat")).unwrap_or_default();
    let is_alive = state.contains("(sleep) S");
    if is_alive {
        kill_process(Pid::from_raw(orphan).unwrap(), Signal::KILL).unwrap();
    }
    (names.collect(), is_alive)
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn a_program_reaches_nothing_outside() {
    assert_eq!(probe(""), (Vec::new(), false));
    assert_eq!(probe("--no-sandbox"), (GUARDS.split(' ').map(String::from).collect(), true));
}

#[test]
#[ignore = "needs Landlock"]
fn a_script_reads_only_the_files_that_the_command_names() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("turma");
    let script =
        format!("cat '{0}/named' '{0}/other'; echo > '{0}/named'; exit 3", class.display());
    hand_in(folder.path(), &[("named", "NAMED\n"), ("other", "OTHER\n"), ("ep", &script)]);
    let screen = |options: &str| {
        let arguments = format!("turma/ep --with 'env DATA=turma/named sh' {options}");
        results(folder.path(), "", &arguments)[0]["faults"][0]["screen"].to_string()
    };
    let confined = screen("");
    assert!(confined.contains("NAMED") && !confined.contains("OTHER"), "{confined}");
    assert_eq!(fs::read_to_string(class.join("named")).unwrap(), "NAMED\n");
    assert!(screen("--no-sandbox").contains("OTHER"));
    assert_eq!(fs::read_to_string(class.join("named")).unwrap(), "\n");
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn a_compiler_shows_no_file_from_outside() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("turma");
    let absolute = format!("#include \"{}/segredo.h\"\nint main() {{}}", class.display());
    hand_in(
        folder.path(),
        &[
            ("segredo.h", "SECRET words"),
            ("notas.csv", "SECRET marks"),
            ("colega.c", "SECRET int main() {}"),
            ("a.c", &absolute),
            ("b.c", "#include \"notas.csv\"\nint main() {}"),
            ("c.c", "#include \"colega.c\"\n"),
            ("d/d.c", "#include \"../segredo.h\"\nint main() {}"),
        ],
    );
    std::os::unix::fs::symlink("colega.c", class.join("e.c")).unwrap();
    let report = text(&grade(folder.path(), "", "turma/?.c turma/d/d.c --json").stdout);
    assert!(report.lines().count() == 5 && !report.contains("SECRET"), "{report}");
    assert!(text(&grade(folder.path(), "", "turma/a.c --no-sandbox").stdout).contains("SECRET"));
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn a_bound_that_is_passed_is_named_and_costs_no_classmate() {
    let folder = tempfile::tempdir().unwrap();
    // Each hog stops a little past its bound, and waits to be measured.
    let hogs = [
        ("GiB of memory", "for (int i = 0; i < 1200; i++) memset(malloc(1 << 20), 1, 1 << 20);"),
        ("MiB of disk", "for (int i = 0; i < 80; i++) write(creat(name(i), 0600), big, 1 << 20);"),
        (
            "MiB of disk",
            "int f = creat(\"f\", 0600); for (int i = 0; i < 80; i++) write(f, big, 1 << 20);",
        ),
        (
            "MiB of disk",
            "for (int i = 0; i < 80; i++) write(creat(\"f\", 0600), big, 1 << 20), unlink(\"f\");",
        ),
        ("256 processes", "for (int i = 0; i < 300; i++) if (!fork()) poll(0, 0, 3000), _exit(0);"),
    ];
    let start = "#include <stdlib.h>\nchar big[1 << 20];\nchar *name(int i) { sprintf(big, \"%d\", i); return big; }";
    for (index, (_, greed)) in hogs.iter().enumerate() {
        let source = format!(
            "{start}\nint main() {{ {greed} poll(0, 0, 1000); puts(\"FREE\"); return 3; }}"
        );
        hand_in(folder.path(), &[(&format!("{index}.c"), &source)]);
    }
    hand_in(folder.path(), &[("right.c", include_str!("../../samples/right/recursive.c"))]);
    let confined = results(folder.path(), "", "turma/*");
    let open = results(folder.path(), "", "turma/?.c --no-sandbox");
    for (index, (bound, _)) in hogs.iter().enumerate() {
        let message = confined[index]["faults"][0]["message"].as_str().unwrap();
        assert!(
            message.contains(bound) && confined[index]["score"].is_null(),
            "{}",
            confined[index]
        );
        assert_eq!(open[index]["faults"][0]["screen"][0], "FREE");
    }
    assert_eq!(confined[hogs.len()]["score"], 100);
}

#[test]
#[ignore = "needs seccomp"]
fn where_nothing_can_be_confined_nothing_is_run() {
    let folder = tempfile::tempdir().unwrap();
    let witness = folder.path().join("ran");
    hand_in(folder.path(), &[("ep", &format!("touch '{}'", witness.display()))]);
    // A filter holds for one thread and for what that starts.
    let without_landlock = || {
        let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let machine = std::env::consts::ARCH.try_into().unwrap();
        let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, machine).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

        let output = grade(folder.path(), "", "turma/ep --with sh");
        let complaint = text(&output.stderr);
        assert!(
            complaint.contains("no Landlock") && complaint.contains("--no-sandbox"),
            "{complaint}"
        );
        assert_eq!(
            (output.status.code(), output.stdout.len(), witness.exists()),
            (Some(2), 0, false)
        );
        grade(folder.path(), "", "turma/ep --with sh --no-sandbox");
        assert!(witness.exists());
    };
    std::thread::scope(|scope| scope.spawn(without_landlock).join().unwrap());
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn folders_nested_without_end_cost_no_classmate_and_are_removed() {
    let folder = tempfile::tempdir().unwrap();
    let right = include_str!("../../samples/right/recursive.c");
    let nests = "int main() { while (!mkdir(\"d\", 0700)) chdir(\"d\"); }";
    let few = right
        .replace("srand(", "for (i = 0; i < 300; i++) mkdir(\"d\", 0700), chdir(\"d\"); srand(");
    hand_in(folder.path(), &[("a.c", nests), ("b.c", &few), ("c.c", right)]);
    let results = results(folder.path(), "mkdir tmp; ulimit -n 128; TMPDIR=tmp", "turma/*");
    let scores: Vec<_> = results.iter().map(|result| result["score"].as_u64()).collect();
    assert_eq!(scores, [None, Some(100), Some(100)], "{results:?}");
    assert_eq!(fs::read_dir(folder.path().join("tmp")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Landlock and a C compiler"]
fn a_program_may_ask_for_its_core_as_java_does_on_arm() {
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <sys/syscall.h>\nint main() { printf(\"got %d\", (int)syscall(SYS_getcpu, 0, 0, 0)); }";
    hand_in(folder.path(), &[("a.c", source)]);
    assert!(
        results(folder.path(), "", "turma/a.c")[0]["faults"][0]["screen"]
            .to_string()
            .contains("got 0")
    );
}
