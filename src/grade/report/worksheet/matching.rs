//! Finding the submission of each row.

use std::collections::{BTreeMap, BTreeSet};

use super::read::Row;
use crate::console::text::folded;
use crate::grade::submission::Student;

/// A name reduced to words that can be compared.
type Name = Vec<String>;

/// A person's name, without its order, letter case, accents or signs. Moodle drops some signs from
/// the name of a file.
fn name(text: &str) -> Name {
    let text = folded(text)
        .replace("amp;", "")
        .replace(|c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '_', "");
    let mut words: Name = text.replace('_', " ").split_whitespace().map(String::from).collect();
    words.sort();
    words
}

/// A group's name, with all that Moodle keeps of it. The order stays, since "Turma 1 Grupo 2" is
/// not "Turma 2 Grupo 1".
fn group_name(text: &str) -> Name {
    // Moodle writes `&` as `&amp;` before it drops the `&`.
    let kept = folded(text).replace("amp;", "").replace(|c| "&<>\"`|':\\/".contains(c), "");
    kept.replace(['_', '*', '?'], " ").split_whitespace().map(String::from).collect()
}

/// The submissions of a class, indexed for matching with rows.
pub struct Submissions<'a> {
    students: Vec<&'a Student>,
    by_id: BTreeMap<&'a str, Vec<usize>>,
    by_group: BTreeMap<Name, Vec<usize>>,
}

impl<'a> Submissions<'a> {
    pub fn new(students: Vec<&'a Student>, rows: &[Row]) -> Self {
        let mut all = Self { students, by_id: BTreeMap::new(), by_group: BTreeMap::new() };
        for (index, student) in
            all.students.iter().enumerate().filter(|(_, student)| student.is_from_moodle)
        {
            all.by_id.entry(student.id.as_deref().unwrap_or_default()).or_default().push(index);
            all.by_group.entry(group_name(&student.name)).or_default().push(index);
        }
        // A download cannot tell "Grupo 1/2" from "Grupo 12".
        let mut seen = BTreeSet::new();
        for group in rows.iter().flat_map(|row| &row.group).collect::<BTreeSet<_>>() {
            if !seen.insert(group_name(group)) {
                all.by_group.remove(&group_name(group));
            }
        }
        all
    }

    /// The index of the submission that belongs to `row`. A group's number may be some
    /// participant's too, so a number alone is never enough.
    pub fn of(&self, row: &Row) -> Option<usize> {
        let groups = row.group.as_deref().and_then(|group| self.by_group.get(&group_name(group)));
        if let Some(&[group]) = groups.map(Vec::as_slice) {
            return Some(group);
        }
        let is_the_participant = |&index: &usize| {
            let found = name(&self.students[index].name);
            let is_hidden = found == ["participante"] || found == ["participant"];
            // Moodle 3.9 gives each member a copy of a group's files, named `GROUP-FULL NAME`.
            let in_group =
                row.group.iter().zip(&row.name).map(|(group, member)| format!("{group}-{member}"));
            is_hidden
                || row.name.iter().cloned().chain(in_group).any(|wanted| name(&wanted) == found)
        };
        self.by_id.get(&*row.id)?.iter().copied().find(is_the_participant)
    }
}
