### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = Only the browser that chesshall opened on its own computer can do this. Open chesshall there again.
host-or-admin-only = This is for the hall’s host, or an admin.
host-run-by-settings = This hall was started with `chesshall serve`, and is run by its settings.
host-name-of-member = { $name } is a member already. Give that account’s password, or choose another name.
host-not-stored = This holds until the hall stops, but it could not be stored: { $cause }
host-no-file-manager = This computer would not show the folder.
host-room-closed = Only this computer can reach the hall. To let others in, press “Open to the room” on the host’s page.
host-network-gone = This computer is no longer on that network.
host-not-opened = The hall could not be opened on that network: { $cause }
host-drive-gone = That drive is not there. Plug it in again.
host-no-room = The file could not be copied to the hall’s disk: { $cause }
host-no-backup = This file is no backup that the hall can use: { $cause }
host-backup-gone = That backup is no longer at hand. Choose it again.

host-mail-server-unusable = The mail server’s name is like smtp.example.org, with nothing before or after it.
host-mail-address-unusable = “{ $address }” is no mail address such as club@example.org.
host-mail-password-needed = Type the account’s password.
host-mail-no-account = No mail account has been set up.
host-mail-unreachable = The mail server cannot be reached. Check its name and port, and that this computer is on the internet. ({ $cause })
host-mail-login-refused = The mail server refused the user name or the password. Many providers want an “app password” here, which you make in the account’s security settings. ({ $cause })
host-mail-letter-refused = The mail server refused the letter. Check that the sender is the account’s own address. ({ $cause })
host-mail-test-subject = A test from chesshall
host-mail-test-text = Your hall can send mail. Players who give an address can now be sent their boards.

host-window =
    The hall is open in your browser. If you do not see it, go to
    { $link }

    Everything is kept in { $file }
    Leave this window open while you play. Closing it stops the hall.
host-no-browser = chesshall could not open a browser. Open one, and go to { $link }

# Why the hall did not start. $cause is one of the `database` messages, or the words of the system.
host-start-no-port = The hall did not start, since this computer would not let it use the network: { $cause }
host-start-engine = The hall did not start, since the analysis engine in its settings cannot be used: { $cause }
host-start-newer = This hall was last opened with a newer chesshall, and this older one cannot read it. Nothing was changed. Open the newer one, or download it again. The hall is in { $file }
host-start-in-use = The hall is running already, but does not answer. Close its window, or restart the computer, and open chesshall again.
host-start-unusable = The hall did not start, since it cannot use { $file }: { $cause }
host-start-damaged = The hall did not start, since it cannot use { $file }: { $cause }. To use a backup of your own, move that file away, open chesshall again, and restore the backup on the host’s page.
host-start-lost = The hall did not start, since its file { $file } is missing. To begin an empty hall, move the folder { $folder } away, and open chesshall again.
host-start-offer = The hall has a backup of its own, last changed on { $time }, with { $events ->
    [one] { $events } tournament
   *[other] { $events } tournaments
}, { $games ->
    [one] { $games } game
   *[other] { $games } games
} and { $members ->
    [one] { $members } member
   *[other] { $members } members
}.
host-start-not-restored = The backup was not restored: { $cause }
host-start-restore = Go on from that backup
host-start-close = Close
host-start-keys = Press Enter to close this window.
host-start-keys-offer = To go on from that backup, type 1 and press Enter. To close this window, press only Enter.
host-not-a-backup = This file is not a backup of a hall, or it is damaged. A backup's name ends in “.db”.
