//! Playing without some laws: to see whether a later one would catch a planted bug, or to save time.

use super::table::Check;
use crate::spec::About;

impl About {
    /// The same game without these laws. Those that every game has, such as `conservation`, stay on.
    pub fn muting(&self, laws: &[String]) -> About {
        let muted = Check::those(|check| laws.iter().any(|law| law == check.law()));
        About { running: self.running & !muted, muted: laws.into(), ..self.clone() }
    }

    /// The same game without the sampled checks of any other law.
    pub fn probing_only_for(&self, law: &str) -> About {
        let others = Check::those(|check| check.is_sampled() && check.law() != law);
        About { running: self.running & !others, ..self.clone() }
    }
}
