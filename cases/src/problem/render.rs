//! Writing a problem as a folder that people can read and edit.

use std::io;

use super::folder::{CASES, MANIFEST, STATEMENT};
use crate::error::FORMAT;
use crate::{Comparison, Convention, Listing, Namesake, Problem, Program, Type};

const LAYOUT_HELP: &str = "# Standard input, line by line: \"N M\", \"A[N]\", \"S:word\", \"M times: U V\", \"Q times: 1 L R | 2 X\", \"T cases:\".";

impl Problem {
    /// The name and bytes of each file of this problem's folder, apart from its programs. `notes` become comments.
    ///
    /// A program's file is named relative to [`Problem::folder`], or as it is when there is none.
    ///
    /// # Errors
    /// A value that JSON cannot hold.
    pub fn files(&self, notes: &[String]) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
        let mut cases = Vec::new();
        self.cases.iter().try_for_each(|case| case.write_jsonl(&self.signature, &mut cases))?;
        let files =
            [(MANIFEST, self.manifest(notes).into()), (STATEMENT, self.statement.clone().into()), (CASES, cases)];
        Ok(files.into_iter().filter(|(_, bytes)| !bytes.is_empty()).collect())
    }

    fn manifest(&self, notes: &[String]) -> String {
        let sections = [
            notes.iter().map(|note| format!("# {}\n", note.replace(char::is_control, " "))).collect(),
            format!("format = {FORMAT}\ntitle = {}\n", quote(&self.title))
                + &optional("variant_of", self.variant_of.as_deref())
                + &self.listing_lines(),
            self.signature_section(),
            self.constraints_section(),
            self.comparison_section(),
            self.programs_section(),
            self.size
                .iter()
                .map(|size| format!("size = {}\nladder = {:?}\n", quote(&size.text), size.ladder))
                .collect(),
            self.limits_section(),
            self.group_flags_section(),
        ];
        let sections = sections.into_iter().chain(self.answer_sections()).chain(self.namesake_sections());
        sections.filter(|section: &String| !section.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn listing_lines(&self) -> String {
        let Listing { number, topic, lists, other_names, .. } = &self.listing;
        let number = number.map(|number| format!("number = {number}\n")).unwrap_or_default();
        number + &optional("topic", topic.as_deref()) + &list("lists", lists) + &list("other_names", other_names)
    }

    fn namesake_sections(&self) -> impl Iterator<Item = String> {
        self.listing.namesakes.iter().map(|Namesake { number, id, examples }| {
            let examples =
                examples.iter().map(|(input, output)| format!("{} -> {output}", self.signature.describe(input)));
            format!(
                "[[namesakes]]\nnumber = {number}\nid = {}\n{}",
                quote(id),
                list("examples", &Vec::from_iter(examples))
            )
        })
    }

    fn signature_section(&self) -> String {
        if let Some(layout) = &self.layout {
            let lines = String::from_iter(layout.lines().iter().map(|line| format!("    {},\n", quote(line))));
            return format!("{LAYOUT_HELP}\ninput = [\n{lines}]\n");
        }
        let types =
            "# The types are int, long, double, bool, char, string, ListNode, TreeNode, and lists such as int[].";
        let members: Vec<String> = self.signature.members().map(ToString::to_string).collect();
        format!("{types}\nsignature = {}\n", quote(&members.join("\n"))) + &list("present", self.presentation.lines())
    }

    fn constraints_section(&self) -> String {
        let mut text = "# Inputs are generated within these.".to_owned();
        if self.stated_constraints().unread().next().is_some() {
            text += " While a line is not understood, a disagreement on a generated input is\n\
                     # reported as `differs`: reword the line, delete it if it rules out no input, or say it in `assume`.";
        }
        text += "\nconstraints = [\n";
        for line in &self.stated_constraints().lines {
            let remark = if line.rules.is_none() { " # not understood" } else { "" };
            text += &format!("    {},{remark}\n", quote(&line.text));
        }
        text += "]\n";
        if !self.assumptions.is_empty() {
            text += &format!("assume = {}\n", toml::Value::from(self.assumptions.clone()));
        } else if !self.is_vouched_for() && !self.gaps().is_empty() {
            text += "# assume = [\"…\"] # Python that every valid input makes true\n";
        }
        text
    }

    fn comparison_section(&self) -> String {
        let Comparison { unordered_levels, keeps_outer_order, tolerance, .. } = self.comparison;
        let outputs = || self.signature.members().map(|member| member.output());
        let mut text = String::new();
        if outputs().any(|ty| matches!(ty, Type::List(_))) || unordered_levels > 0 {
            let order = match unordered_levels {
                0 => "exact",
                _ if keeps_outer_order => "any-inner",
                1 => "any",
                _ => "any-nested",
            };
            text += "# What may come in any order: nothing (\"exact\"), the outer list (\"any\"), the lists in it (\"any-inner\")\n";
            text += &format!("# or both (\"any-nested\").\norder = \"{order}\"\n");
        }
        let flags = self.comparison.output_flags.as_ref();
        if let Some(flags) = flags {
            text += "# The flags of the ICPC output validator. Without a checker or an interactor, that is the default one.\n";
            text += &format!("output_flags = {}\n", toml::Value::from(flags.usual.clone()));
        } else if self.signature.is_plain_text() || outputs().any(|ty| *ty.leaf() == Type::Double) {
            text += &format!("# How far a double may be off, absolutely or relatively.\ntolerance = {tolerance:e}\n");
        }
        if self.comparison.ignores_case && flags.is_none() {
            text += "ignore_case = true\n";
        }
        let rules = self.comparison.output_rules.lines.iter().map(|line| format!("    {},\n", quote(&line.text)));
        if !self.comparison.output_rules.lines.is_empty() {
            text += &format!("# What every right output obeys.\noutput_rules = [\n{}]\n", String::from_iter(rules));
        }
        if self.comparison.is_random {
            text += "# A result is wrong only if the reference never gives it.\nrandom = true\n";
        } else if self.comparison.has_several_outputs {
            text +=
                "# Until there is a checker or `accept`, any output but the expected one is reported as `differs`.\n";
            text += "several_outputs = true\n";
        }
        text + &optional("accept", self.comparison.acceptance.as_deref())
    }

    fn programs_section(&self) -> String {
        let programs = [
            ("reference", &self.reference, "supplies the expected outputs; a brute force will do"),
            ("checker", &self.comparison.checker, "decides, where several outputs are right"),
            ("validator", &self.validator, "rejects inputs that the constraints cannot rule out"),
            ("generator", &self.generator, "supplies inputs that sampling would not find"),
        ];
        let line = |(key, program, purpose): (&str, &Option<Program>, &str)| match program {
            Some(program) => format!("{key} = {{ {} }} # {purpose}\n", self.fields(program).join(", ")),
            None => format!("# {key} = \"{key}.py\" # {purpose}\n"),
        };
        let cross_check = "cross_check = true # an input on which the solutions disagree is held against nobody\n";
        let filed = "filed_verdicts = true # judge verify runs the answers below on the given cases alone\n";
        let interactor = &self.comparison.interactor;
        let convention = self.comparison.convention.map(|it| if it == Convention::Icpc { "icpc" } else { "testlib" });
        programs.map(line).concat()
            + &String::from_iter(
                interactor.is_some().then(|| line(("interactor", interactor, "talks with the answer"))),
            )
            + &optional("convention", convention)
            + if self.has_filed_verdicts { filed } else { "" }
            + if self.is_cross_checked { cross_check } else { "" }
            + &optional("large_inputs", self.large_inputs.as_deref())
            + &optional("illustrator", self.illustrator.as_deref())
    }

    fn fields(&self, program: &Program) -> Vec<String> {
        let fields = match program {
            Program::Builtin(name) => vec![("builtin", name.clone())],
            Program::File { path, entry } => {
                let path = self.folder.as_ref().and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path);
                std::iter::once(("file", path.display().to_string()))
                    .chain(entry.clone().map(|entry| ("entry", entry)))
                    .collect()
            }
        };
        fields.iter().map(|(key, value)| format!("{key} = {}", quote(value))).collect()
    }

    fn limits_section(&self) -> String {
        let [time, python_time] =
            [self.limits.time, self.python_time].map(|it| Some(humantime::format_duration(it?).to_string()));
        let memory = self.limits.memory.map(|bytes| format!("{}KiB", bytes.div_ceil(1024)));
        match optional("time", time.as_deref())
            + &optional("python_time", python_time.as_deref())
            + &optional("memory", memory.as_deref())
        {
            limits if limits.is_empty() => "# [limits]\n# time = \"2s\"\n# memory = \"256MiB\"\n".to_owned(),
            limits => format!("[limits]\n{limits}"),
        }
    }

    fn group_flags_section(&self) -> String {
        let groups = self.comparison.output_flags.iter().flat_map(|flags| &flags.of_groups);
        let line = |(group, flags): (&String, &Vec<String>)| {
            format!("{} = {}\n", quote(group), toml::Value::from(flags.clone()))
        };
        let lines = String::from_iter(groups.map(line));
        if lines.is_empty() { lines } else { format!("[group_flags]\n{lines}") }
    }

    fn answer_sections(&self) -> impl Iterator<Item = String> {
        let head = |table, name, program| {
            format!("[[{table}]]\nname = {}\n{}\n", quote(name), self.fields(program).join("\n"))
        };
        let solutions = self.solutions.iter().map(move |solution| {
            let lines = solution.range.iter().flat_map(|range| &range.lines).map(|line| line.text.as_str());
            let range =
                solution.range.as_ref().map(|_| format!("range = {}\n", toml::Value::from(Vec::from_iter(lines))));
            let stated = [("time", solution.time), ("space", solution.space)].into_iter();
            let stated: String = stated.filter_map(|(key, class)| Some(format!("{key} = \"{}\"\n", class?))).collect();
            head("solutions", &solution.name, &solution.program) + &range.unwrap_or_default() + &stated
        });
        let mistakes = self.mistakes.iter().map(move |mistake| {
            let verdict = mistake.verdict.to_string().replace(' ', "-");
            let details = optional("verdict", Some(&verdict)) + &optional("explanation", Some(&mistake.explanation));
            head("mistakes", &mistake.name, &mistake.program) + &details
        });
        solutions.chain(mistakes)
    }
}

fn quote(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn list(key: &str, items: &[String]) -> String {
    if items.is_empty() { String::new() } else { format!("{key} = {}\n", toml::Value::from(items.to_vec())) }
}

fn optional(key: &str, value: Option<&str>) -> String {
    value.map(|value| format!("{key} = {}\n", quote(value))).unwrap_or_default()
}
