### The hall's own refusals and faults: requests, limits, its database and its backups.

hall-nothing-here = There is nothing at this address.
hall-wrong-method = This address does not take that kind of request.
hall-address-unreadable = This address cannot be read: { $fault }
hall-request-too-large = This is larger than the hall accepts.
hall-request-broken-off = The request did not arrive whole, or came too slowly.
hall-request-timed-out = The request took too long.
hall-request-unusable = The request cannot be used: { $fault }
hall-json-malformed = This is not valid JSON: { $fault }
hall-json-too-deep = This JSON is nested { $depth } deep at byte { $byte }, which is too deep.
hall-json-too-many-values = This JSON has more than { $most } values, which is more than the hall accepts.
hall-token-needed = This needs a token, sent as `Authorization: Bearer TOKEN`.
hall-cross-site = This request comes from a page of another site. If the hall is behind a proxy, its host must set --public-url.
hall-socket-only = This address is a WebSocket.
hall-socket-pings-only = This socket takes only pings.
hall-name-too-long = A name can have at most { $most } characters.
hall-cursor-unknown = this is not the `next` of a page
hall-busy = The hall is busy with such work. Try again in a moment.
hall-busy-with-uploads = The hall is busy with other large requests. Try again in a moment.
hall-too-many-requests = Too many requests come from your network. Wait a moment.
hall-too-many-pages = Too many pages of this hall are open on your network.
hall-too-much-created = Too much has been created from your network. Wait a moment.
hall-too-much-stored = Too much has been stored from your network. Try again later.
hall-internal-fault = Something went wrong in the hall. Its log says more.
hall-lost-race = Somebody else changed this at the same moment. Try again.
hall-closed = The hall is closing.
hall-closing = The hall is closing. Try again in a moment.
hall-database-refused = The hall's database refused that, and nothing was changed. Try again in a moment.
hall-disk-full = The hall's disk is full. The clocks stand still, and play goes on once there is room.
hall-disk-unwritable = The hall cannot write to its disk. The clocks stand still until it can.
hall-database-unreachable = The hall cannot reach its database. The clocks stand still until it is back.
hall-database-gone = The hall's database file has been moved or deleted. The clocks stand still until it is put back. If that cannot be done, stop the hall and restore its newest backup.
hall-database-damaged = The hall's database file is damaged, and nothing more is saved. Stop the hall and start it again: it will name its newest good backup.
hall-only-this-computer = This hall is open to this computer only. To let others in the room join, stop it and start it again with `chesshall serve --lan`. Your games are kept.
hall-no-network = This computer is on no network, so nobody else can reach the hall. Connect it to the room's wifi or to a phone's hotspot.
no-such-game = There is no such game in this hall.
no-such-invitation = There is no such invitation in this hall.
no-such-event = There is no such event in this hall.
no-such-study = There is no such study in this hall.

# $purpose is one of the `room-for` messages.
hall-log-full = There is no room for more { $purpose }: they fill { $mebibytes } MiB.
room-for-terms = changes of these terms
room-for-set-up = changes of this event's set-up
room-for-registrations = registrations in this event
room-for-players = changes by this event's players
room-for-organiser = changes by this event's organiser
room-for-arbiters = changes by this event's arbiters
room-for-assistants = changes by this event's assistants
room-for-study = changes of this study

# Why a backup failed, as the desk shows it. $cause is one of the `database` messages, or the words of the system.
backup-exists = { $path } exists already, and is left as it is
backup-unreadable = cannot copy { $path }: { $cause }
backup-unwritable = cannot write { $path }: { $cause }
backup-no-folder = the folder { $path } is not there. Plug its drive in again, or make the folder
backup-no-drive = the drive of { $path } is not there. Plug it in again, or name another folder with --backups

# "It" is a database's file.
database-newer = it was written by a newer chesshall (it has the migration { $migration }), and was left as it is
database-foreign = it belongs to another program, and was left as it is
database-in-use = another hall is running on it. Stop that one, or name another file with --database
database-hard-linked = the file has another name too (a hard link), under which a hall may be running. Delete the name that no hall has used, or work on a copy
database-missing = there is no database at { $place }
database-empty = it is damaged (the file is empty)
database-without-hall = it is damaged (there is no hall in it)
database-log-garbled = it is damaged (the log "{ $log }" cannot be read)
database-damaged = it is damaged ({ $fault })
database-not-backed-up = it is an earlier release's, and was left as it is, since it could not be backed up first ({ $cause })
