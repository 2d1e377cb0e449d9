//! Dates of birth as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::Born;
use crate::model::codes::words;

/// How each month's name begins in English, Spanish, German, French, Italian, Portuguese and Dutch.
const MONTHS: [&str; 12] = [
    "jan ene gen",
    "feb fev",
    "mar mrz mrt maa",
    "apr abr avr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug ago aou",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dic dez",
];
/// A year of two digits is in this century up to here.
const LATEST_SHORT_YEAR: u16 = 35;

/// How `03/04/2015` is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    DayFirst,
    MonthFirst,
}

/// What a cell can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Date {
    Plain(Born),
    /// It is a date in that order alone, as `25/12/2015` is.
    Only(Order, Born),
    Either {
        day_first: Born,
        month_first: Born,
    },
}

impl Date {
    pub(super) fn read(cell: &str) -> Option<Self> {
        let text: String = cell.nfkc().collect();
        // A spreadsheet may add the time of day.
        let text = text.split_once(':').map_or(&*text, |(date, _)| date.trim_end_matches(char::is_numeric));
        let figures = text.split(|sign: char| !sign.is_ascii_digit()).filter(|figure| !figure.is_empty());
        let figures: Vec<&str> = figures.collect();
        let on =
            |year: &str, month: &str, day: &str| Born::on(full_year(year)?, month.parse().ok()?, day.parse().ok()?);
        if let Some(month) = month_named(text) {
            return match figures[..] {
                [year] if year.len() == 4 => Born::in_year(full_year(year)?),
                [year, day] if year.len() == 4 => on(year, &month.to_string(), day),
                [day, year] => on(year, &month.to_string(), day),
                _ => None,
            }
            .map(Self::Plain);
        }
        let year_last = |one, other, year| match (on(year, other, one), on(year, one, other)) {
            (Some(day_first), Some(month_first)) if day_first == month_first => Some(Self::Plain(day_first)),
            (Some(day_first), Some(month_first)) => Some(Self::Either { day_first, month_first }),
            (Some(born), None) => Some(Self::Only(Order::DayFirst, born)),
            (None, born) => Some(Self::Only(Order::MonthFirst, born?)),
        };
        let in_year = |year: &str| Born::in_year(full_year(year)?).map(Self::Plain);
        let is_month = |figure: &str| figure.parse().is_ok_and(|month: u8| month <= 12);
        match figures[..] {
            [all] if all.len() == 8 => on(&all[..4], &all[4..6], &all[6..])
                .map(Self::Plain)
                .or_else(|| year_last(&all[..2], &all[2..4], &all[4..])),
            [year] | [year, "00", "00"] | ["00", "00", year] if year.len() == 4 => in_year(year),
            // A spreadsheet may show a year as a number: `1,990`.
            [thousands, rest] if thousands.len() == 1 && rest.len() == 3 => in_year(&figures.concat()),
            [year, month] if year.len() == 4 && is_month(month) => in_year(year),
            [month, year] if year.len() == 4 && is_month(month) => in_year(year),
            [year, month, day] if year.len() == 4 => on(year, month, day).map(Self::Plain),
            [one, other, year] => year_last(one, other, year),
            _ => None,
        }
    }

    /// While the order is not known, only the year of an ambiguous date is.
    pub(super) fn settled(self, order: Option<Order>) -> Option<Born> {
        match (self, order) {
            (Self::Plain(born) | Self::Only(_, born), _) => Some(born),
            (Self::Either { day_first, .. }, Some(Order::DayFirst)) => Some(day_first),
            (Self::Either { month_first, .. }, Some(Order::MonthFirst)) => Some(month_first),
            (Self::Either { day_first, .. }, None) => Born::in_year(day_first.year()),
        }
    }
}

fn full_year(figure: &str) -> Option<u16> {
    match (figure.len(), figure.parse().ok()?) {
        (2, year @ ..=LATEST_SHORT_YEAR) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        (4, year) => Some(year),
        _ => None,
    }
}

fn month_named(text: &str) -> Option<usize> {
    let words = words(&text.replace(char::is_numeric, " "));
    let is_named = |starts: &&str| starts.split(' ').any(|start| words.iter().any(|word| word.starts_with(start)));
    MONTHS.iter().position(is_named).map(|index| index + 1)
}

/// The order that a column's heading asks for, or that its own dates prove. People who filled it in
/// both ways prove nothing.
pub(super) fn order<'a>(heading: &str, cells: impl Iterator<Item = &'a str>) -> Option<Order> {
    let mut proofs = cells.filter_map(|cell| match Date::read(cell)? {
        Date::Only(order, _) => Some(order),
        Date::Plain(_) | Date::Either { .. } => None,
    });
    let asked = match words(heading).concat() {
        pattern if ["ddmm", "ttmm", "jjmm"].iter().any(|start| pattern.contains(start)) => Some(Order::DayFirst),
        pattern => pattern.contains("mmdd").then_some(Order::MonthFirst).filter(|_| !pattern.contains("yymmdd")),
    };
    let first = asked.or_else(|| proofs.next())?;
    proofs.all(|order| order == first).then_some(first)
}
