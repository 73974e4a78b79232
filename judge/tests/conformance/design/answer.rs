type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Ledger {
    numbers: Vec<i32>,
}

impl Ledger {
    fn new(first: i32) -> Self {
        Ledger { numbers: vec![first] }
    }

    fn add(&mut self, n: i32) {
        self.numbers.push(n);
    }

    fn last(&self) -> i32 {
        self.numbers[self.numbers.len() - 1]
    }

    fn total(&self) -> i64 {
        self.numbers.iter().map(|&n| i64::from(n)).sum()
    }

    fn entries(&self) -> &[i32] {
        &self.numbers
    }

    fn has(&self, n: i32) -> bool {
        self.numbers.contains(&n)
    }

    fn half(x: f64) -> f64 {
        x / 2.0
    }

    fn halves(&self, xs: &[f64]) -> Vec<f64> {
        xs.iter().map(|x| x / 2.0).collect()
    }

    fn negate(&self, flags: VecDeque<bool>) -> VecDeque<bool> {
        flags.into_iter().map(|flag| !flag).collect()
    }

    fn initial(&self, text: &str) -> char {
        text.chars().next().unwrap()
    }

    fn join(&self, groups: Vec<Vec<&str>>) -> String {
        groups.concat().concat()
    }

    fn reverse(&self, mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }

    fn children(&self, root: Tree) -> Vec<Tree> {
        root.map(|root| vec![root.borrow().left.clone(), root.borrow().right.clone()]).unwrap_or_default()
    }
}
