//! Sets of things that may share memory.

/// What is known of a whole set.
pub(super) trait Facts: Default {
    /// Adds what is known of a set that joins this one.
    fn absorb(&mut self, other: Self);
}

/// Disjoint sets of numbered members.
#[derive(Default)]
pub(super) struct Classes<T> {
    parents: Vec<usize>,
    sizes: Vec<usize>,
    facts: Vec<T>,
}

impl<T: Facts> Classes<T> {
    /// Makes a set of one new member.
    pub fn add(&mut self, facts: T) -> usize {
        self.parents.push(self.parents.len());
        self.sizes.push(1);
        self.facts.push(facts);
        self.parents.len() - 1
    }

    /// The member that stands for the set. The way there is short, as small sets join large ones.
    pub fn leader(&self, mut member: usize) -> usize {
        while self.parents[member] != member {
            member = self.parents[member];
        }
        member
    }

    pub fn facts(&self, member: usize) -> &T {
        &self.facts[self.leader(member)]
    }

    pub fn facts_mut(&mut self, member: usize) -> &mut T {
        let leader = self.leader(member);
        &mut self.facts[leader]
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
            let facts = std::mem::take(&mut self.facts[small]);
            self.facts[large].absorb(facts);
        }
    }
}
