//! 297. Serialize and Deserialize Binary Tree.

/// Write the tree in preorder, with a `#` for each missing child. Those marks show where every subtree ends, so the
/// same walk can read it back: a value, then its whole left subtree, then its right one.
///
/// Time O(n), space O(n).
pub mod preorder {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
            let mut tokens = Vec::new();
            write(&root, &mut tokens);
            tokens.join(",")
        }

        pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
            read(&mut data.split(','))
        }
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
        let Some(node) = tree else { return tokens.push("#".to_owned()) };
        let node = node.borrow();
        tokens.push(node.val.to_string());
        write(&node.left, tokens);
        write(&node.right, tokens);
    }

    fn read(tokens: &mut std::str::Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = TreeNode::new(tokens.next()?.parse().ok()?);
        (node.left, node.right) = (read(tokens), read(tokens));
        Some(Rc::new(RefCell::new(node)))
    }
}

/// Write the tree level by level, with a `#` for each missing child. After the root, the tokens come in pairs, which
/// are the children of the nodes in the order that those were written.
///
/// Time O(n), space O(n).
pub mod level_order {
    use std::cell::RefCell;
    use std::collections::VecDeque;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
            let (mut tokens, mut queue) = (Vec::new(), VecDeque::from([root]));
            while let Some(place) = queue.pop_front() {
                let Some(node) = place else {
                    tokens.push("#".to_owned());
                    continue;
                };
                let node = node.borrow();
                tokens.push(node.val.to_string());
                queue.extend([node.left.clone(), node.right.clone()]);
            }
            tokens.join(",")
        }

        pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
            let node = |token: &str| Some(Rc::new(RefCell::new(TreeNode::new(token.parse().ok()?))));
            let places: Vec<_> = data.split(',').map(node).collect();
            for (i, parent) in places.iter().flatten().enumerate() {
                parent.borrow_mut().left = places[2 * i + 1].clone();
                parent.borrow_mut().right = places[2 * i + 2].clone();
            }
            places[0].clone()
        }
    }
}

pub mod minus_one_for_null {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
            let mut tokens = Vec::new();
            write(&root, &mut tokens);
            tokens.join(",")
        }

        pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
            read(&mut data.split(','))
        }
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
        let Some(node) = tree else { return tokens.push("-1".to_owned()) }; // Wrong: -1 is a value too.
        let node = node.borrow();
        tokens.push(node.val.to_string());
        write(&node.left, tokens);
        write(&node.right, tokens);
    }

    fn read(tokens: &mut std::str::Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = TreeNode::new(tokens.next()?.parse().ok().filter(|&val| val != -1)?);
        (node.left, node.right) = (read(tokens), read(tokens));
        Some(Rc::new(RefCell::new(node)))
    }
}

pub mod sign_lost {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
            let mut tokens = Vec::new();
            write(&root, &mut tokens);
            tokens.join(",")
        }

        pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
            read(&mut data.split(','))
        }
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
        let Some(node) = tree else { return tokens.push("#".to_owned()) };
        let node = node.borrow();
        tokens.push(node.val.to_string());
        write(&node.left, tokens);
        write(&node.right, tokens);
    }

    fn read(tokens: &mut std::str::Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        let digits = tokens.next()?.trim_start_matches('-'); // Wrong: the sign is passed over.
        let mut node = TreeNode::new(digits.parse().ok()?);
        (node.left, node.right) = (read(tokens), read(tokens));
        Some(Rc::new(RefCell::new(node)))
    }
}

pub mod shape_not_written {
    use std::cell::RefCell;
    use std::rc::Rc;

    use crate::nodes::TreeNode;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
            let Some(node) = root else { return String::new() }; // Wrong: a missing child leaves no mark.
            let node = node.borrow();
            format!("{} {}{}", node.val, self.serialize(node.left.clone()), self.serialize(node.right.clone()))
        }

        pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
            read(&mut data.split(' ').rev().filter_map(|token| token.parse().ok()).collect(), i32::MAX)
        }
    }

    fn read(values: &mut Vec<i32>, bound: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = TreeNode::new(values.pop_if(|val| *val < bound)?);
        (node.left, node.right) = (read(values, node.val), read(values, bound));
        Some(Rc::new(RefCell::new(node)))
    }
}
