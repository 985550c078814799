//! Playing without some laws, to see whether one that comes after them would catch a planted bug.

use super::table::Check;
use crate::spec::About;

impl About {
    /// The same game without these laws. Those that every game has, such as `conservation`, stay on.
    pub fn muting(&self, laws: &[String]) -> About {
        let muted = Check::those(|check| laws.iter().any(|law| law == check.law()));
        About { running: self.running & !muted, muted: laws.into(), ..self.clone() }
    }
}
