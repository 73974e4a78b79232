//! Pairs each answer that the user names with the problem that it answers.

mod beside;
pub mod catalogue;
pub mod find;
mod identify;
mod objects;
pub mod options;
mod programs;
pub mod statement;
pub mod techniques;
mod unaided;
mod unsourced;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use judge_cases::{Presentation, Problem, Program, Signature, Verdict};

use crate::engine::oracle::Peer;
use crate::host::Host;
use crate::report::{Heading, NamesAnswer, Report};
use crate::resolve::find::Named;
use crate::resolve::identify::{Doubt, Finder, Found};
use crate::resolve::options::Options;
use crate::resolve::statement::Page;
pub use crate::resolve::unaided::passes_the_examples;
use crate::resolve::unaided::{OwnPage, Posed};
use crate::run::answer::{self, Answer, AnswerFile, Guess};
use crate::run::language::{self, Entry, Language};

/// An answer with its problem.
#[derive(Clone)]
pub struct Submission {
    pub answer: Answer,
    pub problem: Problem,
    pub heading: Heading,
    /// Whether its file has other entries for the problem.
    pub has_siblings: bool,
    /// The answers that vote on its outputs.
    pub peers: Vec<Peer>,
}

impl Submission {
    /// The answer as named, with its entry if that is needed to tell it from another.
    pub fn name(&self) -> String {
        let Heading { answer, entry, .. } = &self.heading;
        entry.as_ref().filter(|_| self.has_siblings).map_or_else(|| answer.clone(), |entry| format!("{answer} {entry}"))
    }
}

/// Why a name yields nothing to judge.
enum Refusal {
    /// It may well be some other kind of file.
    NoAnswer(anyhow::Error),
    Undecided(anyhow::Error),
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Refusal {
        Refusal::Undecided(error)
    }
}

/// What the options say about every answer.
pub struct Resolver<'a> {
    host: &'a Host,
    options: &'a Options,
    problem: Option<Problem>,
    page: Option<Page>,
    language: Option<&'static dyn Language>,
}

