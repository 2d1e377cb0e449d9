//! A federation's list that is read is stored whole, and can be searched.
#![no_main]

use std::io::Cursor;

use chesshall_club::rating_list::RatingList;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(list) = RatingList::read(Cursor::new(bytes)) else { return };
    assert_eq!(RatingList::stored(list.as_stored().to_owned()).rows(), list.rows());
    for found in list.search("a") {
        assert!(!found.person.name.contains(char::is_control), "{:?}", found.person.name);
    }
});
