//! Reports as the cache keeps them: their JSON, and what only the renderings for people use.

use serde::{Deserialize, Serialize};

use super::Report;

#[derive(Serialize, Deserialize)]
struct Stored {
    report: Report,
    source_line: Option<String>,
    is_self_evident: bool,
    has_other_right_outputs: bool,
}

/// None if one has a picture or a map, which only a run can draw.
pub fn write(reports: &[Report]) -> Option<Vec<u8>> {
    let store = |report: &Report| {
        let failure = report.failure.clone().unwrap_or_default();
        (failure.picture.is_none() && failure.map.is_none()).then(|| Stored {
            report: report.clone(),
            source_line: failure.source_line,
            is_self_evident: failure.is_self_evident,
            has_other_right_outputs: failure.has_other_right_outputs,
        })
    };
    serde_json::to_vec(&reports.iter().map(store).collect::<Option<Vec<Stored>>>()?).ok()
}

/// The reports, marked as reused, under the layers of `containment` that are in force.
pub fn read(bytes: &[u8], containment: &[&'static str]) -> Option<Vec<Report>> {
    let restore = |Stored { mut report, source_line, is_self_evident, has_other_right_outputs }| {
        if let Some(failure) = &mut report.failure {
            (failure.source_line, failure.is_self_evident) = (source_line, is_self_evident);
            failure.has_other_right_outputs = has_other_right_outputs;
        }
        Report { is_reused: true, containment: containment.to_vec(), ..report }
    };
    Some(serde_json::from_slice::<Vec<Stored>>(bytes).ok()?.into_iter().map(restore).collect())
}
