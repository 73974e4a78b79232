//! The tables of a problem that presents its arguments, as a stand-alone program spells them out.

use judge_cases::presentation::{Api, Link, NodeClass};
use judge_cases::{Type, Value};

use crate::run::language::presented::api_key;

/// The nodes of one case.
pub struct NodeTable {
    pub values: Vec<i64>,
    /// From a node, by one of its links, to one node or a list of them. Links to nothing are left out.
    pub links: Vec<(usize, Link, Vec<usize>)>,
    /// The first node whose state after the call is the output, if there is one.
    pub watched: Option<usize>,
}

impl NodeTable {
    /// Reads the table that a driver would be sent.
    pub(super) fn read(table: &Value, class: &NodeClass) -> Option<NodeTable> {
        let mut words = table.as_list()?.iter().filter_map(Value::as_int);
        let count = words.next()? as usize;
        let watched = words.by_ref().take(count).collect::<Vec<_>>().first().and_then(|&it| it.try_into().ok());
        let mut table = NodeTable { values: Vec::new(), links: Vec::new(), watched };
        for node in 0..words.next()? as usize {
            table.values.push(words.next()?);
            for &link in class.links() {
                let count = if link.is_list() { words.next()? as usize } else { 1 };
                let targets: Vec<usize> = words.by_ref().take(count).filter_map(|to| to.try_into().ok()).collect();
                table.links.extend((!targets.is_empty()).then_some((node, link, targets)));
            }
        }
        Some(table)
    }

    /// The values, between commas.
    pub fn listed(&self) -> String {
        super::text::listed(self.values.iter().map(i64::to_string))
    }
}

/// The function that the judge supplies, with what it knows in one case.
#[derive(PartialEq)]
pub struct ApiTable<'a> {
    pub api: &'a Api,
    /// Each key from which it gives another result, with that result, in rising order.
    pub(super) steps: Vec<(i64, i64)>,
}

impl<'a> ApiTable<'a> {
    pub(super) fn read(table: &Value, api: &'a Api) -> Option<ApiTable<'a>> {
        let words: Vec<i64> = table.as_list()?.iter().skip(1).filter_map(Value::as_int).collect();
        let steps = words.chunks_exact(2).map(|step| (step[0], step[1]));
        // Its arguments are 32-bit integers, which reach no greater key.
        Some(ApiTable { api, steps: steps.filter(|(key, _)| *key <= i32::MAX.into()).collect() })
    }

    /// Its parameters, each as `declare` writes it.
    pub fn parameters(&self, declare: impl Fn(&str) -> String) -> String {
        self.api.parameters.iter().map(|name| declare(name)).collect::<Vec<_>>().join(", ")
    }

    /// Its lines, from templates with `CONDITION` and `RESULT`. `flags` are false and true.
    pub fn body(&self, conditional: &str, last: &str, flags: [&str; 2]) -> String {
        let key = api_key(self.api, str::to_owned);
        let line = |(position, &(from, result)): (usize, &(i64, i64))| {
            let result = match self.api.returns {
                Type::Bool => flags[usize::from(result != 0)].to_owned(),
                _ => result.to_string(),
            };
            let template = if position == 0 { last } else { conditional };
            template.replace("RESULT", &result).replace("CONDITION", &format!("{key} >= {from}")) + "\n"
        };
        self.steps.iter().enumerate().rev().map(line).collect()
    }
}
