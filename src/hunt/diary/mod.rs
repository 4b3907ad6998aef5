//! The forecast from what players saw on the real server. `docs/diary.md` gives the method.

mod book;
mod chat;
mod file;
mod notes;
mod pass;
mod placement;
mod report;
mod sighting;
mod tally;
mod totals;
mod win;
mod words;

pub use book::{DIARY_TIMES, Diary, DiaryEntries, Merged};
pub use chat::{Announcement, ChatEvent, parse_chat};
pub use file::{MAX_DIARY_BYTES, OpenedDiary, parse_diary, write_diary};
pub use pass::{Cause, Conflict};
pub use placement::{Basis, ChatClock, Pin, Placed, place_chat};
pub use report::{DiaryForecast, DiaryReport, Evening, Hours, forecast, read_diary};
pub use sighting::{MAX_DIARY_DAYS, MAX_DIARY_SIGHTINGS, Seen, Sighting};
pub use tally::DiaryTally;
pub use totals::{DiaryKill, DiaryTotals, Rival, totals};
pub use win::{Win, WinCells};
