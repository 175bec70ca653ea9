//! Reading Moodle's offline grading worksheet, also after a spreadsheet has saved it.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::date;
use crate::console::Lang;
use crate::console::text::{decoded, folded, start_of};

/// The heading of a column in English, and as Brazil and Portugal have it. These lists have no
/// accents, capitals or full stops.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nome completo"];
const STATUS: &[&str] = &["status", "estado"];
const GROUP: &[&str] = &["group", "grupo"];
const GRADE: &[&str] = &["grade", "nota", "avaliacao"];
const MAXIMUM: &[&str] = &["maximum grade", "nota maxima"];
const CAN_CHANGE: &[&str] =
    &["grade can be changed", "nota pode ser alterada", "a nota pode ser alterada"];
const GRADED_ON: &[&str] =
    &["last modified (grade)", "ultima modificacao (nota)", "ultima atualizacao (avaliacao)"];
const ONLINE_TEXT: &[&str] = &["online text", "texto online", "texto on-line"];
const COMMENT: &[&str] = &["feedback comments", "comentarios de feedback"];

const LANGUAGES: &str =
    "only a worksheet in Portuguese or English is read, so download it in one of those";

/// Moodle's grading worksheet for one assignment.
pub struct Worksheet {
    /// The language of its headings, which is the one that Moodle will read it in.
    pub lang: Lang,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
    pub grade_column: usize,
    /// `None` if the assignment takes no comments.
    pub comment_column: Option<usize>,
    pub online_text_column: Option<usize>,
}

/// One participant's row.
pub struct Row {
    /// One cell for each heading. The date of the grade is rewritten as the import needs it.
    pub cells: Vec<String>,
    pub id: String,
    /// The participant's name. An assignment that is marked blind has none.
    pub name: Option<String>,
    /// The participant's group, in an assignment that groups hand in.
    pub group: Option<String>,
    pub maximum: f64,
    pub is_locked: bool,
    pub is_late: bool,
    pub is_a_draft: bool,
    /// The student handed in again after being graded.
    pub is_a_follow_up: bool,
}

impl Worksheet {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        ensure!(
            !bytes.starts_with(b"PK") && !bytes.starts_with(b"\xd0\xcf"),
            "this is a spreadsheet's own file or a zip: save it as CSV"
        );
        let text = decoded(bytes);
        ensure!(
            !text.contains('\0'),
            "its encoding is not one that is read: save it as CSV in UTF-8"
        );
        let table = [b',', b';', b'\t'].into_iter().find_map(|separator| table(&text, separator));
        let mut lines = table.with_context(|| why_no_table(&text))?.into_iter();
        let (_, mut headings) = lines.next().expect("the table starts at its headings");
        while headings.pop_if(|heading| heading.trim().is_empty()).is_some() {}
        // A spreadsheet may have left empty columns on the left.
        let margin = headings.iter().take_while(|heading| heading.trim().is_empty()).count();
        let headings: Vec<String> =
            headings[margin..].iter().map(|heading| heading.trim().into()).collect();

        let columns = Columns::of(&headings)?;
        let mut rows = Vec::new();
        let mut ids = BTreeSet::new();
        for (line, cells) in lines {
            let row = columns
                .row(cells.into_iter().skip(margin).collect())
                .with_context(|| format!("line {line}"))?;
            ensure!(ids.insert(row.id.clone()), "line {line}: participant {} has two rows", row.id);
            rows.push(row);
        }
        ensure!(!rows.is_empty(), "the worksheet has no participants");
        let is_english = folded(&headings[columns.identifier]) == IDENTIFIER[0];
        let lang = if is_english { Lang::EN } else { Lang::PT.accented() };
        Ok(Self {
            lang,
            headings,
            rows,
            grade_column: columns.grade,
            comment_column: columns.comment,
            online_text_column: columns.online_text,
        })
    }
}

/// Says why `text` has no headings that we know. In any language, a worksheet's rows start with a
/// word and the participant's number.
fn why_no_table(text: &str) -> String {
    let mut first_cells =
        text.lines().skip(1).filter_map(|line| line.split([',', ';', '\t']).next());
    let start = "no row has the heading Identificador or Identifier";
    if first_cells.any(|cell| id_in(cell.trim_matches('"')).is_some()) {
        format!("{start}: {LANGUAGES}")
    } else {
        format!("{start}, so this is not Moodle's grading worksheet")
    }
}

/// The number in an identifier such as `Participante123`.
fn id_in(identifier: &str) -> Option<&str> {
    let id = identifier.trim_start_matches(char::is_alphabetic).trim_start();
    (id.len() < identifier.len() && id.parse::<u64>().is_ok()).then_some(id)
}

