//! 355. Design Twitter.

/// Keep the tweets of each user in order, stamped with a shared clock. A feed merges these lists from their ends: a
/// max-heap holds the latest unused tweet of each author, and each tweet taken is replaced by the one before it.
///
/// Time O(f) for a feed of a user who follows f others and O(1) for any other call, space O(tweets + follows).
pub mod merge_with_a_heap {
    use std::collections::{BinaryHeap, HashMap, HashSet};

    #[derive(Default)]
    pub struct Twitter {
        clock: usize,
        tweets: HashMap<i32, Vec<(usize, i32)>>,
        followed: HashMap<i32, HashSet<i32>>,
    }

    impl Twitter {
        pub fn new() -> Self {
            Twitter::default()
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.clock += 1;
            self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            let authors = self.followed.get(&user_id).into_iter().flatten().chain([&user_id]);
            let mut latest: BinaryHeap<_> =
                authors.filter_map(|author| self.tweets.get(author)?.split_last()).collect();
            let mut feed = Vec::new();
            while feed.len() < 10 {
                let Some((&(_, tweet_id), earlier)) = latest.pop() else { break };
                feed.push(tweet_id);
                latest.extend(earlier.split_last());
            }
            feed
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.followed.entry(follower_id).or_default().insert(followee_id);
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.followed.entry(follower_id).or_default().remove(&followee_id);
        }
    }
}

/// Keep all the tweets in one list, and read it backwards for those that the user may see.
///
/// Time O(tweets * follows) for a feed, space O(tweets + follows).
pub mod one_timeline {
    pub struct Twitter {
        tweets: Vec<(i32, i32)>,
        follows: Vec<(i32, i32)>,
    }

    impl Twitter {
        pub fn new() -> Self {
            Twitter { tweets: Vec::new(), follows: Vec::new() }
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.tweets.push((user_id, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            let shown = |author| author == user_id || self.follows.contains(&(user_id, author));
            self.tweets.iter().rev().filter(|tweet| shown(tweet.0)).map(|tweet| tweet.1).take(10).collect()
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.push((follower_id, followee_id));
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.retain(|&pair| pair != (follower_id, followee_id));
        }
    }
}

pub mod ordered_by_id {
    pub struct Twitter {
        tweets: Vec<(i32, i32)>,
        follows: Vec<(i32, i32)>,
    }

    impl Twitter {
        pub fn new() -> Self {
            Twitter { tweets: Vec::new(), follows: Vec::new() }
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            // Wrong: the ids need not rise.
            self.tweets.insert(self.tweets.partition_point(|tweet| tweet.1 < tweet_id), (user_id, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            let shown = |author| author == user_id || self.follows.contains(&(user_id, author));
            self.tweets.iter().rev().filter(|tweet| shown(tweet.0)).map(|tweet| tweet.1).take(10).collect()
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.push((follower_id, followee_id));
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.retain(|&pair| pair != (follower_id, followee_id));
        }
    }
}

pub mod followed_twice {
    pub struct Twitter {
        tweets: Vec<(i32, i32)>,
        follows: Vec<(i32, i32)>,
    }

    impl Twitter {
        pub fn new() -> Self {
            Twitter { tweets: Vec::new(), follows: Vec::new() }
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.tweets.push((user_id, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            // Wrong: a pair may be in the list more than once.
            let copies = |author| self.follows.iter().filter(|&&pair| pair == (user_id, author)).count();
            let shown = |&(author, id)| vec![id; if author == user_id { 1 } else { copies(author) }];
            self.tweets.iter().rev().flat_map(shown).take(10).collect()
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.push((follower_id, followee_id));
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.retain(|&pair| pair != (follower_id, followee_id));
        }
    }
}

pub mod feed_not_limited {
    pub struct Twitter {
        tweets: Vec<(i32, i32)>,
        follows: Vec<(i32, i32)>,
    }

    impl Twitter {
        pub fn new() -> Self {
            Twitter { tweets: Vec::new(), follows: Vec::new() }
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.tweets.push((user_id, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            let shown = |author| author == user_id || self.follows.contains(&(user_id, author));
            self.tweets.iter().rev().filter(|tweet| shown(tweet.0)).map(|tweet| tweet.1).collect() // Wrong: only ten are due.
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.push((follower_id, followee_id));
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.follows.retain(|&pair| pair != (follower_id, followee_id));
        }
    }
}

pub mod generator {
    use crate::inputs::{Argument::Int, Calls, Dice};

    pub fn generate(dice: &mut Dice) -> Calls {
        let users = dice.pick(&[2, 3, 4, 14]);
        let mut calls = Calls::new("Twitter", []);
        let count = 5 * dice.size(1..=100) as i32;
        for tweet in dice.shuffled(0..count) {
            let user = if dice.one_in(3) { 1 } else { dice.int(1..=users) };
            let other = (user + dice.int(0..=users - 2)) % users + 1;
            match dice.below(9) {
                0..4 => calls.call("postTweet", [Int(user), Int(tweet)]),
                4..6 => calls.call("getNewsFeed", [Int(user)]),
                6..8 => calls.call("follow", [Int(user), Int(other)]),
                _ => calls.call("unfollow", [Int(user), Int(other)]),
            }
        }
        calls.call("getNewsFeed", [Int(1)]);
        calls
    }
}

pub mod large {
    use crate::inputs::{Argument::Int, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("Twitter", []);
        (2..=500).for_each(|other| calls.call("follow", [Int(1), Int(other)]));
        for (count, tweet) in dice.shuffled(0..=10_000).into_iter().enumerate() {
            calls.call("postTweet", [Int(dice.int(1..=500)), Int(tweet)]);
            if count % 50 == 0 {
                calls.call("getNewsFeed", [Int(1)]);
            }
        }
        vec![("one user follows everybody", calls)]
    }
}
