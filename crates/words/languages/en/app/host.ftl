### The host's page.

hosting-locked = This page is the host’s
hosting-locked-text = Open chesshall again on the computer that keeps the hall, or sign in as an admin.
hosting-title = Your hall is running
hosting-lead = This is the host’s page. Opening chesshall again always brings you here.
hosting-go-to-hall = Go to the hall
hosting-silent = The hall does not answer. If it has stopped, open chesshall again.
hosting-by-settings = This hall runs as a server. Its network, mail and backups follow its settings.

hosting-welcome = Welcome
hosting-welcome-text = Name your club, and choose a password. That makes you its admin, on any device.
hosting-club-name = The club’s name
hosting-own-password = A password of your own
hosting-begin = Set up the club
hosting-is-admin = You are signed in as an admin.
hosting-club = The club’s name and its members
hosting-saved = Saved.
hosting-members = Members, and who may do what
hosting-forgot = Forgot your password?
hosting-sign-in = Sign in with this password

hosting-room = The room
hosting-is-open = Open
hosting-is-closed = Closed
hosting-closed-text = Only this computer can reach the hall. Open it, and phones on the same wifi join by a QR code.
hosting-open = Open to the room
hosting-move = Move to this network
hosting-firewall-asks = If the computer asks whether chesshall may use the network, allow it, for public networks too.
hosting-close = Close to the room
hosting-close-question = Close the hall to the room?
hosting-close-text = Every phone loses its connection, and the clocks of their games run on. Only this computer can open it again.
hosting-network = Network
hosting-network-wifi = Wifi ({ $name }, { $address })
hosting-network-other = { $name } ({ $address })
hosting-network-virtual = Probably not the room’s: { $name } ({ $address })
hosting-network-away = This computer has left the network { $network }. The room opens by itself when it is back, or you can choose another.
hosting-no-network = This computer is on no network. Connect it to the room’s wifi, or to a phone’s hotspot. It needs no internet.
hosting-scan = Phones scan the code or type the address. They must be on the same network as this computer: { $network }.
hosting-waiting = Waiting for the first phone…
hosting-arrived = { $count ->
    [one] { $count } device has come in
   *[other] { $count } devices have come in
}
hosting-trouble = A phone cannot get in?
hosting-help-wifi = <b>The same wifi.</b> Check that the phone is on it, and not on mobile data, a guests’ network or a VPN. If the phone says that the wifi has no internet, choose to stay on it.
hosting-help-windows = <b>Windows’ firewall.</b> In the Start menu, search for “Allow an app through Windows Firewall”. Press “Change settings”, and tick both boxes beside chesshall. A school’s laptop may need its technician for that.
hosting-help-mac = <b>A Mac’s firewall.</b> In System Settings, open Network, Firewall, Options, and allow incoming connections for chesshall.
hosting-help-linux = <b>A firewall on Linux.</b> Let in the TCP port whose number ends the address above.
hosting-help-hotspot = <b>A school’s wifi often keeps devices apart.</b> Turn on a phone’s hotspot, or plug in any wifi router. Connect this computer and the phones to it, and choose that network here.
hosting-help-network = <b>Another network.</b> If this computer is on several, try each of them.

hosting-kept = Where everything is kept
hosting-kept-text = Games, tournaments and members are in this file. A newer chesshall finds them there.
hosting-show-folder = Show the folder
hosting-stop = Stop the hall
hosting-stop-question = Stop the hall?
hosting-stop-text = Everything is saved. Games and their clocks wait until chesshall is opened again.
hosting-stopped = The hall has stopped
hosting-stopped-text = You can close this page. To go on, open chesshall again.

hosting-backups = Backups
hosting-backups-text = The hall keeps copies on this computer by itself. Make one elsewhere too, in case the computer is lost.
hosting-backed-up = Its latest: { $time }.
hosting-backup-fails = The hall’s own backups are failing: { $why }
hosting-to-file = Download a backup
hosting-to-drive = Back up to { $drive }
hosting-no-drive = Plug in a USB stick, and it appears here.
hosting-written = Saved and checked: { $file }
hosting-restore-open = Restore…
hosting-restore-title = Restore a backup
hosting-choose-file = Choose a backup’s file
hosting-own-copies = Or one of the hall’s own copies
hosting-occasion-interim = after a change
hosting-occasion-round = after a round
hosting-occasion-upgrade = before a newer chesshall
hosting-occasion-restore = before a restore
hosting-holds = It holds { $events ->
        [one] { $events } tournament
       *[other] { $events } tournaments
    } with their results, { $games ->
        [one] { $games } game
       *[other] { $games } games
    } played on screens, and { $members ->
        [one] { $members } account
       *[other] { $members } accounts
    }.
hosting-last-change = Its last change: { $time }.
hosting-restore-text = The whole hall goes back to this backup, and whatever was done since is taken back. The hall as it is now is kept as a copy, so you can undo this.
hosting-restore = Restore
hosting-restoring = Restoring…
hosting-restoring-text = The hall stops for a moment, and starts again by itself.
hosting-restored = The backup is restored. If a desk does not open, make its organiser a new link below.
hosting-not-restored = The backup was not restored, and the hall is as it was: { $why }

hosting-mail = Mail to players
hosting-mail-from = Mail to players, from { $address }
hosting-mail-text = With a mail account the hall can send a tournament’s players their boards. It works without one. Your provider’s help names the server and the port, under “SMTP”.
hosting-mail-address = The account’s address
hosting-mail-server = Server for outgoing mail
hosting-mail-port = Port
hosting-mail-user = User name
hosting-mail-user-hint = Usually the address again. Leave it empty if the server wants none.
hosting-mail-password = The account’s password
hosting-mail-password-kept = Leave it empty to keep the one that is stored.
hosting-mail-test = Save and send a test
hosting-mail-sending = Trying…
hosting-mail-sent = A test is on its way to { $address }.
hosting-mail-remove = Send no more mail

hosting-link = An organiser has lost their link
hosting-link-no-events = This hall has no tournaments yet.
hosting-link-replace = New link
hosting-link-question = A new organiser’s link for { $name }?
hosting-link-warning = The old one stops working at once.
hosting-link-open = Open the desk here
hosting-no-own-copies = The hall’s latest copy is the hall as it stands. Earlier ones are listed here once a round has been closed.
hosting-restore-accounts = Accounts, passwords and organisers’ links are then the backup’s too.
