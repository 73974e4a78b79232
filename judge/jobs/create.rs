//! Makes a problem folder from a pasted statement, and a trusted answer if there is one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use heck::ToLowerCamelCase;
use judge_cases::statement::Reading;
use judge_cases::{Comparison, Presentation, Problem, Program, Signature, Verdict};

use super::Judge;
use crate::engine::Spec;
use crate::host::files::Draft;
use crate::report::Report;
use crate::resolve::options::Options;
use crate::resolve::statement::Page;
use crate::resolve::{Submission, catalogue, own_name};
use crate::run::answer::{Answer, AnswerFile, infer, language_of};
use crate::run::language::{self, SourceFile};

/// What folder is wanted.
pub struct Request {
    pub folder: PathBuf,
    pub statement: PathBuf,
    pub reference: String,
    pub entry: Option<String>,
    pub language: Option<String>,
    /// Whether to write it even if the reference fails an example.
    pub keep: bool,
}

/// What became of a request.
pub struct Created {
    pub reading: Reading,
    /// On the reference, over the examples.
    pub report: Report,
    /// Whether the reference may be right. Where several outputs are, it need not give the examples' own.
    pub is_sound: bool,
    pub is_written: bool,
    /// Why a generated input may be invalid.
    pub gaps: Vec<String>,
}

/// A reference as a folder holds it.
struct Reference {
    signature: (Signature, Presentation),
    program: Program,
    files: Vec<SourceFile>,
}

impl Judge {
    pub(crate) fn create(&self, request: &Request) -> anyhow::Result<Created> {
        // The folder may be taken, which is quicker to learn than anything else.
        drop(Draft::folder(&request.folder, false)?);
        let page = Page::read(&request.statement)?;
        page.refuse_interaction(&self.options)?;
        let (draft, created) = self
            .draft(request, &page, request.entry.as_deref())
            .or_else(|error| self.draft_by_examples(request, &page).ok_or(error))?;
        if created.is_written {
            draft.commit()?;
        }
        Ok(created)
    }

    /// The same with no reference. The function is called `entry`, or else after the folder.
    pub(crate) fn create_unaided(
        &self,
        folder: &Path,
        statement: &Path,
        entry: Option<&str>,
    ) -> anyhow::Result<(Reading, Vec<String>)> {
        let (draft, page) = (Draft::folder(folder, false)?, Page::read(statement)?);
        page.refuse_interaction(&self.options)?;
        let id = draft.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let after_folder = id.trim_start_matches(|c: char| !c.is_ascii_alphabetic()).to_lower_camel_case();
        let after_folder = Some(&*after_folder).filter(|name| !name.is_empty() && name.is_ascii());
        let mut reading = page.problem(&id, page.own_signature(entry.or(after_folder).unwrap_or("solve"))?)?;
        reading.problem = self.options.settle(reading.problem);
        let files = take_in(&mut reading.problem)?;
        write(&reading, &files, draft.path()).with_context(|| format!("cannot write {}", folder.display()))?;
        let spec = Spec::new(&self.host, Problem::open(draft.path())?)?;
        let gaps = spec.blind_spots().map_or_else(|| spec.gaps.clone(), |spots| spots.reasons);
        draft.commit()?;
        Ok((reading, gaps))
    }

    /// The draft for the only one of the reference's rival functions that passes the examples.
    fn draft_by_examples(&self, request: &Request, page: &Page) -> Option<(Draft, Created)> {
        let path = Some(Path::new(&request.reference)).filter(|path| request.entry.is_none() && path.is_file())?;
        let file = AnswerFile::read(path, request.language.as_deref().and_then(language::named)).ok()?;
        let drafted = |entry: &String| self.draft(request, page, Some(entry)).ok();
        let passes = |entry: &String| {
            drafted(entry).is_some_and(|(_, it)| it.report.verdict == Verdict::Accepted && it.report.cases > 0)
        };
        let [entry] = &infer::rivals(&file).into_iter().filter(passes).collect::<Vec<_>>()[..] else { return None };
        let (draft, mut created) = drafted(entry)?;
        created.reading.notes.push(format!("The reference is {entry}, which alone passes the examples."));
        Some((draft, created))
    }

