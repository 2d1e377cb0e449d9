### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = no players were found: the sheet needs a column of names, best with “Name” above it
sheet-not-a-sheet = this is not a sheet: save it as CSV or xlsx
sheet-workbook-unreadable = the workbook cannot be read ({ $cause }): save it again as xlsx or CSV
sheet-workbook-old-or-locked = it is an old xls file, or has a password
sheet-workbook-too-many-styles = it has too many styles or sheets
sheet-too-large = the sheet is too large: the limits are { $text } MiB of text, { $players } players, and { $unpacked } MiB for a workbook unpacked
sheet-no-such-column = the sheet has no column “{ $column }”
# The roles are typed, so they stay in English.
sheet-choice-malformed = write a column's number or heading, then = and one of { $roles }
sheet-title-or-header = “{ $text }” looks like a title or a header
sheet-above-header = “{ $text }” stands above the header
sheet-title = “{ $name }” looks like a title, not a player
sheet-no-name = there is no name in “{ $text }”
sheet-name-too-long = “{ $name }” is longer than a name's { $most } letters
sheet-footer = “{ $name }” looks like a total or a note, not a player
sheet-bad-rating = { $name }: “{ $text }” is not a rating from 1 to { $most }
