//! The parts of an xlsx file, a line each. They are packed here, since a changed archive fails its checksums at once.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

const PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, part) in PARTS.into_iter().zip(bytes.split(|&byte| byte == b'\n')) {
        archive.start_file(name, unpacked).unwrap();
        archive.write_all(part).unwrap();
    }
    chesshall_fuzz::check_sheet(archive.finish().unwrap().get_ref());
});
