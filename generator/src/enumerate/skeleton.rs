//! Every way to choose the lengths of the lists and the shapes of the trees, for a given number of elements.

use crate::draft::{Draft, tree};
use crate::model::{Argument, Form, Frame, Model};
use crate::solver::Interval;

/// How many sequences of choices are tried for one number of elements.
const MOST_TRIES: usize = 20_000;

/// Arguments whose atoms are still to be chosen.
pub struct Skeleton {
    pub drafts: Vec<Draft>,
    /// The range of each atom, in the order visited.
    pub ranges: Vec<Interval>,
}

/// A sequence of choices that is replayed, and stepped like an odometer.
#[derive(Default)]
struct Choices {
    /// Each choice, with the greatest that it could be.
    made: Vec<(usize, usize)>,
    replayed: usize,
    /// How many more elements there may be.
    room: usize,
}

impl Choices {
    fn choose(&mut self, range: Interval) -> Option<usize> {
        if self.replayed == self.made.len() {
            self.made.push((!range.is_empty()).then_some((range.low as usize, range.high as usize))?);
        }
        self.replayed += 1;
        Some(self.made[self.replayed - 1].0)
    }

    fn length(&mut self, range: Interval) -> Option<usize> {
        let length = self.choose(range.meet(Interval::at_most(self.room as i128)))?;
        self.room -= length;
        Some(length)
    }

    /// Moves to the next sequence. False after the last.
    fn step(&mut self) -> bool {
        while self.made.pop_if(|(choice, greatest)| choice == greatest).is_some() {}
        self.made.last_mut().map(|(choice, _)| *choice += 1).is_some()
    }
}

/// The skeletons with exactly `elements` elements, and whether those are all of them.
pub fn skeletons(model: &Model, elements: usize) -> (Vec<Skeleton>, bool) {
    let (mut found, mut choices) = (Vec::new(), Choices::default());
    for _ in 0..MOST_TRIES {
        (choices.replayed, choices.room) = (0, elements);
        let built = build(model, &mut choices).filter(|_| choices.room == 0);
        found.extend(built.map(|(drafts, frame)| Skeleton::new(model, drafts, &frame)));
        if !choices.step() {
            return (found, true);
        }
    }
    (found, false)
}

impl Skeleton {
    fn new(model: &Model, mut drafts: Vec<Draft>, frame: &Frame) -> Skeleton {
        let mut ranges = Vec::new();
        for (argument, draft) in model.arguments.iter().zip(&mut drafts) {
            draft.visit(&mut |position, _| ranges.push(frame[argument.class(position)]));
        }
        Skeleton { drafts, ranges }
    }
}

fn build(model: &Model, choices: &mut Choices) -> Option<(Vec<Draft>, Frame)> {
    let mut frame = model.hull.clone();
    let drafts =
        model.arguments.iter().map(|argument| part(model, argument, 0, &mut frame, choices)).collect::<Option<_>>()?;
    model.narrow_classes(&mut frame);
    Some((drafts, frame))
}

fn part(model: &Model, argument: &Argument, depth: usize, frame: &mut Frame, choices: &mut Choices) -> Option<Draft> {
    let Some(level) = argument.levels.get(depth) else { return Some(Draft::blank(0)) };
    let length = choices.length(frame[level.length])?;
    if level.uniform && !frame[level.length].is_point() {
        model.system.restrict(frame, level.length, Interval::point(length as i128)).then_some(())?;
    }
    let mut list: Draft =
        (0..length).map(|_| part(model, argument, depth + 1, frame, choices)).collect::<Option<_>>()?;
    if level.form == Form::Tree {
        tree::shape(list.items_mut(), |size| choices.choose(Interval::new(0, size as i128 - 1)).unwrap_or(0));
    }
    Some(list)
}
