//! Trying readings on the page's samples, for a bounded amount of work.

use std::cell::Cell;

use super::page::Sample;
use crate::{Input, Layout};

/// The work allowed for a page, in bytes of samples read. An ordinary page needs a few hundredths of it.
const MOST_WORK: usize = 3 << 20;
/// What parsing one line of a layout costs, in the same unit.
const WORK_OF_A_LINE: usize = 400;
/// No format is tried on samples that are longer than this together.
const MOST_SAMPLE_BYTES: usize = 128 << 10;

pub struct Trial {
    pub samples: Vec<Sample>,
    work_left: Cell<usize>,
}

impl Trial {
    pub fn new(samples: Vec<Sample>) -> Trial {
        Trial { samples, work_left: Cell::new(MOST_WORK) }
    }

    /// Takes `work` from what is left; none once it has run out.
    pub fn spend(&self, work: usize) -> Option<()> {
        let left = self.work_left.get().checked_sub(work);
        self.work_left.set(left.unwrap_or(0));
        left.map(drop)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        self.samples.iter().map(|sample| sample.input.as_str())
    }

    /// Why no format can be tried, if none can.
    pub fn obstacle(&self) -> Option<&'static str> {
        match self.inputs().map(str::len).sum() {
            0 => Some("The page has no sample to test a format on, so no input is made up."),
            1..=MOST_SAMPLE_BYTES => None,
            _ => Some("The samples are too long to test a format on, so only they are run."),
        }
    }

    /// The layout, if there is work left to try it on the samples.
    pub fn layout(&self, format: &[String], constraints: &[String]) -> Option<Layout> {
        self.spend(WORK_OF_A_LINE * (format.len() + constraints.len()) + self.inputs().map(str::len).sum::<usize>())?;
        Layout::parse(format, constraints).ok()
    }

    /// Whether all the `constraints` are understood, and the samples obey them.
    pub fn admits(&self, format: &[String], constraints: &[String]) -> bool {
        self.layout(format, constraints).is_some_and(|layout| {
            layout.constraints().unread().next().is_none() && self.inputs().all(|it| layout.objection(it).is_none())
        })
    }

    /// The tests of all the samples.
    pub fn tests(&self, layout: &Layout) -> Vec<Input> {
        self.inputs().filter_map(|input| layout.read(input).ok()).flatten().collect()
    }
}
