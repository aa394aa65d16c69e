/// The front is sorted when it is this short, and is split when it is twice this.
const SHORT: usize = 16;

/// A queue that gives up its lowest item first, and sorts no more than it has to.
///
/// It is a quicksort left half done: unsorted buckets between pivots, and a short sorted front.
/// Most of a frontier is never expanded, and here that part costs one append each, where a binary
/// heap would sift it on every pop.
pub(super) struct PriorityQueue<T> {
    /// From the highest to the lowest. Every item is below every pivot.
    front: Vec<T>,
    /// From the highest to the lowest. Each is the least that its bucket may hold.
    pivots: Vec<T>,
    /// One for each pivot, and then empty ones to use again.
    buckets: Vec<Vec<T>>,
    random: fastrand::Rng,
}

impl<T: Copy + Ord> PriorityQueue<T> {
    pub(super) fn new() -> Self {
        let (front, random) = (Vec::with_capacity(2 * SHORT + 1), fastrand::Rng::with_seed(0));
        Self { front, pivots: Vec::new(), buckets: Vec::new(), random }
    }

    #[inline]
    pub(super) fn push(&mut self, item: T) {
        if self.pivots.last().is_some_and(|&lowest| lowest <= item) {
            let bucket = self.pivots.partition_point(|&pivot| pivot > item);
            return self.buckets[bucket].push(item);
        }
        let mut place = self.front.len();
        self.front.push(item);
        while place > 0 && self.front[place - 1] < item {
            self.front[place] = self.front[place - 1];
            place -= 1;
        }
        self.front[place] = item;
        if self.front.len() > 2 * SHORT {
            self.split_front_at(self.front[SHORT]);
        }
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<T> {
        if self.front.is_empty() {
            self.refill();
        }
        self.front.last().copied()
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.peek()?;
        self.front.pop()
    }

    fn refill(&mut self) {
        if self.pivots.pop().is_some() {
            std::mem::swap(&mut self.front, &mut self.buckets[self.pivots.len()]);
        }
        while self.front.len() > SHORT {
            let mut sample = [(); 3].map(|()| self.front[self.random.usize(..self.front.len())]);
            sample.sort_unstable();
            if sample[0] == sample[2] {
                break;
            }
            // Above the least of the sample, so that neither side is left empty.
            self.split_front_at(if sample[0] < sample[1] { sample[1] } else { sample[2] });
        }
        self.front.sort_unstable_by(|a, b| b.cmp(a));
    }

    /// Moves the items from `pivot` up to a new bucket, and keeps the order of the rest.
    fn split_front_at(&mut self, pivot: T) {
        if self.buckets.len() == self.pivots.len() {
            self.buckets.push(Vec::new());
        }
        let bucket = &mut self.buckets[self.pivots.len()];
        self.pivots.push(pivot);
        bucket.resize(self.front.len(), pivot);
        let (mut kept, mut moved) = (0, 0);
        // Each item is written to both sides, since a branch here would be a coin toss.
        for index in 0..self.front.len() {
            let item = self.front[index];
            (self.front[kept], bucket[moved]) = (item, item);
            kept += usize::from(item < pivot);
            moved = index + 1 - kept;
        }
        self.front.truncate(kept);
        bucket.truncate(moved);
    }
}
