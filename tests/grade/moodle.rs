//! From Moodle's two downloads to its two uploads. The students' programs are scripts.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::class::{grade, text};

/// A script that draws the first board and stops, which gets a fifth of the mark.
const STOPS: &[u8] = br#"printf 'a: '; read m; printf 'b: '; read n; printf 'c: '; read z
echo "Situacao atual (restam $((m * n - z)) posicoes livres)"
for c in $(seq $n); do ruler="$ruler $c"; border="$border--"; row="$row ."; done
echo "     $ruler"; echo "    +$border+"
for r in $(seq $m); do echo "  $r |$row|  $r"; done
echo "    +$border+"; echo "     $ruler""#;

const HEADINGS: &str = "Identificador,Nome completo,Status,Nota,Nota máxima,Nota pode ser alterada,\
    Última modificação (nota),Comentários de feedback";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        match bytes.strip_prefix(b"-> ") {
            Some(target) => {
                zip.add_symlink(name, text(target), SimpleFileOptions::default()).unwrap()
            }
            None => {
                zip.start_file(name, SimpleFileOptions::default()).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// The same zip, with `new` for each copy of the `old` bytes in it.
fn forged(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = zip.windows(old.len()).position(|bytes| bytes == old) {
        zip[start..start + old.len()].copy_from_slice(new);
    }
    zip
}

/// The filled worksheet, and what is said on stderr.
fn fill(folder: &Path, class: &[(&str, &[u8])], worksheet: &[u8]) -> (String, String) {
    fs::write(folder.join("envios.zip"), zipped(class)).unwrap();
    fs::write(folder.join("Notas.csv"), worksheet).unwrap();
    let output =
        grade(folder, "", "envios.zip --worksheet Notas.csv --feedback volta.zip --with sh");
    (text(&output.stdout), text(&output.stderr))
}

fn column(sheet: &str, index: usize) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    reader.records().map(|row| row.unwrap()[index].into()).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn the_worksheet_is_filled_and_the_feedback_follows_it() {
    let folder = tempfile::tempdir().unwrap();
    let class = [
        ("Ana Júlia_1_assignsubmission_file/ep", STOPS),
        ("Bia_2_assignsubmission_file_ep.zip", &zipped(&[("EP 3/ep", STOPS)])),
        ("Caio_3_assignsubmission_file_/ep", STOPS),
        ("Dora_4_assignsubmission_file/ep.rar", b"Rar!"),
        ("Grupo 7_5_assignsubmission_file/ep", STOPS),
        ("Gil_7_assignsubmission_file/ep", STOPS),
    ];
    let rows = [
        "Participante2,Bia,Enviado,,\"10,00\",Sim,-,Atrasou   ",
        "Participante1,Ana Júlia,Enviado,,\"10,00\",Sim,-,",
        "Participante3,Caio,Enviado,\"8,00\",\"10,00\",Sim,\"sexta, 3 mai 2024, 10:00\",Bom",
        "Participante4,Dora,Enviado,,\"10,00\",Sim,-,Falar comigo",
        "Participante5,=Eva(),Nenhum envio,,\"10,00\",Sim,-,",
        "Participante7,Gil,Enviado,,\"10,00\",Não,-,",
    ];
    let clean = format!("{HEADINGS}\n{}\n", rows.join("\n"));
    let (sheet, left) = fill(folder.path(), &class, clean.as_bytes());
    assert_eq!(column(&sheet, 3), ["2", "2", "", ""], "{left}");
    let lines: Vec<&str> = sheet.lines().collect();
    assert_eq!(lines[0], format!("\u{feff}{HEADINGS}"));
    assert_eq!(lines[3..], [&rows[4].replace('=', "'="), rows[5]]);
    assert!(column(&sheet, 7)[0].starts_with("<p>Atrasou</p><p>Desconto de 8, jogo incompleto: "));
    let headings = [
        "Sem nota",
        "Dora (4)",
        "sem envio",
        "=Eva() (5)",
        "sem linha",
        "Grupo 7 (5)",
        "mantida",
        "Caio (3)",
        "bloqueada",
        "um comentário seu",
        "Bia (2)",
        "primeiro \"Carregar planilha",
    ];
    let places =
        headings.map(|words| left.find(words).unwrap_or_else(|| panic!("{words}\n{left}")));
    assert!(places.is_sorted(), "{left}");

    let feedback = ZipArchive::new(File::open(folder.path().join("volta.zip")).unwrap()).unwrap();
    let names =
        ["Ana Júlia_1", "Bia_2"].map(|name| format!("{name}_assignsubmission_file_devolutiva.txt"));
    assert!(feedback.file_names().eq(&names));

    // A late student is added, and one who has since been graded by hand loses his file.
    let late = clean
        .replace("Bia,Enviado,,", "Bia,Enviado,9,")
        .replace("=Eva(),Nenhum envio", "Eva,2 dias atrasado");
    let (_, left) = fill(
        folder.path(),
        &[class[1], ("Eva_5_assignsubmission_file/ep", STOPS)],
        late.as_bytes(),
    );
    assert!(left.contains("atraso, e nada foi descontado por isso (1):\n  Eva (5)"), "{left}");
    let feedback = ZipArchive::new(File::open(folder.path().join("volta.zip")).unwrap()).unwrap();
    assert!(feedback.file_names().map(|name| &name[..3]).eq(["Ana", "Eva"]));

    let excel = format!(
        "Turma A;;\r\n\r\n{}\r\n;;;\r\n",
        clean.replace(",\"10,00\",", ",10,").replace("\"8,00\"", "8")
    );
    let excel = excel
        .replace(", 3 mai 2024, ", " 3 mai 2024 ")
        .replace(',', ";")
        .replace(";10;", ";10,00;");
    let (again, said) = fill(folder.path(), &class, &encoding_rs::WINDOWS_1252.encode(&excel).0);
    assert_eq!(
        [1, 4, 7].map(|index| column(&again, index)),
        [1, 4, 7].map(|index| column(&sheet, index)),
        "{said}"
    );

    let theirs = zipped(&[("Ana_1_assignsubmission_file_devolutiva.txt", b"my own words")]);
    fs::write(folder.path().join("volta.zip"), &theirs).unwrap();
    assert!(fill(folder.path(), &class, clean.as_bytes()).1.contains("was changed"));
    assert_eq!(fs::read(folder.path().join("volta.zip")).unwrap(), theirs);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_groups_mark_goes_to_its_members_and_never_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let class = [
        ("The A team_2_assignsubmission_file/ep", STOPS),
        ("Default group_assignsubmission_file/ep", STOPS),
        ("Ramp;D_11_assignsubmission_file/ep", STOPS),
        ("Old-Jo_12_assignsubmission_file_/ep", STOPS),
        ("Class 1 Team 2_8_assignsubmission_file/ep", STOPS),
        ("Team 12_9_assignsubmission_file/ep", STOPS),
    ];
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments
Participant 1,Ann,The A_team,,7.50,
Participant 2,Bob,Others,,7.50,
Participant 3,Cy,The A_team,,7.50,
Participant 4,Di,Default group,,7.50,
Participant 5,Ed,Class 1 Team 2,,7.50,- see me (today)
Participant 6,+A1+A2,Class 2 Team 1,,7.50,
Participant 7,Gus,Team 1/2,,7.50,
Participant 10,Hal,Team 12,,7.50,
Participant 11,Ivo,R&D,,7.50,
Participant 12,Jo,Old,,7.50,";
    let (sheet, left) = fill(folder.path(), &class, sheet.as_bytes());
    assert_eq!(
        column(&sheet, 3),
        ["1.5", "", "1.5", "1.5", "1.5", "", "", "", "1.5", "1.5"],
        "{left}"
    );
    assert!(sheet.contains("6,'+A1+A2,Class 2 Team 1,,7.50,\n"), "{sheet}");
    assert!(column(&sheet, 5)[4].starts_with("<p>- see me (today)</p><p>"), "{sheet}");
    assert!(
        left.contains("no number (1):\n  Default group\n")
            && left.contains("check them (1):\n  The A team (2)\n"),
        "{left}"
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn portugals_sheet_comes_back_as_php_can_read_it() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = r#"Identificador,Nome completo,Estado,Avaliação,Nota máxima,A nota pode ser alterada.,Texto online,Última atualização (avaliação)
Participante1,Ana\,Rascunho (não submetido),,"20,00",Sim,"diga \""oi","quarta-feira, 30 de dezembro de 2026 às 05:02""#;
    let (sheet, left) =
        fill(folder.path(), &[("Ana_1_assignsubmission_file/ep", STOPS)], sheet.as_bytes());
    assert!(
        sheet.ends_with(",Ana&#92;,Rascunho (não submetido),4,\"20,00\",Sim,2026-12-30 05:02\n"),
        "{sheet}"
    );
    assert!(!sheet.contains("Texto") && left.contains("rascunho (1):"), "{left}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_sheet_that_is_unclear_is_refused_before_any_grading() {
    let folder = tempfile::tempdir().unwrap();
    let row = "Participante1,Ana,,,10,Sim,-,";
    for (sheet, cause) in [
        ("aluno,nota\nAna,".into(), "not Moodle's grading worksheet"),
        ("Identificador,Nota,Escala\nParticipante1,,A".into(), "graded in points"),
        (format!("{HEADINGS}\n{row}\n{row}"), "line 3: participant 1 has two rows"),
        (format!("{HEADINGS}\nTotal,,,,10"), "line 2: \"Total\" is no identifier"),
        (format!("{HEADINGS}\n{}", row.replace("10", "1.000")), "thousands or decimals"),
        (format!("{HEADINGS}\n{row},,more"), "more cells"),
        (format!("{HEADINGS}\r\n{row}\r\n\r\n{row}\r\n"), "line 4: participant 1 has two rows"),
        (format!("{HEADINGS}\n{}", row.replace('-', "03/05/27")), "line 2: the date"),
        ("Identifiant,Note\nParticipant1,".into(), "Portuguese or English"),
        (format!("{}\n{row}", HEADINGS.replace('á', "‡")), "encoding"),
        ("PK\x03\x04".into(), "save it as CSV"),
    ] {
        let (out, complaint) =
            fill(folder.path(), &[("A_1_assignsubmission_file/ep", STOPS)], sheet.as_bytes());
        assert!(out.is_empty() && complaint.contains(cause), "{complaint}");
        assert!(!folder.path().join("volta.zip").exists());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_bad_zip_costs_only_its_own_student_and_stays_in_our_folder() {
    let folder = tempfile::tempdir().unwrap();
    let decoy = folder.path().join("decoy");
    fs::write(&decoy, STOPS).unwrap();
    let inner = zipped(&[("ep", STOPS)]);
    let twice = zipped(&[("a.zip", &inner)]);
    let size = (STOPS.len() as u32).to_le_bytes();
    let many: Vec<String> = (0..2001).map(|number| number.to_string()).collect();
    let cases = [
        (twice.clone(), "20"),
        (zipped(&[("b.zip", &twice)]), "2 levels"),
        (inner[..inner.len() / 2].to_vec(), "damaged"),
        (forged(inner.clone(), &size, &(1u32 << 30).to_le_bytes()), "256 MiB"),
        (forged(inner.clone(), &size, &1u32.to_le_bytes()), "damaged"),
        (zipped(&many.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>()), "2000 files"),
        (zipped(&[("ep.7z", b"7z\xbc\xaf")]), "ep.7z"),
        (forged(zipped(&[("JoXo.rar", b"Rar!")]), b"JoXo", b"Jo\xc6o"), "João.rar"),
        (zipped(&[(&format!("../../../../../..{}", decoy.display()), b"echo")]), "stopped"),
        (zipped(&[("ep.rar", &inner)]), "20"),
        (forged(inner.clone(), b"\0\0\x08\0", b"\0\0\x0e\0"), "a method that is not opened"),
        (
            zipped(&[
                ("a.c", b"int main() {}"),
                ("b.zip", &zipped(&[("a.c", b"int main() { other(); }")])),
            ]),
            "several programs",
        ),
        (
            zipped(&[("ep", format!("-> {}", decoy.display()).as_bytes()), ("x.rar", b"Rar!")]),
            "x.rar",
        ),
    ];
    let names: Vec<String> =
        (10..).take(cases.len()).map(|id| format!("A_{id}_assignsubmission_file/ep.zip")).collect();
    let class: Vec<_> =
        names.iter().zip(&cases).map(|(name, (zip, _))| (&**name, &zip[..])).collect();
    fs::write(folder.path().join("envios.zip"), zipped(&class)).unwrap();
    fs::write(folder.path().join("alone.zip"), &inner).unwrap();
    let output = grade(folder.path(), "", "envios.zip alone.zip --json --lang en --with sh");
    let results =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let results: Vec<_> = results.map(Result::unwrap).collect();
    assert_eq!(results.len(), cases.len() + 1);
    for (result, wanted) in results.iter().zip(cases.iter().map(|case| case.1).chain(["20"])) {
        match wanted.parse::<u32>() {
            Ok(score) => assert_eq!(result["score"], score, "{result}"),
            Err(_) => {
                let message = result["faults"][0]["message"].as_str().unwrap();
                assert!(result["score"].is_null() && message.contains(wanted), "{result}");
            }
        }
    }
    assert_eq!(fs::read(decoy).unwrap(), STOPS);
}

fn feedback_names(folder: &Path) -> Vec<String> {
    let zip = ZipArchive::new(File::open(folder.join("volta.zip")).unwrap()).unwrap();
    zip.file_names().map(|name| name.split('_').next().unwrap().into()).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_later_run_keeps_the_feedback_that_is_still_true() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let class =
        [("Ana_1_assignsubmission_file/ep", STOPS), ("Bia_2_assignsubmission_file/ep", STOPS)];
    let fresh =
        format!("{HEADINGS}\nParticipante1,Ana,,,10,Sim,-,\nParticipante2,Bia,,,10,Sim,-,Bom");
    let (filled, said) = fill(folder, &class, fresh.as_bytes());
    assert!(said.ends_with("deve dizer que atualizou 2 notas.\n"), "{said}");
    let (_, said) = fill(folder, &class, filled.as_bytes());
    assert!(said.ends_with("atualizou 0 notas.\n"), "{said}");
    assert_eq!(feedback_names(folder), ["Ana", "Bia"]);

    // Ana has another name now, and Bia has handed in something else since her grade.
    let later =
        [("Aninha_1_assignsubmission_file/ep", STOPS), ("Bia_2_assignsubmission_file/ep", b"exit")];
    let sheet = filled
        .replace(",Ana,", ",Aninha,")
        .replace("Bia,", "Bia,Avaliado - envio do acompanhamento recebido");
    let (_, said) = fill(folder, &later, sheet.as_bytes());
    assert!(said.contains("apague-a na planilha (1):\n  Bia (2)\n"), "{said}");
    assert_eq!(feedback_names(folder), ["Bia", "Aninha"]);

    let (regraded, _) = fill(folder, &class, filled.replace("Bia,,2", "Bia,,").as_bytes());
    assert_eq!(column(&regraded, 7), column(&filled, 7)[1..]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_zero_is_written_so_that_moodle_takes_it_and_a_held_back_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let crashes = b"for q in Linhas Colunas Minas; do printf \"$q: \"; read n; done; kill -SEGV $$";
    let class =
        [("A_7_assignsubmission_file/ep", &crashes[..]), ("B_8_assignsubmission_file/ep", STOPS)];
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ann,A,,10
Participant 2,Bob,B,,10
Participant 3,Cy,B,9,10";
    let (sheet, said) = fill(folder.path(), &class, sheet.as_bytes());
    assert_eq!(column(&sheet, 3), ["0.00001", "2"]);
    assert!(said.contains("another grade or is locked (1):\n  B (8)\n"), "{said}");
    assert_eq!(feedback_names(folder.path()), ["A"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells grade when a program waits")]
fn a_zip_that_does_not_fit_on_the_disk_gets_one_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<String> = (0..12).map(|id| format!("A_{id}_assignsubmission_file/ep")).collect();
    let class: Vec<_> = names.iter().map(|name| (&**name, &b"echo"[..])).collect();
    fs::write(folder.path().join("envios.zip"), zipped(&class)).unwrap();
    let output = grade(
        folder.path(),
        "trap '' XFSZ; ulimit -f 2;",
        "envios.zip --with sh --feedback volta.zip",
    );
    assert_eq!(text(&output.stderr), "campo-minado: volta.zip: File too large (os error 27)\n");
    assert!(!folder.path().join("volta.zip").exists());
}
