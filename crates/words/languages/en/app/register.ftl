register-title = The club’s register
register-add = Add a person
register-count = { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
register-take = { $count ->
        [one] Take { $count } person
       *[other] Take { $count } people
    }
register-doubles = Perhaps here twice: { $count }
register-perhaps-twice = perhaps here twice
register-export = Download as a sheet
register-empty = Nobody yet. Import last year’s list, or run a tournament: its players are added by themselves.
register-tick-to-update = Tick somebody who is on the list already to bring their details up to date.
register-rapid = Outside rating, rapid
register-blitz = Outside rating, blitz
register-account = Their account’s name
register-account-hint = With it they see their own details. Leave it empty if they have none.
register-private = Only for admins
register-merge = Merge a duplicate
register-merge-text = Who else is really { $name }? Their games move here, and the ratings are worked out anew.
register-merge-action = Merge
register-part = That was somebody else
register-part-event = In which tournament?
register-part-text = Find who really played. If they are not in the register, add them there first.
register-part-action = Move the games
register-erase = Erase
register-erase-question = Erase { $name }?
register-erase-text = Their name and details go from the register and from every tournament that counts for the club or that they were picked for, and they leave those that are still on. Results stay, under “N.N.”. This cannot be undone. Earlier backups still have them.
register-erase-for-good = Erase for good
register-erased = { $name } has been erased.
register-list = A federation’s rating list
register-list-text = Load FIDE’s list as you downloaded it, or your federation’s as CSV. Typing a name then offers the id and the ratings, also without internet.
register-list-loaded = People in the list: { $people }. Loaded on { $day }.
register-list-load = Load a list
register-list-remove = Remove the list
register-in-list = In the rating list
register-pick = From the register
register-seeding = Seed them by
register-club-rating = Club rating
register-outside-rating = Outside rating
register-tick-all = Tick all
register-nobody-else = There is nobody else to pick.
register-not-counting = They will once an admin lets this tournament count for the club.
register-let-count = Let it count
register-counting-text = The players of a tournament that counts are in the register, its games are rated, and a season can include it. Those that an admin creates count from the start.
register-unrated-event = Its organiser has made it unrated.