/// Splits `text` at `separator`. Returns the headings and each later row that is not empty, with
/// their line numbers.
fn table(text: &str, separator: u8) -> Option<Vec<(u64, Vec<String>)>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // The reader counts lines rightly only where they end in a plain newline.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.ok()?;
        let has_headings = record.len() > 1 && record.iter().any(|cell| is(cell, IDENTIFIER));
        if has_headings || (!rows.is_empty() && record.iter().any(|cell| !cell.trim().is_empty())) {
            let start = record.position()?;
            let blank_lines =
                text[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
            rows.push((
                start.line() + blank_lines as u64,
                record.iter().map(String::from).collect(),
            ));
        }
    }
    (!rows.is_empty()).then_some(rows)
}

/// Whether `heading` is one of these `names`, whatever its accents, capitals and spacing.
fn is(heading: &str, names: &[&str]) -> bool {
    names.contains(
        &&*folded(heading).replace('.', "").split_whitespace().collect::<Vec<_>>().join(" "),
    )
}

/// The index of each column that we use.
struct Columns {
    count: usize,
    identifier: usize,
    grade: usize,
    maximum: usize,
    name: Option<usize>,
    group: Option<usize>,
    can_change: Option<usize>,
    status: Option<usize>,
    graded_on: Option<usize>,
    online_text: Option<usize>,
    comment: Option<usize>,
}

impl Columns {
    fn of(headings: &[String]) -> Result<Self> {
        let find = |names: &[&str]| {
            let mut places = (0..headings.len()).filter(|&place| is(&headings[place], names));
            match (places.next(), places.next()) {
                (Some(place), Some(_)) => bail!("two columns are headed {}", headings[place]),
                (place, _) => Ok(place),
            }
        };
        let is_garbled = |heading: &String| {
            heading.starts_with("Nota m") && heading.ends_with("xima") && !is(heading, MAXIMUM)
        };
        ensure!(
            !headings.iter().any(is_garbled),
            "its accents are in an encoding that is not read: save it as CSV in UTF-8"
        );
        Ok(Self {
            count: headings.len(),
            identifier: find(IDENTIFIER)?.expect("the table starts at it"),
            grade: find(GRADE)?.with_context(|| format!("no column is headed Nota or Grade: {LANGUAGES}"))?,
            maximum: find(MAXIMUM)?.context(
                "no column is headed Nota máxima or Maximum grade: the assignment must be graded in points",
            )?,
            name: find(NAME)?,
            group: find(GROUP)?,
            can_change: find(CAN_CHANGE)?,
            status: find(STATUS)?,
            graded_on: find(GRADED_ON)?,
            online_text: find(ONLINE_TEXT)?,
            comment: find(COMMENT)?,
        })
    }

    fn row(&self, mut cells: Vec<String>) -> Result<Row> {
        let is_too_long = cells.iter().skip(self.count).any(|cell| !cell.trim().is_empty());
        ensure!(!is_too_long, "the row has more cells than there are headings");
        cells.resize(self.count, String::new());
        if let Some(column) = self.graded_on {
            let shown = start_of(&cells[column]);
            cells[column] = date::for_php(&cells[column]).with_context(|| {
                format!(
                    "the date \"{shown}\" is not as Moodle wrote it: download the worksheet again"
                )
            })?;
        }
        let identifier = cells[self.identifier].trim();
        let id = id_in(identifier).with_context(|| {
            format!("\"{}\" is no identifier such as Participante123", start_of(identifier))
        })?;
        let maximum = maximum(cells[self.maximum].trim())?;
        let cell = |column: Option<usize>| column.map(|column| cells[column].trim().to_owned());
        let status = folded(&cell(self.status).unwrap_or_default());
        let has_tokens = |words: &[&str]| words.iter().any(|word| status.contains(word));
        Ok(Row {
            id: id.into(),
            name: cell(self.name),
            group: cell(self.group),
            maximum,
            is_locked: cell(self.can_change).is_some_and(|answer| is(&answer, &["nao", "no"])),
            is_late: has_tokens(&["atrasad", "atraso", " late"]),
            is_a_follow_up: has_tokens(&["follow up", "follow-up", "acompanhamento", "resubmet"]),
            is_a_draft: has_tokens(&["rascunho", "draft"]),
            cells,
        })
    }
}

/// Reads a maximum grade. Moodle writes two decimal places, with either mark, and never groups
/// thousands.
fn maximum(text: &str) -> Result<f64> {
    let shown = start_of(text);
    let is_ambiguous = text.rsplit_once([',', '.']).is_some_and(|(_, end)| end.len() == 3);
    ensure!(
        !is_ambiguous,
        "the maximum grade {shown} may have thousands or decimals: write it as 10 or 10,00"
    );
    let number =
        text.replace(',', ".").parse().ok().filter(|number| (1.0..=10_000.0).contains(number));
    number.with_context(|| format!("the maximum grade \"{shown}\" is not a number from 1 to 10000"))
}
