//! 207. Course Schedule.

/// Kahn's algorithm: keep taking a course that waits for no other. A course on a cycle never becomes ready, and without
/// a cycle some course always is.
///
/// Time O(V + E), space O(V + E).
pub mod take_what_is_ready {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let count = num_courses as usize;
        let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..count).filter(|&course| waiting[course] == 0).collect();
        let mut taken = 0;
        while let Some(course) = ready.pop() {
            taken += 1;
            for &next in &unlocks[course] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    ready.push(next);
                }
            }
        }
        taken == count
    }
}

/// Follow prerequisites depth first. Meeting a course that is on the current path shows a cycle, and a course that has
/// been cleared once need not be searched again.
///
/// Time O(V + E), space O(V + E).
pub mod depth_first {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut cleared = vec![None; needs.len()];
        (0..needs.len()).all(|course| clear(course, &needs, &mut cleared))
    }

    fn clear(course: usize, needs: &[Vec<usize>], cleared: &mut [Option<bool>]) -> bool {
        if let Some(known) = cleared[course] {
            return known;
        }
        cleared[course] = Some(false);
        let possible = needs[course].iter().all(|&earlier| clear(earlier, needs, cleared));
        cleared[course] = Some(possible);
        possible
    }
}

/// Follow every chain of prerequisites. One with more courses than exist must repeat a course.
///
/// Time O(2^V) without a cycle, space O(V + E).
pub mod every_path {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        (0..needs.len()).all(|course| ends(course, &needs, needs.len()))
    }

    fn ends(course: usize, needs: &[Vec<usize>], left: usize) -> bool {
        left > 0 && needs[course].iter().all(|&earlier| ends(earlier, needs, left - 1))
    }
}

pub mod seen_twice_is_a_cycle {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        for start in 0..needs.len() {
            let (mut seen, mut stack) = (vec![false; needs.len()], vec![start]);
            while let Some(course) = stack.pop() {
                if seen[course] {
                    return false; // Wrong: only a course on the current path shows a cycle.
                }
                seen[course] = true;
                stack.extend(&needs[course]);
            }
        }
        true
    }
}

pub mod only_mutual_pairs {
    pub fn can_finish(_num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        // Wrong: a cycle may pass through more courses.
        !prerequisites.iter().any(|a| prerequisites.iter().any(|b| a[0] == b[1] && a[1] == b[0]))
    }
}

pub mod one_prerequisite_each {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![None; num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize] = Some(pair[1] as usize); // Wrong: this replaces an earlier one.
        }
        (0..needs.len()).all(|start| (0..num_courses).try_fold(start, |course, _| needs[course]).is_none())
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
            pairs.push(vec![dice.pick(&order), dice.pick(&order)]);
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