    fn draft(&self, request: &Request, page: &Page, entry: Option<&str>) -> anyhow::Result<(Draft, Created)> {
        let draft = Draft::folder(&request.folder, false)?;
        let reference =
            request.reference(page, entry).with_context(|| format!("the reference {}", request.reference))?;
        let id = draft.path().file_name().unwrap_or_default().to_string_lossy();
        let mut reading = page.problem(&id, reference.signature)?;
        reading.problem = self.options.settle(reading.problem);
        let files = [take_in(&mut reading.problem)?, reference.files].concat();
        reading.problem.reference = Some(reference.program);
        write(&reading, &files, draft.path()).with_context(|| format!("cannot write {}", request.folder.display()))?;

        // What is tried is the folder as written, so that it is known to work.
        let report = self.try_reference(draft.path(), &request.reference)?;
        let is_sound = matches!(report.verdict, Verdict::Accepted | Verdict::Differs);
        let is_written = is_sound || request.keep && report.verdict != Verdict::Error;
        let gaps = self.gaps(Problem::open(draft.path())?);
        Ok((draft, Created { reading, report, is_sound, is_written, gaps }))
    }

    /// What the constraints of `problem` leave open, and any promise that its reference cannot test.
    fn gaps(&self, problem: Problem) -> Vec<String> {
        if problem.is_vouched_for() {
            return Vec::new();
        }
        let gaps = if problem.has_unknown_format() { Vec::new() } else { problem.gaps() };
        let spec = problem.constraints.promises().next().and_then(|_| Spec::new(&self.host, problem.clone()).ok());
        gaps.into_iter().chain(spec.and_then(|spec| spec.untested_promise().map(str::to_owned))).collect()
    }

    /// The verdict on the reference of the problem in `folder`, over that problem's examples.
    fn try_reference(&self, folder: &Path, name: &str) -> anyhow::Result<Report> {
        let (mut problem, heading) = (Problem::open(folder)?, self.resolver()?.heading(name));
        if problem.cases.is_empty() {
            return Spec::new(&self.host, problem).map(|_| heading.report(Verdict::Accepted, []));
        }
        let reference = problem.reference.clone().context("the problem has no reference")?;
        // It is being judged here, so it does not also supply expected outputs, unless only it can say what chance allows.
        problem.reference.take_if(|_| !problem.comparison.is_random);
        let answer = Answer::of_program(&reference, &problem)?;
        let options = Options { cases: Some(folder.join("cases.jsonl")), ..self.options.clone() };
        Ok(self
            .task(&Submission { answer, problem, heading, has_siblings: false, peers: Vec::new() }, &options)
            .check(&()))
    }
}

impl Request {
    fn reference(&self, page: &Page, entry: Option<&str>) -> anyhow::Result<Reference> {
        if let Some((owner, name)) = own_name(&self.reference) {
            let owner = catalogue::open(owner)?;
            if let program @ Program::Builtin(_) = catalogue::own_answer(&owner, name)?.program {
                return Ok(Reference {
                    program: program.clone(),
                    signature: (owner.signature, owner.presentation),
                    files: Vec::new(),
                });
            }
            bail!("name its file instead");
        }
        let language = self.language.as_deref().map(language::find).transpose()?;
        let file = AnswerFile::read(Path::new(&self.reference), language)?;
        let signature = page.signature(&file, entry, &[])?;
        let AnswerFile { language, mut source, helpers: mut files, .. } = file;
        // A helper may import the answer by its name.
        let is_named_well = language_of(&source.name).is_some_and(|named| named.about().name == language.about().name);
        if files.is_empty() || !is_named_well {
            source.name = Path::new("reference").with_extension(language.about().extensions[0]);
        }
        let program = Program::File { path: source.name.clone(), entry: entry.map(str::to_owned) };
        files.push(source);
        Ok(Reference { signature, program, files })
    }
}

/// The files of the programs that the options name, which `problem` from now on finds in its own folder.
fn take_in(problem: &mut Problem) -> anyhow::Result<Vec<SourceFile>> {
    let mut files = Vec::new();
    let Comparison { checker, interactor, .. } = &mut problem.comparison;
    for (role, program) in [("generator", &mut problem.generator), ("checker", checker), ("interactor", interactor)] {
        let Some(Program::File { path, .. }) = program else { continue };
        let AnswerFile { source, helpers, .. } =
            AnswerFile::read(path, None).with_context(|| format!("the {role} {}", path.display()))?;
        // In folders of their own, no two programs' files can have one name.
        *path = Path::new(role).join(&source.name);
        files.extend(
            helpers.into_iter().chain([source]).map(|it| SourceFile { name: Path::new(role).join(&it.name), ..it }),
        );
    }
    Ok(files)
}

fn write(reading: &Reading, sources: &[SourceFile], folder: &Path) -> std::io::Result<()> {
    sources.iter().try_for_each(|source| source.write_into(folder))?;
    reading.problem.files(&reading.notes)?.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}