impl<'a> Resolver<'a> {
    pub fn new(host: &'a Host, options: &'a Options) -> anyhow::Result<Resolver<'a>> {
        let Options { problem, statement, language, .. } = options;
        let problem = problem.as_deref().map(catalogue::open).transpose()?;
        let page = statement.as_deref().map(Page::read).transpose()?;
        page.iter().try_for_each(|page| page.refuse_interaction(options))?;
        Ok(Resolver { host, options, problem, page, language: language.as_deref().map(language::find).transpose()? })
    }

    /// What a report can say of `answer` before it is read.
    pub fn heading(&self, answer: &str) -> Heading {
        let (seed, containment) = (self.options.seed, self.host.sandbox.layers());
        Heading { answer: answer.to_owned(), seed, containment, ..Heading::default() }
    }

    /// Each entry of the `named` answer; or the report that says why there is none.
    pub fn submissions(&self, named: &Named) -> Result<Vec<Submission>, Box<Report>> {
        let _span = tracing::info_span!("resolve", answer = named.name).entered();
        let mut heading = self.heading(&named.name);
        self.resolve(named, &mut heading).map_err(|refusal| match refusal {
            Refusal::NoAnswer(why) if named.in_folder => {
                tracing::debug!("skipped: {why:#}");
                let is_foreign = language::foreign::refuse_path(&named.path).is_err();
                Box::new(Report { is_foreign, ..heading.unjudged(Verdict::Skipped, &why) })
            }
            Refusal::NoAnswer(why) | Refusal::Undecided(why) => Box::new(heading.undecided(&why)),
        })
    }

    /// Adds to `heading` as it learns, so that a refusal tells as much as is known.
    fn resolve(&self, named: &Named, heading: &mut Heading) -> Result<Vec<Submission>, Refusal> {
        if let Some((problem, name)) = own_name(&named.name) {
            tracing::debug!("no file has that name, so it is {name} of the problem {problem}");
            return Ok(vec![self.own(catalogue::open(problem)?, name, heading)?]);
        }
        if !named.path.exists() && Problem::builtin_ids().contains(&named.name.as_str()) {
            let mistaken = format!("{} is a problem, not an answer: name it with --problem", named.name);
            return Err(anyhow!(NamesAnswer(mistaken)).into());
        }
        let wanted = self.language.map(|language| language.about().name);
        let found = answer::language_of(&named.path).map(|language| language.about().name);
        if named.in_folder {
            language::foreign::refuse_path(&named.path).map_err(Refusal::NoAnswer)?;
        }
        if named.in_folder && named.path.extension().is_none() {
            let why = "it is not a source file, going by its name: if it is one, name the file itself";
            return Err(Refusal::NoAnswer(anyhow!(why)));
        }
        if named.in_folder && (found.is_none() || wanted.is_some() && found != wanted) {
            return Err(Refusal::NoAnswer(anyhow!(
                "it is not a source file{}",
                wanted.map(|name| format!(" in {name}")).unwrap_or_default()
            )));
        }
        let file = Arc::new(AnswerFile::read(&named.path, self.language)?);
        heading.language = Some(file.language.about().name.to_owned());
        let found = self.choose(named, &file, heading)?;
        let has_siblings = found.iter().map(|found| found.entries.len()).sum::<usize>() > 1;
        let mut submissions = Vec::new();
        for Found { problem, entries, assumption } in found {
            tracing::debug!("the problem is {}", problem.id);
            let moved = entries.iter().map(Entry::order).find(|order| !order.is_usual()).map(|order| {
                format!(
                    "It is given the arguments in its own order: {}.",
                    order.arrange(&problem.signature.input_names()).join(", ")
                )
            });
            let notes = heading.notes.iter().cloned().chain(assumption).chain(moved).collect();
            let heading = Heading { notes, ..heading.clone().about(&problem) };
            submissions.extend(entries.into_iter().map(|entry| Submission {
                heading: Heading {
                    entry: Some(entry.label()),
                    entry_line: named.path.is_file().then(|| entry.line()),
                    ..heading.clone()
                },
                answer: Answer::File(file.clone(), entry),
                problem: self.options.settle(problem.clone()),
                has_siblings,
                peers: Vec::new(),
            }));
        }
        Ok(submissions)
    }

    /// The solution or mistake of `owner` that is called `name`.
    pub fn own(&self, owner: Problem, name: &str, heading: &Heading) -> anyhow::Result<Submission> {
        let own = catalogue::own_answer(&owner, name)?;
        let problem = self.problem.as_ref().unwrap_or(&owner).clone();
        anyhow::ensure!(same_shape(&problem, &owner), "it answers {}, not {}", owner.signature, problem.signature);
        let answer = Answer::of_program(own.program, &problem)?;
        let heading = Heading {
            language: Some(answer.file().map_or("rust", |file| file.language.about().name).to_owned()),
            entry: Some(if let Answer::File(_, entry) = &answer { entry.label() } else { name.to_owned() }),
            range: own.range.iter().flat_map(|range| &range.lines).map(|line| line.text.clone()).collect(),
            ..heading.clone().about(&problem)
        };
        Ok(Submission {
            answer,
            problem: self.options.settle(catalogue::within(problem, own.range)),
            heading,
            has_siblings: false,
            peers: Vec::new(),
        })
    }

    /// The problems that `file` answers, each with its entries.
    fn choose(&self, named: &Named, file: &Arc<AnswerFile>, heading: &mut Heading) -> Result<Vec<Found>, Refusal> {
        let (options, notes) = (self.options, &mut heading.notes);
        if let (Some(page), None, None) = (&self.page, &options.against, &self.problem) {
            let Posed { mut found, notes: reading, omissions } =
                unaided::pose(self.host, page, file, options.entry.as_deref()).map_err(Refusal::NoAnswer)?;
            notes.extend(reading.into_iter().chain(omissions));
            // Each answer has a name of its own for the function.
            found.problem.id = page.stem().unwrap_or(found.problem.id);
            return Ok(vec![found]);
        }
        let finder = Finder { host: self.host, path: &named.path, file, wanted: options.entry.as_deref() };
        let entries = |problem: &Problem, guess| finder.entries(problem, guess);
        let contents = answer::list_callables(&file.outline);
        let chosen = match (&options.against, &self.problem) {
            (Some(reference), problem) => Some(self.against(reference, problem.clone(), file, notes)?),
            // A folder beside the answer knows more than that it is a program.
            (None, problem) => problem.clone().filter(|problem| {
                options.problem.as_deref() != Some(catalogue::STDIN)
                    || problem.folder.is_some()
                    || !named.path.with_file_name("problem.toml").is_file()
            }),
        };
        if let Some(problem) = chosen {
            // A page does not name the function.
            let is_by_name = named.in_folder && (problem.reference.is_some() || problem.signature.is_plain_text());
            let found = entries(&problem, if is_by_name { Guess::Program } else { Guess::Allowed });
            if found.is_empty() {
                if let Some(renamed) = is_by_name.then(|| finder.renamed(&problem)).flatten() {
                    return Ok(vec![renamed]);
                }
                if let Some(entry) = entries(&problem, Guess::Allowed).first() {
                    let (entry, id) = (entry.label(), &problem.id);
                    return Err(Refusal::NoAnswer(anyhow!(
                        "{entry} does not look like an answer to {id}: name the file itself to have it judged all the same"
                    )));
                }
                let lacks = options.entry.clone().unwrap_or_else(|| problem.signature.name().to_owned());
                let has_it = file.outline.callables.iter().any(|it| it.name == lacks || it.label() == lacks);
                let step =
                    if has_it { "give it the problem's parameters" } else { "name the function to judge with --entry" };
                let hint = format!("{step}; the problem calls {}", problem.visible_signature());
                return Err(Refusal::NoAnswer(anyhow!("it has no {lacks} that fits: {contents}; {hint}")));
            }
            return Ok(vec![Found { problem, entries: found, assumption: None }]);
        }

        let folder = named.path.with_file_name(".");
        let beside = folder
            .join("problem.toml")
            .is_file()
            .then(|| Problem::open(&folder))
            .transpose()
            .map_err(anyhow::Error::from)?;
        if let Some(problem) = beside {
            let found = entries(&problem, Guess::Program);
            if !found.is_empty() {
                tracing::debug!("a problem.toml is beside the answer");
                return Ok(vec![Found { problem, entries: found, assumption: None }]);
            }
        }
        let known = finder.find();
        let is_sure = known.as_ref().is_ok_and(|all| !all.is_empty() && all.iter().all(|it| it.assumption.is_none()));
        let page = (!is_sure && (file.outline.is_program || !file.outline.callables.is_empty()))
            .then(|| OwnPage::find(self.host, &named.path, file, options.entry.as_deref()))
            .flatten();
        match (known, page) {
            // A page of its own overrules a guess.
            (Ok(known), Some(Ok(page))) if known.iter().any(|it| page.is_posed_by(self.host, &it.problem)) => Ok(known),
            (_, Some(Ok(OwnPage { name, posed: Posed { found, notes: reading, omissions } }))) => {
                // How each of a repository's pages was read would bury its verdicts.
                notes.extend(reading.into_iter().filter(|_| !named.in_folder).chain(omissions));
                heading.page = Some(name);
                Ok(vec![found])
            }
            (Ok(known), _) if !known.is_empty() => Ok(known),
            (_, Some(Err(why))) => Err(Refusal::NoAnswer(why.context("its page cannot be used"))),
            _ if named.in_folder && file.outline.callables.is_empty() => {
                Err(Refusal::NoAnswer(anyhow!("it has only tests or a main program, and no function to call")))
            }
            (known, None)
                if known.as_ref().err().is_none_or(|why| why.is::<Doubt>())
                    && let Some(found) = finder.by_behaviour(known.is_err()) =>
            {
                let (id, step) = (&found.problem.id, identify::how_to_name(&found.problem));
                heading.doubt =
                    Some(format!("It may be for another problem than {id}. If it is for that one, {step}."));
                Ok(vec![found])
            }
            (Err(why), None) => Err(Refusal::NoAnswer(why)),
            (Ok(_), None) if named.in_folder => Err(Refusal::NoAnswer(anyhow!(
                "it answers no known problem by its names: start it with a comment that has the number and the title from \
                 judge list, such as `1. Two Sum`, or add --problem NAME or --statement FILE"
            ))),
            (Ok(_), None) if file.outline.reads_input => Err(Refusal::NoAnswer(anyhow!(
                "it is a program that reads standard input, and nothing says for which problem: save the problem's page \
                 and give it with --statement, or name a built-in one with --problem"
            ))),
            (Ok(_), None) => Err(Refusal::NoAnswer(anyhow!(
                "its names fit no built-in problem: {contents}; save the problem's page and give it with --statement, \
                 or name a built-in one with --problem (see judge list)"
            ))),
        }
    }

    /// The problem whose reference is `reference`: the `named` one, or one made from the reference's own signature.
    fn against(
        &self,
        reference: &str,
        named: Option<Problem>,
        file: &AnswerFile,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<Problem> {
        let options = self.options;
        if let Some((owner, name)) = own_name(reference) {
            let owner = catalogue::open(owner)?;
            let own = catalogue::own_answer(&owner, name)?;
            let paged = self
                .page
                .as_ref()
                .map(|page| from_page(page, (owner.signature.clone(), owner.presentation.clone()), notes))
                .transpose()?;
            let mut problem = named.or(paged).unwrap_or_else(|| owner.clone());
            anyhow::ensure!(
                same_shape(&problem, &owner),
                "{reference} answers {}, not {}",
                owner.signature,
                problem.signature
            );
            problem.reference = Some(own.program.clone());
            return Ok(catalogue::within(problem, own.range));
        }
        let trusted =
            AnswerFile::read(Path::new(reference), None).with_context(|| format!("the reference {reference}"))?;
        let trusted = Arc::new(trusted);
        let finder = Finder { host: self.host, path: Path::new(reference), file: &trusted, wanted: None };
        let is_bare = named.is_none() && self.page.is_none();
        let is_stressed = options.generator.is_some() && programs::are_programs(&trusted, file);
        let builtin = (is_bare && !is_stressed).then(|| finder.find_for_reference()).flatten();
        let plain = (is_bare && builtin.is_none()).then(|| programs::problem(&trusted, file, options)).transpose()?;
        let named = named.or(plain.flatten());
        let mut problem = match (named, &self.page, builtin) {
            (Some(problem), ..) => problem,
            (None, None, Some(Found { problem, assumption, .. })) => {
                notes.extend(assumption);
                problem
            }
            (None, Some(page), _) => {
                let signature = page.signature(&trusted, options.entry.as_deref(), &[file]);
                from_page(page, signature.with_context(|| format!("the reference {reference}"))?, notes)?
            }
            (None, None, None) => {
                let signature = answer::infer::signature(&trusted, options.entry.as_deref(), &[file]);
                let signature = signature.with_context(|| format!("the reference {reference}"))?;
                Problem::new(signature.name().to_owned(), signature)
            }
        };
        // The folder's counterexamples were found against its own reference.
        problem.folder = None;
        // Within one file, --entry names the answer that is to be held against the others.
        let is_its_own = |entry: &String| {
            trusted.source.text != file.source.text
                && !answer::entries(&trusted, &problem, Some(entry), Guess::Allowed).is_empty()
        };
        let entry = options.entry.clone().filter(is_its_own);
        problem.reference = Some(Program::File { path: reference.into(), entry });
        Ok(problem)
    }
}

fn from_page(page: &Page, signature: (Signature, Presentation), notes: &mut Vec<String>) -> anyhow::Result<Problem> {
    let reading = page.problem(&page.id(&signature.0), signature)?;
    notes.extend(reading.notes);
    Ok(reading.problem)
}

/// The two parts of `PROBLEM:NAME`, unless a file has that name.
pub fn own_name(name: &str) -> Option<(&str, &str)> {
    let is_file = Path::new(name).exists() || answer::language_of(Path::new(name)).is_some();
    name.rsplit_once(':').filter(|(_, own)| !is_file && !own.starts_with("//"))
}

fn same_shape(a: &Problem, b: &Problem) -> bool {
    a.signature.name() == b.signature.name() && a.signature.input_names().len() == b.signature.input_names().len()
}
