use leetcode_prelude::ListNode;

pub struct TreeNode {
    val: i64,
    left: Tree,
    right: Tree,
}

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn mirror_under(root: Tree, lists: Vec<Option<Box<ListNode>>>) -> Tree {
        let mut root = root.inspect(|node| {
            let node = &mut *node.borrow_mut();
            (node.left, node.right) =
                (Self::mirror_under(node.right.take(), vec![]), Self::mirror_under(node.left.take(), vec![]));
        });
        for mut list in lists {
            while let Some(node) = list {
                root = Some(Rc::new(RefCell::new(TreeNode { val: node.val.into(), left: None, right: root })));
                list = node.next;
            }
        }
        root
    }
}
