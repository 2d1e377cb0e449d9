//! The sheets of an xlsx workbook.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xlsx};

use super::{Error, MOST_COLUMNS, MOST_ROWS, Row, cells};

/// The most that a workbook may unpack to.
const MOST_UNPACKED_BYTES: u64 = 64 << 20;

/// Also for the older `.xls`, so that it is refused by name.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

fn broken(error: impl ToString) -> Error {
    Error::Workbook(error.to_string())
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>, Error> {
    if !bytes.starts_with(b"PK") {
        return Err(broken("it is an old xls file, or has a password"));
    }
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> =
        shown.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect();
    names.iter().map(|name| rows(&mut workbook, name)).collect()
}

/// Unpacks it once for nothing, since the sizes that an archive states can be false.
fn check_size(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let mut left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(broken)?.take(left + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(broken)?;
        left = left.checked_sub(size).ok_or(Error::TooLarge)?;
    }
    Ok(())
}

/// Read cell by cell: one stray cell far away would make the whole rectangle huge.
fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, Error> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(broken)?;
    let mut rows: Vec<Row> = vec![];
    let mut letters = 0;
    while let Some(cell) = reader.next_cell().map_err(broken)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = match Data::from(cell.get_value().clone()) {
            Data::DateTime(_) => "a date".to_owned(),
            value => cells::tidy(&value.to_string()),
        };
        letters += text.len();
        if rows.len() > MOST_ROWS || letters > super::MOST_BYTES {
            return Err(Error::TooLarge);
        }
        if text.is_empty() || column >= MOST_COLUMNS {
            continue;
        }
        let mut row = rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: vec![] });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}
