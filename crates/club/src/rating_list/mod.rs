//! A federation's rating list, to look people up in.
//!
//! It is kept as one text with a line for each person, so a million take one allocation, and a search is one scan.

mod fide;
mod sheet;

use std::io::{self, BufRead, BufReader, Read, Seek};

use chesshall_text::{ascii_compatible, decode, one_line};
use chesshall_tournament::event::Person;
use chesshall_tournament::roster::{born_in, rating_in};
use chesshall_tournament::{Sex, name_words};
use chesshall_words::{Message, message};

use crate::Details;

const MOST_ROWS: usize = 3_000_000;
const MOST_KEPT_BYTES: usize = 256 << 20;
/// FIDE's largest file, the XML of all players, has less than half of this.
const MOST_READ_BYTES: u64 = 2 << 30;
/// Also the longest line.
const BLOCK_BYTES: u64 = 1 << 20;
const LONGEST_CELL: usize = 100;
const MOST_FOUND: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    FideId,
    NationalId,
    Federation,
    Title,
    Sex,
    Born,
    Club,
    Standard,
    Rapid,
    Blitz,
}

/// By [`Field`].
type Cells<'a> = [&'a str; Field::Blitz as usize + 1];

/// Each line has the words to find it by, each after a space, and then its [`Cells`], each after a tab.
#[derive(Debug, Default)]
pub struct RatingList {
    text: String,
    rows: usize,
}

fn unreadable(cause: impl ToString) -> Message {
    message!("club-list-unreadable", cause = cause.to_string())
}

fn too_large() -> Message {
    message!("club-list-too-large", most = MOST_ROWS)
}

/// A file's text, in blocks of whole lines.
struct Blocks<Source> {
    source: BufReader<io::Take<Source>>,
}

impl<Source: Read> Iterator for Blocks<Source> {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut block = Vec::new();
        let read = (&mut self.source).take(BLOCK_BYTES).read_to_end(&mut block);
        match read.and_then(|_| (&mut self.source).take(BLOCK_BYTES).read_until(b'\n', &mut block)) {
            Err(error) => Some(Err(unreadable(error))),
            Ok(_) if self.source.get_ref().limit() == 0 => Some(Err(too_large())),
            Ok(_) => (!block.is_empty()).then(|| Ok(decode(&block))),
        }
    }
}

impl RatingList {
    /// Reads FIDE's list, as text or XML, or a CSV file with headings. Any of them may be zipped.
    ///
    /// # Errors
    /// If it is none of these, or is too large.
    pub fn read(mut file: impl Read + Seek) -> Result<Self, Message> {
        let mut start = Vec::new();
        (&mut file).take(4).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(unreadable)?;
        if start != b"PK\x03\x04" {
            return Self::read_plain(file);
        }
        let mut archive = zip::ZipArchive::new(file).map_err(unreadable)?;
        if archive.index_for_name("[Content_Types].xml").is_some() || archive.index_for_name("mimetype").is_some() {
            return Err(message!("club-list-is-workbook"));
        }
        let largest = (0..archive.len()).max_by_key(|&place| archive.by_index_raw(place).map_or(0, |it| it.size()));
        Self::read_plain(archive.by_index(largest.unwrap_or(0)).map_err(unreadable)?)
    }

    fn read_plain(file: impl Read) -> Result<Self, Message> {
        let mut source = BufReader::with_capacity(1 << 16, ascii_compatible(file).take(MOST_READ_BYTES));
        let mut list = Self::default();
        if source.fill_buf().map_err(unreadable)?.trim_ascii_start().starts_with(b"<") {
            fide::read_xml(source, &mut list)?;
        } else {
            let mut blocks = Blocks { source };
            let first = blocks.next().transpose()?.unwrap_or_default();
            match first.starts_with(fide::FIRST_HEADING) {
                true => fide::read_text(&first, blocks, &mut list)?,
                false => sheet::read(&first, blocks, &mut list)?,
            }
        }
        if list.rows == 0 { Err(message!("club-list-unknown")) } else { Ok(list) }
    }

    fn add(&mut self, cells: Cells) -> Result<(), Message> {
        if self.rows == MOST_ROWS || self.text.len() > MOST_KEPT_BYTES {
            return Err(too_large());
        }
        let cells = cells.map(|cell| cell.trim()).map(|cell| &cell[..cell.floor_char_boundary(LONGEST_CELL)]);
        if !cells[Field::Name as usize].contains(char::is_alphabetic) {
            return Ok(());
        }
        for field in [Field::Name, Field::FideId, Field::NationalId] {
            self.add_words(cells[field as usize]);
        }
        for cell in cells {
            self.text.push('\t');
            match cell {
                "0" | "0000" => {}
                _ if cell.contains(char::is_control) => self.text += &one_line(cell),
                _ => self.text += cell,
            }
        }
        self.text.push('\n');
        self.rows += 1;
        Ok(())
    }

    fn add_words(&mut self, cell: &str) {
        let start = self.text.len();
        let mut add = |word: &str| self.text.extend([" ", word]);
        // Nearly every name is ASCII, and taking accents off would be most of the work.
        match cell.is_ascii() {
            true => cell.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).for_each(add),
            false => name_words(cell).iter().for_each(|word| add(word)),
        }
        self.text[start..].make_ascii_lowercase();
    }

    /// A list from what [`Self::as_stored`] gave.
    pub fn stored(text: String) -> Self {
        Self { rows: text.lines().count(), text }
    }

    pub fn as_stored(&self) -> &str {
        &self.text
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Up to 30 people for whom each word asked for begins a word of the name, or an id. Whole words come first.
    pub fn search(&self, asked: &str) -> Vec<Details> {
        let mut starts: Vec<String> = name_words(asked).iter().take(8).map(|word| format!(" {word}")).collect();
        starts.sort_by_key(String::len);
        let Some(longest) = starts.last() else { return vec![] };
        let mut by_part_words = vec![vec![]; starts.len() + 1];
        let mut rest = self.text.as_str();
        while let Some(hit) = rest.find(longest).filter(|_| by_part_words[0].len() < MOST_FOUND) {
            let from_line = &rest[rest[..hit].rfind('\n').map_or(0, |end| end + 1)..];
            let (line, after) = from_line.split_once('\n').unwrap_or((from_line, ""));
            let (words, cells) = line.split_once('\t').unwrap_or_default();
            if starts.iter().all(|start| words.contains(start)) {
                let is_part = |start: &&String| words.split(' ').all(|word| word != &start[1..]);
                let found = &mut by_part_words[starts.iter().filter(is_part).count()];
                found.extend((found.len() < MOST_FOUND).then_some(cells));
            }
            rest = after;
        }
        by_part_words.into_iter().flatten().take(MOST_FOUND).map(details).collect()
    }
}

fn details(cells: &str) -> Details {
    let cell = |field: Field| cells.split('\t').nth(field as usize).unwrap_or_default();
    let text = |field: Field| cell(field).to_owned();
    let rating = |field: Field| rating_in(cell(field));
    let person = Person {
        rating: rating(Field::Standard),
        title: text(Field::Title),
        federation: text(Field::Federation),
        fide_id: text(Field::FideId),
        national_id: text(Field::NationalId),
        club: text(Field::Club),
        born: born_in(cell(Field::Born)),
        sex: Sex::of_letter(cell(Field::Sex)),
        ..Person::named(cell(Field::Name))
    };
    Details { person, rapid: rating(Field::Rapid), blitz: rating(Field::Blitz) }
}
