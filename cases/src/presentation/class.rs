//! The classes that nodes can have.

/// A field of a node that leads to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after its field")]
pub enum Link {
    Left,
    Right,
    Next,
    Random,
    Parent,
    Neighbors,
    Children,
}

impl Link {
    /// The field's name.
    pub fn name(self) -> &'static str {
        ["left", "right", "next", "random", "parent", "neighbors", "children"][self as usize]
    }

    /// Whether it holds a list of nodes, and not one or none.
    pub fn is_list(self) -> bool {
        self >= Link::Neighbors
    }
}

/// A class with a field `val`, and links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeClass {
    links: Vec<Link>,
}

impl NodeClass {
    /// None if no usual class has just these links.
    pub(super) fn with(mut links: Vec<Link>) -> Option<NodeClass> {
        use Link::*;
        links.sort_unstable();
        links.dedup();
        let is_usual = matches!(
            links[..],
            [Next] | [Next, Random] | [Left, Right] | [Left, Right, Next | Parent] | [Neighbors] | [Children]
        );
        is_usual.then_some(NodeClass { links })
    }

    /// `ListNode`, `TreeNode` or `Node`, as on LeetCode.
    pub fn name(&self) -> &'static str {
        match self.links[..] {
            [Link::Next] => "ListNode",
            [Link::Left, Link::Right] => "TreeNode",
            _ => "Node",
        }
    }

    /// In the order of the constructor's arguments, and of a table of nodes.
    pub fn links(&self) -> &[Link] {
        &self.links
    }
}
