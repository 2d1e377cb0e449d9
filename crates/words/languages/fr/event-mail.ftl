### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what } ({ $event })
event-calendar-round = Ronde { $round }
event-seat = Ronde { $round } : échiquier { $board }, avec { $colour_the } contre { $opponent }
event-seat-bye = Ronde { $round } : vous êtes exempt
event-mail-has-place = Vous avez une place
event-mail-waiting = Vous êtes sur la liste d'attente
event-mail-cut = Vous n'avez pas atteint le seuil, et restez au classement
event-mail-disqualified = Votre exclusion du tournoi a été prononcée
event-mail-withdrawn = Vous avez quitté le tournoi
event-mail-confirm = Confirmez votre adresse

## A letter's lines

event-mail-greeting = Bonjour { $name },
# One of the subjects, as a sentence.
event-mail-news = { $news }.
event-mail-starts = Début le { $weekday } { $day ->
    [1] 1er
   *[other] { $day }
} { $month } à { $time }.
event-mail-lateness = Tout retard de plus de { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} entraîne l'exclusion.
event-mail-venue = Lieu : { $venue }
event-mail-own-page = Votre page personnelle est toujours à jour. Gardez son lien pour vous :
event-mail-wifi-only = Elle ne s'ouvre que sur le wifi du lieu de jeu.
event-mail-confirm-why = Cette adresse a été donnée lors d'une inscription au tournoi « { $event } ».
    Si ce n'était pas vous, ne faites rien : vous ne recevrez plus d'e-mail.
event-mail-confirm-here = Pour recevoir vos appariements, confirmez-la ici :
event-mail-link-broken = Ce lien est incomplet. Rouvrez-le depuis l'e-mail.

## Dates

event-mail-weekday-1 = lundi
event-mail-weekday-2 = mardi
event-mail-weekday-3 = mercredi
event-mail-weekday-4 = jeudi
event-mail-weekday-5 = vendredi
event-mail-weekday-6 = samedi
event-mail-weekday-7 = dimanche
event-mail-month-1 = janvier
event-mail-month-2 = février
event-mail-month-3 = mars
event-mail-month-4 = avril
event-mail-month-5 = mai
event-mail-month-6 = juin
event-mail-month-7 = juillet
event-mail-month-8 = août
event-mail-month-9 = septembre
event-mail-month-10 = octobre
event-mail-month-11 = novembre
event-mail-month-12 = décembre

## Games with days for each move

turn-mail-your-turn = À vous de jouer contre { $opponent }
turn-mail-time-low = Il vous reste peu de temps contre { $opponent }
turn-mail-opponent = un invité
turn-mail-time-left = { $hours ->
    [0] Il vous reste moins d'une heure.
    [one] Il vous reste une heure.
   *[other] Il vous reste { $hours } heures.
}
turn-mail-how-to-stop = Pour ne plus recevoir ces e-mails, retirez votre adresse sur la page de votre compte.
turn-mail-play-here = Connectez-vous, et jouez ici :
turn-mail-confirm-why = Cette adresse a été donnée pour un compte dans la salle d'un club d'échecs.
    Si ce n'était pas vous, ne faites rien : vous ne recevrez plus d'e-mail.
turn-mail-confirm-here = Pour savoir quand c'est à vous de jouer, confirmez-la ici :
turn-mail-unavailable = Cette salle n'envoie pas d'e-mails.
turn-mail-bad-address = « { $address } » n'est pas de la forme nom@example.org.
turn-mail-too-many = Trop d'adresses ont été données aujourd'hui. Réessayez demain.
