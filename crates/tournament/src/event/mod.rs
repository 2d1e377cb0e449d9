//! An event from registration to the final standings, as a log of what happened.
