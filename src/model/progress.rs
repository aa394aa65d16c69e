/// How far a state seems to be from a goal. Lower is better, and it need not be exact.
///
/// ```
/// let three_boxes_to_go = statewise::model::Progress { stage: 3, distance: 17.0 };
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// A coarse measure, such as the number of things that are still wrong. The states of one
    /// stage are a *group*, and a fact is new or rare within its group.
    pub stage: u32,
    /// A fine measure, in the units of a move's cost.
    pub distance: f64,
}
