//! 210. Course Schedule II.

/// Kahn's algorithm: keep taking a course that waits for no other. Each then follows its prerequisites, and courses are
/// left over exactly if there is a cycle.
///
/// Time O(V + E), space O(V + E).
pub mod take_what_is_ready {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}

/// Before listing a course, list all that it needs. Meeting a course that has been begun but not yet listed shows a
/// cycle.
///
/// Time O(V + E), space O(V + E).
pub mod depth_first {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut listed, mut order) = (vec![None; needs.len()], Vec::new());
        if (0..needs.len()).all(|course| list(course, &needs, &mut listed, &mut order)) { order } else { Vec::new() }
    }

    fn list(course: usize, needs: &[Vec<usize>], listed: &mut [Option<bool>], order: &mut Vec<i32>) -> bool {
        if let Some(done) = listed[course] {
            return done;
        }
        listed[course] = Some(false);
        let possible = needs[course].iter().all(|&earlier| list(earlier, needs, listed, order));
        listed[course] = Some(possible);
        order.push(course as i32);
        possible
    }
}

pub mod pairs_read_backwards {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
        for pair in &prerequisites {
            unlocks[pair[0] as usize].push(pair[1] as usize); // Wrong: the second course comes first.
            waiting[pair[1] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}

pub mod partial_order_returned {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        order // Wrong: some courses may be missing.
    }
}

pub mod ready_too_soon {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] = 1; // Wrong: it waits for all of them.
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == count { order } else { Vec::new() }
    }
}

pub mod checker {
    pub fn check(num_courses: i32, prerequisites: Vec<Vec<i32>>, output: Vec<i32>) -> Result<(), String> {
        match (super::take_what_is_ready::find_order(num_courses, prerequisites.clone()).is_empty(), output.len()) {
            (true, 0) => return Ok(()),
            (true, _) => return Err("the prerequisites form a cycle, so an empty list is due".to_owned()),
            (false, 0) => return Err("the list is empty, but all the courses can be taken".to_owned()),
            _ => {}
        }
        let mut place = vec![None; num_courses as usize];
        for (index, &course) in output.iter().enumerate() {
            let slot = place.get_mut(course as usize).ok_or_else(|| format!("there is no course {course}"))?;
            if slot.replace(index).is_some() {
                return Err(format!("course {course} is listed twice"));
            }
        }
        if let Some(course) = place.iter().position(Option::is_none) {
            return Err(format!("course {course} is missing"));
        }
        match prerequisites.iter().find(|pair| place[pair[0] as usize] < place[pair[1] as usize]) {
            Some(pair) => Err(format!("course {} comes before its prerequisite {}", pair[0], pair[1])),
            None => Ok(()),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, Vec<Vec<i32>>) {
        let count = dice.size(2..=200);
        let order = dice.shuffled(0..count as i32);
        let mut pairs = Vec::new();
        for _ in 0..dice.below(3 * count) {
            let later = 1 + dice.below(count - 1);
            pairs.push(vec![order[later], order[dice.below(later)]]);
        }
        // A pair or two that may go against the order, and close a cycle.
        for _ in 0..dice.below(3) {
            let later = 1 + dice.below(count - 1);
            pairs.push(vec![order[dice.below(later)], order[later]]);
        }
        pairs.sort_unstable();
        pairs.dedup();
        (count as i32, dice.shuffled(pairs))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(i32, Vec<Vec<i32>>)> {
        let ladder = (2..2000).flat_map(|course| [vec![course, course - 1], vec![course, course - 2]]).collect();
        let ring = (0..2000).map(|course| vec![course, (course + 1) % 2000]).collect();
        vec![("each course needs the two before it", (2000, ladder)), ("one long cycle", (2000, ring))]
    }
}
